package org.casewright.dsl;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.dsl.print.Removals;
import org.casewright.rules.RulePattern;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Direction;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Seeded values of every form, under names that are hard to write. */
final class RandomDomainText {
  private static final List<String> NAMES =
      List.of(
          "age",
          "weight",
          "source",
          "solution",
          "rule",
          "when",
          "and",
          "general",
          "number",
          "set",
          "learned",
          "unknown",
          "bounds",
          "rises",
          "falls",
          "5more",
          "10-19",
          "2",
          "-1",
          "2024-01-01",
          "a b",
          "say \"x\"",
          "back\\slash",
          "two\nlines",
          "tab\t",
          "// no",
          "/* x",
          "größe",
          "腫瘍",
          "😀",
          "\u0000",
          "\ud800",
          "\u2028",
          "liver_*",
          "a.b",
          "x-",
          "{",
          " ",
          "if",
          "test",
          "×",
          "'");

  private final Random random;
  private final List<String> concepts;
  private final List<Attribute> attributes = new ArrayList<>();

  RandomDomainText(long seed) {
    random = new Random(seed);
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    concepts = List.copyOf(names.subList(0, 6));
    Iterator<String> unused = names.subList(5, names.size()).iterator();
    for (Kind kind : Kind.values()) {
      attributes.add(attribute(unused.next(), kind, Side.PROBLEM));
      if (kind == Kind.NUMBER || random.nextBoolean()) {
        attributes.add(attribute(unused.next(), kind, Side.SOLUTION));
      }
    }
    attributes.add(Attribute.of(unused.next(), Kind.SYMBOL, Side.INFO));
    attributes.add(Attribute.of("note", Kind.SYMBOL, Side.INFO));
    attributes.add(0, Attribute.of(Attribute.CLASSES, Kind.SET, Side.PROBLEM));
    attributes.add(
        random.nextBoolean()
            ? Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION)
            : Attribute.of(unused.next(), Kind.SET, Side.SOLUTION));
  }

  Vocabulary vocabulary() {
    return new Vocabulary(attributes, Taxonomy.EMPTY);
  }

  List<Axiom> declarations() {
    return concepts.stream().<Axiom>map(Axiom.Declaration::new).toList();
  }

  Axiom axiom() {
    return switch (random.nextInt(3)) {
      case 0 -> new Axiom.SubClass(expression(2), expression(2));
      case 1 -> new Axiom.Definition(pick(concepts), expression(3));
      default -> new Axiom.Disjoint(concepts.subList(0, 2 + random.nextInt(3)));
    };
  }

  Case singleCase(int index) {
    return new Case(
        pick(NAMES) + index,
        random.nextBoolean(),
        description(Side.PROBLEM).with(description(Side.SOLUTION)).with(description(Side.INFO)));
  }

  Rule rule(int index) {
    List<Condition> conditions = new ArrayList<>(several(6, this::condition));
    List<Change> changes = several(4, this::change);
    changes.stream()
        .filter(change -> change instanceof Change.Remove && random.nextBoolean())
        .forEach(
            change ->
                conditions.add(
                    Removals.condition(
                        vocabulary().attribute(change.attribute()),
                        ((Change.Remove) change).concept())));
    return new Rule(
        pick(NAMES) + index,
        conditions.stream().distinct().toList(),
        changes,
        random.nextBoolean() ? pick(NAMES) : "",
        random.nextInt(3) - 1,
        random.nextBoolean()
            ? Optional.of(new Evidence(1L << 40, random.nextInt(99)))
            : Optional.empty(),
        random.nextBoolean(),
        List.of());
  }

  RulePattern pattern() {
    String set = attributes.get(attributes.size() - 1).name();
    return new RulePattern(
        Rule.of(
            pick(NAMES),
            List.of(new Condition(Subject.TARGET, Attribute.CLASSES, Constraint.has("?a"))),
            List.of(new Change.Remove(set, "?a"), new Change.Add(set, "?odd one")),
            "?a goes"),
        List.of(new RulePattern.Bound("?a", pick(concepts))));
  }

  RuleTest test(String source) {
    boolean adapts = random.nextBoolean();
    return new RuleTest(
        pick(NAMES),
        adapts ? Optional.of(source) : Optional.empty(),
        description(Side.PROBLEM),
        List.of(),
        description(Side.SOLUTION),
        !adapts && random.nextBoolean());
  }

  Partition partition() {
    return new Partition(
        pick(NAMES),
        List.of(),
        several(
                4,
                () -> {
                  Attribute attribute = of(Side.PROBLEM, Kind.values());
                  return new Partition.FindingSelector(
                      attribute.name(),
                      random.nextBoolean() ? Optional.of(value(attribute)) : Optional.empty());
                })
            .stream()
            .distinct()
            .toList());
  }

  Retrieval retrieval() {
    return new Retrieval(
        1 + random.nextInt(20),
        random.nextInt(3) / 2.0,
        pick(List.of(Retrieval.Average.values())),
        random.nextBoolean(),
        random.nextBoolean());
  }

  private Attribute attribute(String name, Kind kind, Side side) {
    boolean isListed =
        kind == Kind.ORDERED || (kind == Kind.SET || kind == Kind.SYMBOL) && random.nextBoolean();
    Attribute plain =
        Attribute.of(name, kind, side)
            .withLevels(isListed ? concepts.subList(0, 1 + random.nextInt(6)) : List.of());
    Attribute attribute =
        plain.withAbnormalities(
            several(3, () -> new Abnormality(value(plain), random.nextInt(3) / 2.0)));
    if (kind.isRanged()) {
      attribute =
          attribute.withCuts(
              Stream.generate(() -> point(plain)).limit(1 + random.nextInt(20)).toList());
    }
    if (side == Side.PROBLEM && name.length() % 2 == 0) {
      attribute = attribute.withCost(name.length() / 4.0);
    }
    if (side == Side.SOLUTION && kind.isRanged() && kind != Kind.ORDERED) {
      attribute =
          attribute.withDirection(
              of(Side.PROBLEM, Kind.NUMBER, Kind.DATE, Kind.ORDERED, Kind.YES_NO).name(),
              pick(List.of(Direction.values())));
      attribute = name.length() % 2 == 0 ? attribute.withWidening(1.25) : attribute;
      attribute =
          attribute.withBounds(
              pick(List.of(Range.ALL, Range.atLeast(point(plain)), new Range(-2, true, 7, true))));
    }
    LocalSimilarity similarity = kind.isRanged() ? ofNumbers(plain) : ofSymbols(plain);
    return switch (random.nextInt(4)) {
      case 0 ->
          attribute
              .withWeight(random.nextDouble())
              .withSimilarity(similarity)
              .withScoring(
                  new Scoring(
                      random.nextInt(3) / 2.0, pick(List.of(Scoring.Contribution.values()))));
      case 1 -> attribute.withLearnedWeight(random.nextInt(9)).withLearnedSimilarity(similarity);
      case 2 -> attribute.withSimilarity(new LocalSimilarity.Exact());
      default -> attribute;
    };
  }

  private LocalSimilarity ofNumbers(Attribute attribute) {
    double size = 0.5 + random.nextInt(9);
    List<Falloff> falloffs =
        List.of(
            new Falloff.PowerFall(size, 1),
            new Falloff.PowerFall(size, 2),
            new Falloff.PowerFall(size, 1, 0.75),
            new Falloff.StepFall(size),
            new Falloff.SmoothFall(size, 3),
            new Falloff.ConstantFall(size / 10));
    List<LocalSimilarity.ScorePoint> points =
        random
            .ints(30, -99, 99)
            .distinct()
            .sorted()
            .mapToObj(at -> new LocalSimilarity.ScorePoint(at, 1 / (size + 1)))
            .toList();
    LocalSimilarity sides = LocalSimilarity.TwoSided.of(pick(falloffs), pick(falloffs));
    DifferenceUnit ofNumbers =
        attribute.isPlainNumber() ? DifferenceUnit.PERCENT : DifferenceUnit.PLAIN;
    DifferenceUnit unit =
        attribute.kind() == Kind.DATE
            ? pick(List.of(DifferenceUnit.MONTHS, DifferenceUnit.YEARS))
            : ofNumbers;
    return pick(
        List.of(
            new LocalSimilarity.TwoSided(falloffs.get(2), pick(falloffs), unit),
            new LocalSimilarity.Linear(size),
            sides,
            new LocalSimilarity.PointCurve(
                points, attribute.isPlainNumber() && random.nextBoolean()),
            new LocalSimilarity.Cyclic(size, pick(List.of(sides, LocalSimilarity.DEFAULT)))));
  }

  private LocalSimilarity ofSymbols(Attribute attribute) {
    if (attribute.kind() == Kind.SYMBOL && random.nextInt(3) == 0) {
      List<LocalSimilarity.WeightedPhrase> phrases =
          List.of(
              new LocalSimilarity.WeightedPhrase("words", 1),
              new LocalSimilarity.WeightedPhrase("to 打印 2", 0.5),
              new LocalSimilarity.WeightedPhrase("42", 3));
      return pick(
          List.of(
              new LocalSimilarity.ByEdits(false),
              new LocalSimilarity.ByEdits(true),
              new LocalSimilarity.ByWords(
                  Stream.of("edit", "a b")
                      .limit(random.nextInt(3))
                      .map(name -> new LocalSimilarity.WordTopic(name, phrases))
                      .toList())));
    }
    List<LocalSimilarity.InnerValue> meanings = List.of(LocalSimilarity.InnerValue.values());
    List<String> names = Stream.generate(() -> symbol(attribute)).limit(20).distinct().toList();
    LocalSimilarity stated =
        random.nextBoolean()
            ? new LocalSimilarity.SymbolTree(
                group(Optional.empty(), names), pick(meanings), pick(meanings))
            : new LocalSimilarity.PairTable(
                several(
                    12,
                    () ->
                        new LocalSimilarity.PairSimilarity(
                            symbol(attribute),
                            symbol(attribute),
                            random.nextDouble(),
                            random.nextBoolean())));
    LocalSimilarity.CoveredSet covered = pick(List.of(LocalSimilarity.CoveredSet.values()));
    return attribute.kind() == Kind.SET && random.nextBoolean()
        ? new LocalSimilarity.MemberCover(
            covered,
            pick(List.of(LocalSimilarity.MemberTotal.values())),
            covered == LocalSimilarity.CoveredSet.PAIRS
                ? LocalSimilarity.PartnerUse.SHARED
                : pick(List.of(LocalSimilarity.PartnerUse.values())),
            pick(
                List.of(
                    stated,
                    LocalSimilarity.DEFAULT,
                    new LocalSimilarity.ByGrams(3),
                    new LocalSimilarity.ByEdits(true),
                    new LocalSimilarity.Linear(4))))
        : stated;
  }

  private LocalSimilarity.SymbolNode group(Optional<String> name, List<String> names) {
    List<LocalSimilarity.SymbolNode> children = new ArrayList<>();
    for (int from = 0; from < names.size(); ) {
      int to = from + 1 + random.nextInt(names.size() - from);
      Optional<String> first = Optional.of(names.get(from)).filter(one -> random.nextBoolean());
      children.add(
          to == from + 1
              ? LocalSimilarity.SymbolNode.leaf(names.get(from))
              : group(first, names.subList(from + 1, to)));
      from = to;
    }
    return new LocalSimilarity.SymbolNode(name, random.nextDouble(), children);
  }

  private ClassExpression expression(int depth) {
    Attribute attribute = of(Side.PROBLEM, Kind.values());
    return switch (random.nextInt(depth == 0 ? 2 : 5)) {
      case 0 -> new ClassExpression.Named(pick(concepts));
      case 1 -> new ClassExpression.Restriction(attribute.name(), value(attribute));
      case 2 -> new ClassExpression.Not(expression(depth - 1));
      case 3 -> new ClassExpression.And(List.of(expression(depth - 1), expression(depth - 1)));
      default ->
          new ClassExpression.Or(
              List.of(expression(depth - 1), expression(depth - 1), expression(0)));
    };
  }

  private Condition condition() {
    Subject subject = pick(List.of(Subject.values()));
    Attribute attribute =
        of(subject == Subject.SOLUTION ? Side.SOLUTION : Side.PROBLEM, Kind.values());
    List<String> symbols =
        attribute.kind().isRanged() ? List.of() : several(3, () -> symbol(attribute));
    if (random.nextInt(8) == 0) {
      return new Condition(subject, attribute.name(), Constraint.UNKNOWN);
    }
    return new Condition(
        subject,
        attribute.name(),
        attribute.kind().isRanged()
            ? new Constraint.Within((Range) value(attribute))
            : random.nextBoolean()
                ? new Constraint.AnyOf(symbols)
                : new Constraint.NoneOf(symbols));
  }

  private Change change() {
    Attribute symbolic = of(Side.SOLUTION, Kind.SET, Kind.SYMBOL, Kind.YES_NO, Kind.ORDERED);
    String numeric = of(Side.SOLUTION, Kind.NUMBER).name();
    Attribute ranged = of(Side.PROBLEM, Kind.NUMBER, Kind.DATE, Kind.ORDERED);
    Attribute keyed = of(Side.PROBLEM, Kind.SYMBOL, Kind.YES_NO);
    return switch (random.nextInt(12)) {
      case 0, 1 -> new Change.Remove(symbolic.name(), symbol(symbolic));
      case 2, 3 -> new Change.Add(symbolic.name(), symbol(symbolic));
      case 4 -> new Change.Amount(numeric, number());
      case 5 -> new Change.PerUnit(numeric, number(), ranged.name());
      case 6 -> new Change.Factor(numeric, number());
      case 7 -> new Change.Ratio(numeric, ranged.name(), random.nextBoolean() ? 1 : number());
      case 8 ->
          new Change.FactorTable(
              numeric,
              keyed.name(),
              Map.of(symbol(keyed), 0.1 + random.nextDouble()),
              OptionalDouble.empty(),
              random.nextBoolean());
      case 9 ->
          random.nextBoolean()
              ? new Change.AmountTable(numeric, keyed.name(), Map.of(symbol(keyed), number()))
              : new Change.AmountTable(numeric, ranged.name(), Map.of()).withUnknown(number());
      case 10 ->
          new Change.AmountCurve(
                  numeric, ranged.name(), List.of(new Change.Knot(point(ranged), number())))
              .withUnknown(number());
      default ->
          new Change.FactorCurve(
              numeric,
              ranged.name(),
              Stream.generate(() -> point(ranged))
                  .limit(9)
                  .distinct()
                  .sorted()
                  .map(at -> new Change.Knot(at, 0.1 + random.nextDouble()))
                  .toList());
    };
  }

  private Description description(Side side) {
    Map<String, Value> values = new LinkedHashMap<>();
    vocabulary().attributes(side).stream()
        .filter(attribute -> random.nextBoolean())
        .forEach(attribute -> values.put(attribute.name(), value(attribute)));
    return new Description(values);
  }

  private Value value(Attribute attribute) {
    if (!attribute.kind().isRanged()) {
      return attribute.kind() == Kind.SET
          ? new Symbols(several(3, () -> symbol(attribute)))
          : Symbols.of(symbol(attribute));
    }
    double low = point(attribute);
    double high = point(attribute);
    return pick(
        List.of(
            Range.point(low),
            Range.atMost(low),
            Range.atLeast(low),
            Range.ALL,
            high > low ? Range.from(low, high) : Range.point(high),
            high > low ? new Range(low, false, high, true) : Range.ALL,
            high > low ? Range.below(high) : Range.ALL,
            high > low ? Range.above(low) : Range.ALL));
  }

  private String symbol(Attribute attribute) {
    return pick(
        attribute.kind() == Kind.YES_NO
            ? List.of("yes", "no")
            : attribute.levels().isEmpty() ? concepts : attribute.levels());
  }

  private double point(Attribute attribute) {
    return switch (attribute.kind()) {
      case ORDERED -> random.nextInt(attribute.levels().size());
      case DATE -> random.nextInt(-900_000, 4_000_000);
      default -> number();
    };
  }

  private double number() {
    return random.nextBoolean()
        ? random.nextInt(-9, 9999)
        : random.nextGaussian() * Math.pow(10, random.nextInt(-20, 20));
  }

  private Attribute of(Side side, Kind... kinds) {
    return pick(
        attributes.stream()
            .filter(
                attribute -> attribute.side() == side && List.of(kinds).contains(attribute.kind()))
            .toList());
  }

  private <T> List<T> several(int most, Supplier<T> next) {
    return Stream.generate(next).limit(random.nextInt(most + 1)).toList();
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
