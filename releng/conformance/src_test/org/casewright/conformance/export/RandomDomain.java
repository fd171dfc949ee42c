package org.casewright.conformance.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.core.axioms.ClassExpression.Named;
import org.casewright.core.axioms.ClassExpression.Restriction;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Declarations;
import org.casewright.domain.open.Opener;
import org.casewright.rules.compose.Composition;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * A seeded domain with each kind of attribute, value, condition and change, under hostile names.
 */
final class RandomDomain {
  private static final int FIRST_DAY = 19_000;
  private static final List<String> NAMES = Hostile.NAMES;
  private static final List<String> LEVELS = List.of("none", "a \"bit\"", "[1,2)", "严重");
  private static final List<String> COLORS = NAMES.subList(0, 7);

  private static final List<String> SYMPTOMS = NAMES.subList(27, 33);
  private static final List<String> DECISIONS = NAMES.subList(7, 16);
  private static final List<String> VERDICTS = NAMES.subList(34, 41);

  private static final Attribute COLOR =
      problem("class", Kind.SYMBOL)
          .withSimilarity(
              new LocalSimilarity.PairTable(
                  List.of(new LocalSimilarity.PairSimilarity(COLORS.get(2), COLORS.get(4), 0.7))));
  private static final Attribute SHAPE = problem("a b", Kind.SYMBOL).withWeight(0.5);
  private static final Attribute SIZE = problem("a_b", Kind.NUMBER).withWeight(2);
  private static final Attribute COUNT =
      problem("温度", Kind.NUMBER).withSimilarity(new LocalSimilarity.Linear(7));
  private static final Attribute SEEN = problem("*/ \"seen\"\n\\u000a", Kind.DATE);
  private static final Attribute PAIN = problem("general", Kind.ORDERED).withLevels(LEVELS);
  private static final Attribute SMOKER = problem("toString", Kind.YES_NO);
  private static final Attribute SIGNS = problem("1st; <b>", Kind.SET);
  private static final Attribute CLASSES = problem(Attribute.CLASSES, Kind.SET);
  private static final Attribute PLAN = Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION);
  private static final Attribute VERDICT = Attribute.of("end", Kind.SYMBOL, Side.SOLUTION);
  private static final Attribute PRICE = Attribute.of("größe", Kind.NUMBER, Side.SOLUTION);
  private static final Attribute DUE =
      Attribute.of("values", Kind.DATE, Side.SOLUTION).withBounds(Range.atMost(FIRST_DAY + 9));
  private static final Attribute DOSE = Attribute.of("dose", Kind.NUMBER, Side.SOLUTION);
  private static final Attribute CARE =
      Attribute.of("A-B", Kind.ORDERED, Side.SOLUTION).withLevels(LEVELS);
  private static final Attribute NOTE = Attribute.of("note\t", Kind.SYMBOL, Side.INFO);

  private static final List<Attribute> PROBLEM =
      List.of(COLOR, SHAPE, SIZE, COUNT, SEEN, PAIN, SMOKER, SIGNS, CLASSES);
  private static final List<Attribute> SOLUTION = List.of(PLAN, VERDICT, PRICE, DUE, CARE, DOSE);

  private final Random random;
  private final boolean defined;
  private int made;

  /** Attributes that only retrieval reads. */
  private List<Attribute> shaped = List.of();

  /**
   * @param defined whether some concepts have definitions, which takes a reasoner
   */
  RandomDomain(long seed, boolean defined) {
    this.random = new Random(seed);
    this.defined = defined;
  }

  /** Adds {@link ShapedAttributes}. */
  RandomDomain withShapes(boolean all) {
    shaped = ShapedAttributes.of(COLORS, LEVELS, all);
    return this;
  }

  /** Adds {@link RandomTexts}. */
  RandomDomain withTexts() {
    shaped = RandomTexts.ATTRIBUTES;
    return this;
  }

  static List<Rule> wordRules() {
    return RandomTexts.rules(PRICE.name());
  }

  /** Without rules. */
  Domain cases(int count) {
    Declarations declarations =
        new Declarations(
            "the \"end\" */ of 温度",
            Path.of("random.cw"),
            axioms(),
            Stream.of(SOLUTION, PROBLEM, shaped, List.of(NOTE)).flatMap(List::stream).toList(),
            List.of(),
            List.of());
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      Description problem = problem();
      Description values =
          problem.with(solution(problem)).with(NOTE.name(), Symbols.of(any(NAMES)));
      cases.add(
          new Case(
              row < NAMES.size() ? NAMES.get(row) : "c" + row, random.nextInt(25) == 0, values));
    }
    return Opener.withCases(
        declarations,
        Opener.open(declarations, Progress.NONE).vocabulary(),
        cases,
        Map.of(),
        Progress.NONE);
  }

  Description problem() {
    Description problem = values(PROBLEM).with(values(shaped));
    return problem.with(CLASSES.name(), Symbols.of("Patient"));
  }

  /** Mostly a whole problem; else a part of one, or one that lies far from the cases. */
  Description query() {
    if (shaped.equals(RandomTexts.ATTRIBUTES) && random.nextInt(4) == 0) {
      return Description.EMPTY.with(any(shaped).name(), Symbols.of(any(RandomTexts.STRANGE)));
    }
    Description far =
        Description.EMPTY.with(COUNT.name(), Range.point(any(List.of(-40, 12, 90, 900))));
    return switch (random.nextInt(12)) {
      case 0 -> Description.EMPTY;
      case 1 -> values(List.of(any(PROBLEM.subList(0, PROBLEM.size() - 1))));
      case 2, 4 -> far.with(any(List.of(SHAPE, COLOR)).name(), Symbols.of("unheard of"));
      case 3 -> problem().with(far);
      default -> problem();
    };
  }

  /** Written and composed rules that pass the check, with many clashes between them. */
  List<Rule> rules(Domain domain, int written, int composed) {
    List<Rule> rules = new ArrayList<>();
    for (int number = 0; number < written; number++) {
      Rule rule =
          Rule.of(
              number < NAMES.size() ? NAMES.get(number) : "r" + number,
              conditions(),
              changes(),
              number % 8 == 0 ? Hostile.TEXT : any(NAMES));
      rule = random.nextInt(5) == 0 ? rule.withPriority(random.nextInt(3) - 1) : rule;
      rules.add(
          random.nextBoolean() ? rule.withEvidence(new Evidence(4, 2 + random.nextInt(3))) : rule);
    }
    rules.add(
        Rule.named("strong")
            .when(Condition.target(SMOKER, Constraint.has("yes")))
            .then(
                new Change.Factor(DOSE.name(), 3),
                new Change.FactorTable(PRICE.name(), COLOR.name(), Map.of()).withUnknown(1.3))
            .withEvidence(new Evidence(4, 4)));
    rules.add(
        Rule.named("weak")
            .when(Condition.target(SMOKER, Constraint.has("no")))
            .then(new Change.Factor(DOSE.name(), 0.1))
            .withEvidence(new Evidence(4, 4)));
    // Each hostile name stands in a condition and in a table that decide the answer.
    Map<String, Double> factors =
        NAMES.stream().collect(Collectors.toMap(name -> name, name -> 1.0 + NAMES.indexOf(name)));
    List<Condition> all =
        List.of(
            new Condition(Subject.TARGET, SHAPE.name(), new Constraint.AnyOf(NAMES)),
            new Condition(
                Subject.SOURCE,
                SHAPE.name(),
                new Constraint.NoneOf(NAMES.subList(20, NAMES.size()))));
    rules.add(
        Rule.of(
            "by shape",
            all,
            List.of(new Change.FactorTable(PRICE.name(), SHAPE.name(), factors)),
            ""));
    rules = sound(domain, rules);
    int steps = rules.size();
    while (rules.size() < steps + composed) {
      Composition.of(
              "both " + rules.size(),
              List.of(any(rules), any(rules.subList(0, steps))),
              domain.vocabulary())
          .rule()
          .ifPresent(rules::add);
    }
    return sound(domain, rules);
  }

  /** Rules that each cross one step of a scale or change one member, so that chains are needed. */
  List<Rule> stepwiseRules(Domain domain) {
    List<Rule> rules = new ArrayList<>();
    for (Attribute scale : List.of(SIZE, SEEN, PAIN)) {
      int first = scale == SEEN ? FIRST_DAY : 0;
      int width = scale == PAIN ? 1 : 2;
      for (int low = first; low < first + 3 * width; low += width) {
        Constraint lower = Constraint.within(Range.from(low, low + width));
        Constraint upper = Constraint.within(Range.from(low + width, low + 2 * width));
        rules.add(step(rules.size(), scale, lower, upper));
        rules.add(step(rules.size(), scale, upper, lower));
      }
    }
    rules.add(step(rules.size(), SIZE, Constraint.within(Range.atLeast(6)), Constraint.UNKNOWN));
    rules.add(step(rules.size(), PAIN, Constraint.UNKNOWN, Constraint.within(Range.from(0, 1))));
    for (String sign : SYMPTOMS.subList(3, 6)) {
      rules.add(step(rules.size(), SIGNS, Constraint.lacks(sign), Constraint.has(sign)));
      rules.add(step(rules.size(), SIGNS, Constraint.has(sign), Constraint.lacks(sign)));
    }
    return sound(domain, rules);
  }

  private static Rule step(int number, Attribute attribute, Constraint from, Constraint to) {
    return Rule.named("step " + number)
        .when(Condition.source(attribute, from), Condition.target(attribute, to))
        .then(new Change.Amount(PRICE.name(), number + 1))
        .because("One step.");
  }

  <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<Rule> sound(Domain domain, List<Rule> rules) {
    List<Rule> left = new ArrayList<>(rules);
    new Checker()
            .check(
                domain.with(Knowledge.NONE.withRules(rules)), CheckOptions.ANALYSIS, Progress.NONE)
            .findings()
            .stream()
            .filter(finding -> finding.diagnostic().isError())
            .forEach(finding -> left.removeIf(rule -> rule.name().equals(finding.rule())));
    return left;
  }

  private List<Axiom> axioms() {
    List<Axiom> axioms = new ArrayList<>();
    for (List<String> family : List.of(COLORS, DECISIONS, SYMPTOMS)) {
      for (int child = 1; child < 5; child++) {
        axioms.add(
            new Axiom.SubClass(
                new Named(family.get(child)), new Named(family.get((child - 1) / 2))));
      }
    }
    axioms.add(new Axiom.Definition(COLORS.get(6), new Named(COLORS.get(4))));
    if (defined) {
      ClassExpression large = new Restriction(SIZE.name(), Range.atLeast(6));
      ClassExpression smoker = new Restriction(SMOKER.name(), Symbols.YES);
      axioms.add(
          new Axiom.Definition(
              "at \"risk\"",
              new ClassExpression.And(
                  List.of(new Named("Patient"), new ClassExpression.Or(List.of(large, smoker))))));
      axioms.add(
          new Axiom.Definition(
              "Safe",
              new ClassExpression.And(
                  List.of(
                      new Named("Patient"), new ClassExpression.Not(new Named("at \"risk\""))))));
      axioms.add(
          new Axiom.SubClass(
              new ClassExpression.And(
                  List.of(
                      new Restriction(COLOR.name(), Symbols.of(COLORS.get(1))),
                      new Restriction(PAIN.name(), Range.atLeast(2)))),
              new Named("Urgent")));
    }
    return axioms;
  }

  /** Its price follows the problem, so that there is something to learn. */
  private Description solution(Description problem) {
    Description solution = values(SOLUTION);
    solution = solution.with(DOSE.name(), Range.point(1 + random.nextInt(9)));
    double count = problem.number(COUNT.name());
    if (!Double.isNaN(count) && !Double.isNaN(solution.number(PRICE.name()))) {
      solution = solution.with(PRICE.name(), Range.point(100 + 40 * count + random.nextInt(10)));
    }
    return random.nextInt(40) == 0 ? Description.EMPTY : solution;
  }

  private Description values(List<Attribute> attributes) {
    Map<String, Value> values = new LinkedHashMap<>();
    attributes.stream()
        .filter(one -> random.nextInt(8) > 0)
        .forEach(one -> values.put(one.name(), value(one)));
    return new Description(values);
  }

  private Value value(Attribute attribute) {
    if (RandomTexts.ATTRIBUTES.contains(attribute)) {
      return RandomTexts.value(attribute, random);
    }
    if (attribute.kind().isRanged()) {
      boolean vague = attribute != COUNT && random.nextInt(8) == 0;
      return vague ? range(attribute) : Range.point(point(attribute));
    }
    int members =
        attribute.kind() == Kind.SET
            ? random.nextInt(4)
            : attribute == COLOR && random.nextInt(10) == 0 ? 2 : 1;
    return new Symbols(Stream.generate(() -> any(symbols(attribute))).limit(members).toList());
  }

  private static boolean isByCalendar(Attribute attribute) {
    return attribute.similarity() instanceof LocalSimilarity.TwoSided sides
        && sides.unit() != DifferenceUnit.PLAIN;
  }

  private double point(Attribute attribute) {
    return switch (attribute.kind()) {
      case DATE -> FIRST_DAY + random.nextInt(isByCalendar(attribute) ? 1000 : 10);
      case ORDERED -> random.nextInt(LEVELS.size());
      default -> random.nextInt(21) / 2.0 - 1;
    };
  }

  private Range range(Attribute attribute) {
    double at = point(attribute);
    Range range =
        any(
            List.of(
                Range.below(at),
                Range.atMost(at),
                Range.atLeast(at),
                Range.above(at),
                Range.from(at, at + 3),
                new Range(at, false, at + 2, true)));
    Range levels = range.intersect(new Range(0, true, LEVELS.size() - 1, true)).whole();
    return attribute.kind() != Kind.ORDERED ? range : levels.isEmpty() ? Range.point(at) : levels;
  }

  private List<String> symbols(Attribute attribute) {
    if (attribute.similarity() instanceof LocalSimilarity.MemberCover cover
        && cover.isOfNumbers()) {
      return ShapedAttributes.NUMERIC_MEMBERS;
    }
    if (shaped.contains(attribute)) {
      return attribute.kind() == Kind.ORDERED ? LEVELS : COLORS;
    }
    Map<Attribute, List<String>> pools =
        Map.of(
            COLOR,
            COLORS,
            SHAPE,
            NAMES,
            SMOKER,
            List.of("yes", "no"),
            SIGNS,
            SYMPTOMS,
            PLAN,
            DECISIONS,
            VERDICT,
            VERDICTS,
            CLASSES,
            defined ? List.of("at \"risk\"", "Safe", "Urgent") : List.of("Patient"));
    return pools.getOrDefault(attribute, LEVELS);
  }

  private List<Condition> conditions() {
    List<Condition> conditions = new ArrayList<>();
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      Subject subject =
          any(List.of(Subject.SOURCE, Subject.TARGET, Subject.TARGET, Subject.SOLUTION));
      Attribute attribute = any(subject == Subject.SOLUTION ? SOLUTION : PROBLEM);
      boolean ranged =
          attribute.kind() == Kind.ORDERED ? random.nextBoolean() : attribute.kind().isRanged();
      List<String> concepts =
          Stream.generate(() -> any(symbols(attribute)))
              .limit(random.nextInt(3))
              .distinct()
              .toList();
      Constraint symbolic =
          concepts.isEmpty() || random.nextInt(4) == 0
              ? new Constraint.NoneOf(concepts)
              : new Constraint.AnyOf(concepts);
      conditions.add(
          new Condition(
              subject,
              attribute.name(),
              random.nextInt(10) == 0
                  ? Constraint.UNKNOWN
                  : ranged ? new Constraint.Within(range(attribute)) : symbolic));
    }
    if (random.nextInt(4) == 0) {
      conditions.add(
          new Condition(
              Subject.SOLUTION, PLAN.name(), Constraint.has(DECISIONS.get(random.nextInt(2)))));
    }
    return conditions;
  }

  private List<Change> changes() {
    String price = PRICE.name();
    Change remove = new Change.Remove(PLAN.name(), any(DECISIONS));
    Change add = new Change.Add(PLAN.name(), any(DECISIONS));
    Change verdict = new Change.Add(VERDICT.name(), any(VERDICTS));
    List<Change> shifts =
        List.of(
            new Change.Amount(price, -2.5),
            new Change.Factor(price, 1.1),
            new Change.PerUnit(price, 0.3, any(List.of(SIZE, SEEN, PAIN)).name()),
            new Change.Ratio(price, COUNT.name(), any(List.of(1.0, 0.8, -0.5))),
            new Change.FactorTable(
                price,
                COLOR.name(),
                Map.of(COLORS.get(0), 1.2, COLORS.get(3), 0.9, COLORS.get(5), 2.0)),
            new Change.AmountTable(
                    price, PAIN.name(), Map.of(LEVELS.get(1), -4.0, LEVELS.get(3), 1.5))
                .withUnknown(-2),
            new Change.FactorCurve(
                    price,
                    SIZE.name(),
                    List.of(
                        new Change.Knot(1, 1), new Change.Knot(4, 1.7), new Change.Knot(7, 1.4)))
                .withUnknown(0.7),
            new Change.AmountCurve(
                price,
                SEEN.name(),
                List.of(new Change.Knot(FIRST_DAY + 2, 0), new Change.Knot(FIRST_DAY + 8, -3))),
            new Change.PerUnit(DUE.name(), 0.5, COUNT.name()),
            new Change.FactorTable(
                    price,
                    SIGNS.name(),
                    Map.of(SYMPTOMS.get(0), 1.3, SYMPTOMS.get(2), 0.7, SYMPTOMS.get(3), 1.1))
                .forEachMember()
                .withUnknown(0.9),
            new Change.AmountTable(
                    price, COLOR.name(), Map.of(COLORS.get(0), 3.0, COLORS.get(3), -1.5))
                .forEachMember(),
            any(
                List.of(
                    new Change.Amount(DOSE.name(), -6),
                    new Change.PerUnit(DOSE.name(), 3, COUNT.name()))),
            new Change.Amount(CARE.name(), any(List.of(1.0, -1.0))));
    Change numeric = shifts.get(made++ % shifts.size());
    return any(
        List.of(
            List.of(remove),
            List.of(add),
            List.of(remove, add),
            List.of(remove, add, verdict),
            List.of(verdict),
            List.of(new Change.Add(CARE.name(), any(LEVELS))),
            List.of(numeric),
            List.of(numeric),
            List.of(add, numeric)));
  }

  private static Attribute problem(String name, Kind kind) {
    return Attribute.of(name, kind, Side.PROBLEM);
  }
}
