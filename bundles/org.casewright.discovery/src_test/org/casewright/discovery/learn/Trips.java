package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Generated case bases: trips with every kind of attribute, solved as a test wishes. */
public final class Trips {
  static final List<String> SEASONS = List.of("winter", "spring", "summer", "autumn");
  private static final List<String> PLACES = List.of("oslo", "bergen", "rome", "milan", "crete");
  private static final List<String> EXTRAS = List.of("bike", "dog", "guide");
  private static final Taxonomy TAXONOMY =
      new Taxonomy(
          Map.of(
              "oslo",
              List.of("north"),
              "bergen",
              List.of("north"),
              "rome",
              List.of("south"),
              "milan",
              List.of("south")),
          List.of());

  private Trips() {}

  /**
   * @param missing the share of values that are unknown, once the solution is worked out
   */
  public static CaseBase of(
      int size,
      long seed,
      double missing,
      Map<String, Kind> solution,
      BiFunction<Description, Random, Description> solve) {
    List<Attribute> attributes =
        new ArrayList<>(
            List.of(
                Attribute.of("persons", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("days", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("warmth", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("start", Kind.DATE, Side.PROBLEM),
                Attribute.of("comfort", Kind.ORDERED, Side.PROBLEM)
                    .withLevels(List.of("low", "fair", "high")),
                Attribute.of("season", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("place", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("extras", Kind.SET, Side.PROBLEM)));
    new TreeMap<>(solution)
        .forEach(
            (name, kind) ->
                attributes.add(
                    Attribute.of(name, kind, Side.SOLUTION)
                        .withLevels(
                            kind == Kind.ORDERED ? List.of("car", "van", "bus") : List.of())));
    Random random = new Random(seed);
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      Description problem = problem(random);
      Description values = problem.with(solve.apply(problem, random));
      for (Attribute attribute : attributes) {
        values = random.nextDouble() < missing ? values.without(attribute.name()) : values;
      }
      cases.add(new Case("trip" + row, false, values));
    }
    return CaseBase.of(new Vocabulary(attributes, TAXONOMY), cases).solved();
  }

  public static CaseBase of(
      int size,
      long seed,
      double missing,
      Kind kind,
      BiFunction<Description, Random, Value> solve) {
    return of(
        size,
        seed,
        missing,
        Map.of("answer", kind),
        (problem, random) -> Description.EMPTY.with("answer", solve.apply(problem, random)));
  }

  /** A product of effects. */
  public static Value price(Description trip, Random random) {
    double season = has(trip, "season", "summer") ? 1.5 : 1;
    return Range.point(
        40
            * trip.number("persons")
            * trip.number("days")
            * season
            * (has(trip, "extras", "guide") ? 1.2 : 1));
  }

  /** A sum of effects, often negative. */
  static Value balance(Description trip, Random random) {
    return Range.point(
        25 * trip.number("days")
            - 60 * trip.number("persons")
            + (has(trip, "extras", "dog") ? 90 : 0));
  }

  public static Value vehicle(Description trip, Random random) {
    boolean isBulky =
        has(trip, "extras", "bike") && trip.number("days") >= 8
            || has(trip, "season", "winter") && trip.number("warmth") < 5;
    return Symbols.of(
        trip.number("persons") >= 5 && trip.number("comfort") >= 1
            ? "bus"
            : isBulky ? "van" : "car");
  }

  static Value luggage(Description trip, Random random) {
    List<String> items = new ArrayList<>();
    if (trip.number("warmth") < 5 && trip.number("days") >= 5) {
      items.add("coat");
    }
    if (has(trip, "place", "south") && !has(trip, "season", "winter")) {
      items.add("hat");
    }
    return new Symbols(items);
  }

  static LearningOutcome learn(CaseBase cases, int mostRules, Rule... rules) {
    return Learner.learn(cases, List.of(rules), Optional.empty(), mostRules, Progress.NONE);
  }

  /** The mean error of the real solver on other cases. */
  static double error(Learned learned, CaseBase cases, CaseBase others, String attribute) {
    Solver solver =
        new Solver(
            cases.withVocabulary(learned.vocabulary()), learned.rules(), learned.retrieval());
    return IntStream.range(0, others.size())
        .mapToDouble(
            row ->
                Errors.of(
                    cases.vocabulary().attribute(attribute),
                    others.solution(row).get(attribute),
                    solver.solve(others.problem(row)).solution().get(attribute)))
        .filter(Double::isFinite)
        .average()
        .orElseThrow();
  }

  private static boolean has(Description trip, String attribute, String concept) {
    return TAXONOMY.entails(trip.symbols(attribute).orElseThrow(), concept);
  }

  private static Description problem(Random random) {
    return Description.EMPTY
        .with("persons", Range.point(1 + random.nextInt(6)))
        .with("days", Range.point(2 + random.nextInt(13)))
        .with("warmth", Range.point(random.nextInt(400) / 10.0 - 10))
        .with("start", Range.point(20_000 + random.nextInt(700)))
        .with("comfort", Range.point(random.nextInt(3)))
        .with("season", Symbols.of(SEASONS.get(random.nextInt(SEASONS.size()))))
        .with("place", Symbols.of(PLACES.get(random.nextInt(PLACES.size()))))
        .with(
            "extras", new Symbols(EXTRAS.stream().filter(extra -> random.nextBoolean()).toList()));
  }
}
