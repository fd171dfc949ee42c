package org.casewright.discovery.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.RuleEvidence;
import org.casewright.checking.audit.StrayValue;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Direction;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class LearnerTest {
  @Test
  void findsTheFactorsOfAProduct() {
    CaseBase cases = Trips.of(300, 1, 0, Kind.NUMBER, Trips::price);
    Learned learned = Trips.learn(cases, 20).adapting();
    assertTrue(
        Trips.error(learned, cases, Trips.of(100, 2, 0, Kind.NUMBER, Trips::price), "answer") < 5);
    List<Change> changes = learned.rules().stream().map(rule -> rule.changes().get(0)).toList();
    assertTrue(
        changes.containsAll(
            List.<Change>of(
                new Change.Ratio("answer", "persons", 1),
                new Change.Ratio("answer", "days", 1),
                new Change.FactorTable("answer", "extras", Map.of("guide", 1.2)).forEachMember())),
        changes.toString());
    assertEquals(4, changes.size(), changes.toString());
  }

  @Test
  void addsWhereSolutionsCanBeNegative() {
    List<Rule> rules =
        Trips.learn(Trips.of(300, 1, 0, Kind.NUMBER, Trips::balance), 20).adapting().rules();
    assertEquals(
        Set.of(
            new Change.AmountCurve(
                "answer", "days", List.of(Shift.knot(2, 0), Shift.knot(14, 300))),
            new Change.AmountCurve(
                "answer", "persons", List.of(Shift.knot(1, 0), Shift.knot(6, -300))),
            new Change.AmountTable("answer", "extras", Map.of("dog", 90.0)).forEachMember()),
        rules.stream().map(rule -> rule.changes().get(0)).collect(Collectors.toSet()));
  }

  @Test
  void allMembersOfASetThatMatterShareOneRule() {
    CaseBase cases =
        Trips.of(
            300,
            1,
            0,
            Kind.NUMBER,
            (trip, random) -> {
              List<String> extras = trip.symbols("extras").orElseThrow().names();
              return Range.point(
                  100
                      * trip.number("days")
                      * (extras.contains("guide") ? 1.5 : 1)
                      * (extras.contains("dog") ? 0.8 : 1));
            });
    assertEquals(
        List.of(
            new Change.Ratio("answer", "days", 1),
            new Change.FactorTable("answer", "extras", Map.of("dog", 0.8, "guide", 1.5))
                .forEachMember()),
        Trips.learn(cases, 2).adapting().rules().stream()
            .flatMap(rule -> rule.changes().stream())
            .toList());
  }

  @Test
  void learnsOneRuleForEachAttributeAndTurnsOnlyWhereTheCasesDo() {
    for (int seed = 0; seed < 3; seed++) {
      CaseBase cases =
          Trips.of(
              500,
              seed,
              0,
              Kind.NUMBER,
              (trip, random) ->
                  Range.point(
                      8 * Math.abs(trip.number("warmth") - 10)
                          - 40 * Math.sqrt(trip.number("days"))
                          + 50
                              * Trips.SEASONS.indexOf(
                                  trip.symbols("season").orElseThrow().toString())
                          + 15 * random.nextGaussian()));
      Map<String, Change> byCause =
          Trips.learn(cases, 20).adapting().rules().stream()
              .map(rule -> rule.changes().get(0))
              .collect(Collectors.toMap(change -> Shift.by(change).orElse(""), change -> change));
      assertEquals(List.of(-1.0, 1.0), course(byCause, "warmth"));
      assertEquals(List.of(-1.0), course(byCause, "days"));
      assertTrue(
          byCause.get("season") instanceof Change.AmountTable table
              && Math.abs(
                      table.entries().getOrDefault("autumn", 0.0)
                          - table.entries().getOrDefault("winter", 0.0)
                          - 150)
                  < 15,
          byCause.toString());
    }
  }

  /** The signs of a curve's or a line's slopes, each once. */
  private static List<Double> course(Map<String, Change> byCause, String cause) {
    Change change = Objects.requireNonNull(byCause.get(cause));
    if (change instanceof Change.ByCurve curve) {
      List<Change.Knot> knots = curve.knots();
      return IntStream.range(1, knots.size())
          .mapToObj(at -> Math.signum(knots.get(at).height() - knots.get(at - 1).height()))
          .filter(sign -> sign != 0)
          .distinct()
          .toList();
    }
    return List.of(Math.signum(Shift.size(change, 1, 2)));
  }

  @Test
  void givesYearsAndRatingsNoRatioAndLetsNoRulesCancel() {
    Random random = new Random(1);
    List<String> names = List.of("year", "rating", "width", "outer", "price");
    List<double[]> rows = new ArrayList<>();
    for (int row = 0; row < 400; row++) {
      double year = 1900 + random.nextInt(120);
      double rating = 1 + random.nextInt(9);
      double width = 20 + random.nextInt(60);
      double wall = 1.02 + 0.06 * random.nextDouble();
      double price =
          Math.pow(year / 1900, 9)
              * Math.sqrt(rating)
              * width
              * Math.pow(wall, 4)
              * Math.exp(0.05 * random.nextGaussian());
      rows.add(new double[] {year, rating, width, width * wall, price});
    }
    List<Change> changes = learnedFrom(names, rows);
    assertEquals(
        List.of("year", "rating", "width"),
        changes.stream()
            .flatMap(change -> Shift.by(change).stream())
            .map(by -> "outer".equals(by) ? "width" : by)
            .toList());
    assertTrue(
        changes.get(0) instanceof Change.FactorCurve
            && changes.get(1) instanceof Change.FactorCurve,
        changes.toString());
  }

  @Test
  void aCurveThatOffsetsAnotherKeepsOnlyWhatThePlainRelationBearsOut() {
    List<Double> places = gearCurve(0.012, 0.08).stream().map(Change.Knot::at).toList();
    assertEquals(List.of(3.0, 4.0), places);
  }

  @Test
  void aCurveAgainstThePlainRelationStaysIfItClearlyGains() {
    List<Change.Knot> knots = gearCurve(0.02, 0.02);
    assertEquals(8, knots.get(knots.size() - 1).at());
  }

  /** Heavy machines have more gears and less reach. The few with three gears reach much less. */
  private static List<Change.Knot> gearCurve(double riseByGear, double noise) {
    Random random = new Random(4);
    List<double[]> rows = new ArrayList<>();
    for (int row = 0; row < 300; row++) {
      double size = random.nextDouble();
      double mass = 100 * Math.exp(1.5 * size + 0.15 * random.nextGaussian());
      double gears = size < 0.03 ? 3 : size < 0.4 ? 4 : size < 0.7 ? 6 : 8;
      double byGears = gears == 3 ? 0.75 : 1 + riseByGear * (gears - 4);
      double luck = Math.exp(noise * random.nextGaussian());
      rows.add(new double[] {gears, mass, 9000 / mass * byGears * luck});
    }
    return ((Change.FactorCurve) learnedFrom(List.of("gears", "mass", "reach"), rows).get(0))
        .knots();
  }

  /** The changes of the rules for a table of numbers, whose last column is the solution. */
  private static List<Change> learnedFrom(List<String> names, List<double[]> rows) {
    List<Case> cases = new ArrayList<>();
    for (double[] row : rows) {
      Description all = Description.EMPTY;
      for (int at = 0; at < row.length; at++) {
        all = all.with(names.get(at), Range.point(row[at]));
      }
      cases.add(new Case("case" + cases.size(), false, all));
    }
    String solution = names.get(names.size() - 1);
    Vocabulary vocabulary =
        new Vocabulary(
            names.stream()
                .map(
                    name ->
                        Attribute.of(
                            name,
                            Kind.NUMBER,
                            solution.equals(name) ? Side.SOLUTION : Side.PROBLEM))
                .toList(),
            Taxonomy.EMPTY);
    return Trips.learn(CaseBase.of(vocabulary, cases), 20).adapting().rules().stream()
        .map(rule -> rule.changes().get(0))
        .toList();
  }

  @Test
  void aPowerIsWrittenAsACurveThatFollowsItAndEndsWithTheCases() {
    for (double power : new double[] {0.3, 0.85, 1.6}) {
      BiFunction<Description, Random, Value> law =
          (trip, random) ->
              Range.point(
                  Math.pow(trip.number("days"), power)
                      * trip.number("persons")
                      * (20 + trip.number("warmth"))
                      * Math.exp(0.02 * random.nextGaussian()));
      Change change = learnedBy("days", Trips.of(200, 1, 0, Kind.NUMBER, law));
      List<Change.Knot> knots = ((Change.FactorCurve) change).knots();
      double low = knots.get(0).at();
      double high = knots.get(knots.size() - 1).at();
      assertTrue(low == 2 && 14 <= high && high <= 16, knots.toString());
      assertTrue(knots.stream().allMatch(knot -> knot.at() % 1 == 0), knots.toString());
      assertTrue(knots.size() <= 7, knots.toString());
      knots.forEach(
          knot -> assertEquals(1, knot.height() / Math.pow(knot.at() / low, power), 0.04));
    }
  }

  private static Change learnedBy(String attribute, CaseBase cases) {
    return Trips.learn(cases, 10).adapting().rules().stream()
        .map(rule -> rule.changes().get(0))
        .filter(change -> Shift.by(change).equals(Optional.of(attribute)))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aDateGoesOnFollowingAnotherBeyondTheCases() {
    CaseBase cases =
        Trips.of(
            150,
            1,
            0,
            Kind.DATE,
            (trip, random) -> Range.point(trip.number("start") + trip.number("days")));
    assertTrue(
        Trips.learn(cases, 5).adapting().rules().stream()
            .anyMatch(rule -> rule.changes().contains(new Change.PerUnit("answer", 1, "start"))));
  }

  @Test
  void aCyclicAttributeGetsACurveThatEndsAsHighAsItStarts() {
    for (double level : new double[] {0, 500}) {
      CaseBase plain =
          Trips.of(
              400,
              1,
              0,
              Kind.NUMBER,
              (trip, random) ->
                  Range.point(
                      level
                          + 20 * trip.number("days")
                          - 40 * trip.number("persons")
                          + 100 * Math.sin(trip.number("warmth") * Math.PI / 20 + 2)
                          + 10 * random.nextGaussian()));
      LocalSimilarity cycle = new LocalSimilarity.Cyclic(40, new LocalSimilarity.Linear(20));
      CaseBase cases =
          plain.withVocabulary(
              plain
                  .vocabulary()
                  .map(one -> "warmth".equals(one.name()) ? one.withSimilarity(cycle) : one));
      List<Change.Knot> knots = ((Change.ByCurve) learnedBy("warmth", cases)).knots();
      assertTrue(knots.size() > 3, knots.toString());
      assertEquals(knots.get(0).height(), knots.get(knots.size() - 1).height(), knots.toString());
    }
  }

  @Test
  void learnsWhatAnUnknownValueTells() {
    CaseBase known =
        Trips.of(
            400,
            1,
            0,
            Kind.NUMBER,
            (trip, random) ->
                Range.point(trip.number("days") * (trip.number("warmth") < 0 ? 150 : 100)));
    CaseBase cases =
        CaseBase.of(
            known.vocabulary(),
            known.cases().stream()
                .map(
                    one ->
                        one.values().number("warmth") < 0
                            ? new Case(one.id(), false, one.values().without("warmth"))
                            : one)
                .toList());
    List<Rule> rules = Trips.learn(cases, 20).adapting().rules();
    assertEquals(
        List.of(new Change.FactorTable("answer", "warmth", Map.of()).withUnknown(1.5)),
        rules.stream()
            .flatMap(rule -> rule.changes().stream())
            .filter(change -> !Shift.by(change).equals(Optional.of("days")))
            .toList());
  }

  @Test
  void learnsTheSameFromRepeatedRowsAndBesideAStrayValue() {
    CaseBase cases =
        Trips.of(
            200,
            1,
            0,
            Kind.NUMBER,
            (trip, random) ->
                Range.point(
                    ((Range) Trips.price(trip, random)).low()
                        * Math.exp(0.05 * random.nextGaussian())));
    List<List<Change>> clean =
        Trips.learn(cases, 20).adapting().rules().stream().map(Rule::changes).toList();
    CaseBase twice = cases.select(IntStream.range(0, 400).map(row -> row % 200).toArray());
    assertEquals(
        clean, Trips.learn(twice, 20).adapting().rules().stream().map(Rule::changes).toList());
    Description other =
        Trips.of(1, 2, 0, Kind.NUMBER, (trip, random) -> Range.point(900_000)).get(0).values();
    LearningOutcome outcome =
        Trips.learn(
            CaseBase.of(
                cases.vocabulary(),
                Stream.concat(cases.cases().stream(), Stream.of(new Case("slip", false, other)))
                    .toList()),
            20);
    assertEquals(List.of(200), outcome.strays().stream().map(StrayValue::row).toList());
    assertEquals(clean, outcome.adapting().rules().stream().map(Rule::changes).toList());
    assertEquals(Trips.learn(cases, 20).adapting().retrieval(), outcome.adapting().retrieval());
  }

  @Test
  void eachRuleHasTheGainAndTheEvidenceThatCheckingFinds() {
    CaseBase cases = several(300, 2, 0.05);
    LearningOutcome outcome = Trips.learn(cases, 30);
    Learned learned = outcome.adapting();
    List<RuleEvidence> checked =
        RuleEvidence.ofAll(
            Domain.of(
                cases.withVocabulary(learned.vocabulary()),
                Knowledge.NONE.withRules(learned.rules()).withRetrieval(learned.retrieval())),
            Progress.NONE);
    assertTrue(checked.size() > 4);
    for (RuleEvidence one : checked) {
      assertEquals(one.near(), one.rule().evidence().orElseThrow());
      assertEquals(
          one.gain().saved(),
          Objects.requireNonNull(outcome.gains().get(one.rule().name())).saved(),
          1e-9);
      assertFalse(one.gain().harms());
    }
  }

  @Test
  void noRuleGoesAgainstADeclaredDirection() {
    for (int seed = 0; seed < 4; seed++) {
      // The price truly rises with both, and the balance falls with the persons.
      CaseBase trips =
          Trips.of(200, seed, 0, Kind.NUMBER, seed % 2 == 0 ? Trips::price : Trips::balance);
      Direction wrong = seed % 2 == 0 ? Direction.FALLS : Direction.RISES;
      CaseBase cases =
          trips.withVocabulary(
              trips
                  .vocabulary()
                  .map(
                      one ->
                          "answer".equals(one.name())
                              ? one.withDirection("days", Direction.RISES)
                                  .withDirection("persons", wrong)
                              : one));
      Learned learned = Trips.learn(cases, 20).adapting();
      RuleSet rules = new RuleSet(learned.vocabulary(), learned.rules());
      for (int row = 0; row < 40; row++) {
        assertTrue(stepUp(rules, cases, row, "days") >= 0, learned.rules().toString());
        assertTrue(
            stepUp(rules, cases, row, "persons") * (wrong == Direction.RISES ? 1 : -1) >= 0,
            learned.rules().toString());
      }
      assertTrue(IntStream.range(0, 40).anyMatch(row -> stepUp(rules, cases, row, "days") > 0));
    }
  }

  /** What the rules add to a case's solution when one attribute grows by 1. */
  private static double stepUp(RuleSet rules, CaseBase cases, int row, String attribute) {
    Description source = cases.problem(row);
    Description target = source.with(attribute, Range.point(number(source, attribute) + 1));
    Description adapted = rules.adapt(source, cases.solution(row), target).solution();
    return Math.rint(1e6 * (number(adapted, "answer") - number(cases.solution(row), "answer")));
  }

  private static double number(Description values, String attribute) {
    return ((Range) values.get(attribute).orElseThrow()).middle();
  }

  @Test
  void rulesBeatTheBestRetrievalOnSymbolsLevelsAndSets() {
    Map<Kind, BiFunction<Description, Random, Value>> laws =
        Map.of(
            Kind.SYMBOL,
            Trips::vehicle,
            Kind.SET,
            Trips::luggage,
            Kind.ORDERED,
            (trip, random) ->
                Range.point(
                    List.of("car", "van", "bus").indexOf(Trips.vehicle(trip, random).toString())));
    laws.forEach(
        (kind, law) -> {
          CaseBase cases = Trips.of(400, 1, 0, kind, law);
          CaseBase others = Trips.of(600, 2, 0, kind, law);
          LearningOutcome lesson = Trips.learn(cases, 40);
          double adapted = Trips.error(lesson.adapting(), cases, others, "answer");
          double retrieved = Trips.error(lesson.retrieving(), cases, others, "answer");
          assertTrue(adapted < 0.7 * retrieved, kind + ": " + adapted + " against " + retrieved);
        });
  }

  @Test
  void everyRuleIsAShortExplainedAdaptationWithinTheBudget() {
    CaseBase cases = several(400, 3, 0.05);
    Learned learned = Trips.learn(cases, 18).adapting();
    assertTrue(learned.rules().size() <= 18);
    assertEquals(
        Set.of("price", "vehicle", "luggage"),
        learned.rules().stream()
            .map(rule -> rule.changes().get(0).attribute())
            .collect(Collectors.toSet()));
    for (Rule rule : learned.rules()) {
      assertTrue(
          rule.learned()
              && rule.conditions().size() <= 8
              && rule.evidence().orElseThrow().pairs() > 0
              && !rule.explanation().isEmpty(),
          rule.toString());
    }
    RuleSet rules = new RuleSet(learned.vocabulary(), learned.rules());
    for (int row = 1; row < cases.size(); row++) {
      Description solution = cases.solution(row - 1);
      assertEquals(
          solution,
          rules.adapt(cases.problem(row), solution, cases.problem(row)).solution(),
          "no difference, no change");
    }
  }

  @Test
  void keepsAndLearnsAroundWhatTheAnalystWrote() {
    CaseBase plain = Trips.of(300, 1, 0, Kind.NUMBER, Trips::price);
    CaseBase cases =
        plain.withVocabulary(
            plain
                .vocabulary()
                .map(
                    attribute ->
                        attribute.name().equals("warmth")
                            ? attribute
                                .withWeight(0.25)
                                .withSimilarity(new LocalSimilarity.Linear(7))
                            : attribute));
    Rule accepted =
        Rule.of(
            "per_person",
            List.of(),
            List.of(new Change.Ratio("answer", "persons", 1)),
            "Everyone pays.");
    Rule stale =
        Rule.of("stale", List.of(), List.of(new Change.Ratio("answer", "days", 5)), "").asLearned();
    Retrieval declared = new Retrieval(4, 1, Retrieval.Average.MEDIAN, false);
    Learned learned =
        Learner.learn(cases, List.of(stale, accepted), Optional.of(declared), 20, Progress.NONE)
            .adapting();
    assertEquals(accepted, learned.rules().get(0));
    assertEquals(declared, learned.retrieval());
    assertEquals(cases.vocabulary().attribute("warmth"), learned.vocabulary().attribute("warmth"));
    assertEquals(
        List.of(accepted),
        learned.rules().stream()
            .filter(
                rule -> rule.name().equals("stale") || RuleSet.handledBy(rule).contains("persons"))
            .toList());
    assertTrue(
        Trips.error(learned, cases, Trips.of(100, 2, 0, Kind.NUMBER, Trips::price), "answer") < 5);
  }

  @Test
  void weighsAttributesByWhatTheyTell() {
    Vocabulary learned =
        Trips.learn(Trips.of(300, 1, 0, Kind.NUMBER, Trips::price), 0).adapting().vocabulary();
    assertTrue(
        learned.attribute("persons").weight().orElseThrow()
            > 5 * learned.attribute("start").weight().orElseThrow());
  }

  @Test
  void learnsTheSameOnAnyNumberOfThreads() {
    CaseBase cases = several(150, 4, 0.05);
    List<Learned> results = new ArrayList<>();
    for (int threads : new int[] {1, 3}) {
      ForkJoinPool pool = new ForkJoinPool(threads);
      results.add(pool.submit(() -> Trips.learn(cases, 30).adapting()).join());
      pool.shutdown();
    }
    assertEquals(results.get(0).rules(), results.get(1).rules());
    assertEquals(
        results.get(0).vocabulary().attributes(), results.get(1).vocabulary().attributes());
  }

  @Test
  void copesWithTinyAndMostlyUnknownCaseBases() {
    for (int seed = 0; seed < 24; seed++) {
      CaseBase cases =
          seed % 3 == 0
              ? several(3 + seed, seed, seed / 30.0)
              : Trips.of(
                  3 + seed,
                  seed,
                  seed / 40.0,
                  seed % 3 == 1 ? Kind.NUMBER : Kind.SYMBOL,
                  seed % 3 == 1 ? Trips::balance : Trips::vehicle);
      for (Attribute attribute :
          Trips.learn(cases, 10).adapting().vocabulary().attributes(Side.PROBLEM)) {
        assertTrue(Double.isFinite(attribute.weight().orElseThrow()), seed + ": " + attribute);
      }
    }
    CaseBase listed =
        Trips.of(
            300, 1, 0, Kind.NUMBER, (trip, random) -> Range.point(64 * trip.number("comfort")));
    assertEquals(
        0, Trips.error(Trips.learn(listed, 10).adapting(), listed, listed, "answer"), 1e-6);
    assertEquals(
        List.of(),
        Trips.learn(Trips.of(30, 1, 0, Kind.NUMBER, (trip, random) -> Range.point(7)), 10)
            .adapting()
            .rules());
    assertEquals(
        List.of(),
        Trips.learn(Trips.of(30, 1, 0, Kind.SET, (trip, random) -> Symbols.NONE), 10)
            .adapting()
            .rules());
  }

  @Test
  void stopsWhenCancelled() {
    Progress cancelled = Progress.cancelledWhen(() -> true);
    assertThrows(
        CancellationException.class,
        () -> Learner.learn(several(50, 1, 0), List.of(), Optional.empty(), 10, cancelled));
  }

  private static CaseBase several(int size, long seed, double missing) {
    return Trips.of(
        size,
        seed,
        missing,
        Map.of("price", Kind.NUMBER, "vehicle", Kind.SYMBOL, "luggage", Kind.SET),
        (trip, random) ->
            Description.EMPTY
                .with("price", Trips.price(trip, random))
                .with("vehicle", Trips.vehicle(trip, random))
                .with("luggage", Trips.luggage(trip, random)));
  }
}
