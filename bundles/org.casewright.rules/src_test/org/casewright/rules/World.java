package org.casewright.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** A domain small enough to list every problem and solution, with random rules and cases in it. */
final class World {
  static final Taxonomy TAXONOMY =
      new Taxonomy(
          Map.of(
              "red",
              List.of("warm"),
              "orange",
              List.of("warm"),
              "Partial",
              List.of("Surgery"),
              "Radical",
              List.of("Surgery")),
          List.of());
  static final Attribute COLOR = Attribute.of("color", Kind.SYMBOL, Side.PROBLEM);
  static final Attribute SIZE = Attribute.of("size", Kind.NUMBER, Side.PROBLEM);
  static final Attribute DECISIONS = Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION);
  static final Attribute GRADE =
      Attribute.of("grade", Kind.SYMBOL, Side.SOLUTION).withLevels(List.of("x", "y", "z"));
  static final Attribute PRICE = Attribute.of("price", Kind.NUMBER, Side.SOLUTION);
  static final Vocabulary VOCABULARY =
      new Vocabulary(List.of(COLOR, SIZE, DECISIONS, GRADE, PRICE), TAXONOMY);

  private static final List<String> COLORS = List.of("red", "orange", "blue", "warm");
  private static final List<String> TREATMENTS = List.of("Partial", "Radical", "Surgery", "Chemo");
  private static final List<Range> SIZES =
      List.of(
          Range.below(2),
          Range.atLeast(2),
          Range.below(4),
          Range.atLeast(4),
          Range.from(2, 4),
          Range.point(3));

  static final List<Description> PROBLEMS = problems();

  final Random random;
  final Attribute solved;
  final List<Description> solutions = new ArrayList<>(List.of(Description.EMPTY));

  /** The seed also chooses which one of these attributes the solutions have. */
  World(int seed, Attribute... kinds) {
    random = new Random(new SplittableRandom(seed).nextLong());
    solved = kinds[seed % kinds.length];
    Stream<Value> values =
        switch (solved.kind()) {
          case SET ->
              IntStream.range(0, 16)
                  .mapToObj(
                      bits ->
                          new Symbols(
                              IntStream.range(0, 4)
                                  .filter(i -> (bits >> i & 1) == 1)
                                  .mapToObj(TREATMENTS::get)
                                  .toList()));
          case SYMBOL -> solved.levels().stream().map(Symbols::of);
          default ->
              Stream.of(
                  Range.point(-8),
                  Range.point(0),
                  Range.point(1),
                  Range.point(3),
                  Range.point(64),
                  Range.from(5, 6));
        };
    values.forEach(value -> solutions.add(Description.EMPTY.with(solved.name(), value)));
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  List<Rule> rules(int count) {
    return IntStream.range(0, count).mapToObj(number -> rule("r" + number)).toList();
  }

  Rule rule(String name) {
    List<Condition> conditions = new ArrayList<>();
    for (int left = random.nextInt(4); left > 0; left--) {
      Subject subject = random.nextBoolean() ? Subject.SOURCE : Subject.TARGET;
      conditions.add(
          random.nextBoolean()
              ? new Condition(subject, "color", symbolic(COLORS))
              : new Condition(subject, "size", new Constraint.Within(any(SIZES))));
    }
    for (int left = random.nextInt(solved == DECISIONS ? 3 : 2); left > 0; left--) {
      conditions.add(
          new Condition(
              Subject.SOLUTION,
              solved.name(),
              solved == PRICE
                  ? new Constraint.Within(any(SIZES))
                  : symbolic(solved == GRADE ? GRADE.levels() : TREATMENTS)));
    }
    conditions.replaceAll(
        one ->
            random.nextInt(10) == 0
                ? new Condition(one.subject(), one.attribute(), Constraint.UNKNOWN)
                : one);
    return Rule.of(name, conditions, changes(), "Because.");
  }

  CaseBase cases(int count) {
    return CaseBase.of(
        VOCABULARY,
        IntStream.range(0, count)
            .mapToObj(row -> new Case("c" + row, false, any(PROBLEMS).with(any(solutions))))
            .toList());
  }

  /**
   * Where one rule fires, found by trying everything: the problems and solutions that it accepts.
   */
  record Extent(List<Description> sources, List<Description> solutions, List<Description> targets) {
    boolean isEmpty() {
      return sources.isEmpty() || solutions.isEmpty() || targets.isEmpty();
    }

    boolean encloses(Extent other) {
      return sources.containsAll(other.sources)
          && solutions.containsAll(other.solutions)
          && targets.containsAll(other.targets);
    }
  }

  Extent extent(Rule... rules) {
    return new Extent(
        accepted(PROBLEMS, Subject.SOURCE, rules),
        accepted(solutions, Subject.SOLUTION, rules),
        accepted(PROBLEMS, Subject.TARGET, rules));
  }

  /** The matcher's meaning, written out again without it. */
  static boolean accepts(Rule rule, Subject subject, Description description) {
    for (Change change : rule.changes()) {
      boolean readable =
          subject == Subject.SOLUTION
              ? !Shift.isNumeric(change) || !Double.isNaN(description.number("price"))
              : change instanceof Change.BySymbol table
                  ? table.eachMember()
                      ? description.get("color").isPresent()
                      : has(description, "color", List.of("warm", "blue"))
                  : Shift.by(change).isEmpty() || !Double.isNaN(description.number("size"));
      boolean hasEntry =
          subject != Subject.SOLUTION
              && Shift.unknownEntry(change).isPresent()
              && (change instanceof Change.BySymbol || description.get("size").isEmpty());
      if (!readable && !hasEntry) {
        return false;
      }
    }
    return rule.conditions().stream()
        .filter(condition -> condition.subject() == subject)
        .allMatch(condition -> meets(condition, description));
  }

  /** What a solution entails, so that equivalent ones are equal. */
  static Object meaning(Description solution) {
    return solution.values().values().stream()
        .findFirst()
        .<Object>map(
            value ->
                value instanceof Symbols symbols
                    ? TAXONOMY.closure(symbols)
                    : Math.round(((Range) value).low() * 1e6))
        .orElse("unknown");
  }

  static Description adapt(
      RuleSet rules, Description source, Description solution, Description target) {
    return rules.adapt(source, solution, target).solution();
  }

  static RuleSet set(Rule... rules) {
    return new RuleSet(VOCABULARY, List.of(rules));
  }

  private static boolean meets(Condition condition, Description description) {
    if (condition.constraint() instanceof Constraint.Unstated) {
      return description.get(condition.attribute()).isEmpty();
    }
    if (condition.constraint() instanceof Constraint.Within within) {
      return description.range(condition.attribute()).filter(within.range()::encloses).isPresent();
    }
    return condition.constraint() instanceof Constraint.AnyOf any
        ? has(description, condition.attribute(), any.concepts())
        : description.get(condition.attribute()).isPresent()
            && !has(
                description,
                condition.attribute(),
                ((Constraint.NoneOf) condition.constraint()).concepts());
  }

  private static boolean has(Description description, String attribute, List<String> concepts) {
    return !Collections.disjoint(
        TAXONOMY.closure(description.symbols(attribute).orElse(Symbols.NONE)), concepts);
  }

  private static List<Description> accepted(List<Description> all, Subject subject, Rule... rules) {
    return all.stream()
        .filter(one -> Stream.of(rules).allMatch(rule -> accepts(rule, subject, one)))
        .toList();
  }

  private Constraint symbolic(List<String> concepts) {
    List<String> named =
        Stream.generate(() -> any(concepts))
            .limit(random.nextInt(5) == 0 ? 2 : 1)
            .distinct()
            .toList();
    return random.nextInt(3) == 0 ? new Constraint.NoneOf(named) : new Constraint.AnyOf(named);
  }

  private List<Change> changes() {
    if (solved == GRADE) {
      return List.of(new Change.Add("grade", any(GRADE.levels())));
    }
    if (solved == PRICE) {
      List<Change> all =
          List.of(
              new Change.Amount("price", 1),
              new Change.Amount("price", -2),
              new Change.Factor("price", 2),
              new Change.PerUnit("price", 4, "size"),
              new Change.AmountCurve(
                  "price", "size", List.of(new Change.Knot(2, -4), new Change.Knot(4, 2))),
              new Change.Ratio("price", "size", 1),
              new Change.FactorTable("price", "color", Map.of()).withUnknown(2),
              new Change.AmountCurve(
                      "price", "size", List.of(new Change.Knot(2, 0), new Change.Knot(4, 2)))
                  .withUnknown(8),
              new Change.FactorTable(
                  "price", "color", Map.of("warm", 2.0, "red", 4.0, "blue", 1.0)),
              new Change.FactorTable("price", "color", Map.of("warm", 2.0, "red", 4.0))
                  .forEachMember(),
              new Change.AmountTable("price", "color", Map.of("blue", 2.0)).forEachMember(),
              new Change.FactorCurve(
                  "price", "size", List.of(new Change.Knot(2, 4), new Change.Knot(4, 1))));
      return Stream.generate(() -> any(all)).limit(1 + random.nextInt(2)).distinct().toList();
    }
    String removed = any(TREATMENTS);
    String added =
        any(TREATMENTS.stream().filter(concept -> !TAXONOMY.entails(concept, removed)).toList());
    List<Change> both =
        List.of(new Change.Remove(solved.name(), removed), new Change.Add(solved.name(), added));
    return any(List.of(both, both.subList(0, 1), both.subList(1, 2)));
  }

  private static List<Description> problems() {
    List<Description> colors = new ArrayList<>(List.of(Description.EMPTY));
    Stream.concat(COLORS.stream(), Stream.of("grey"))
        .forEach(color -> colors.add(Description.EMPTY.with("color", Symbols.of(color))));
    List<Description> all = new ArrayList<>(colors);
    for (Range size :
        List.of(Range.point(1), Range.point(2), Range.point(3), Range.point(5), Range.from(1, 3))) {
      colors.forEach(color -> all.add(color.with("size", size)));
    }
    return all;
  }
}
