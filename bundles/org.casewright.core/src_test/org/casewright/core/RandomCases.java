package org.casewright.core;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Seeded case bases with every kind of attribute, unknown values, duplicates and general cases. */
public final class RandomCases {
  private static final List<String> SYMBOLS = List.of("oak", "elm", "fir", "tree", "moss");
  private static final Taxonomy TAXONOMY =
      new Taxonomy(
          Map.of(
              "oak", List.of("tree"), "elm", List.of("tree"), "fir", List.of("tree", "evergreen")),
          List.of());

  private RandomCases() {}

  public static CaseBase of(Random random, int size) {
    List<Attribute> attributes = new ArrayList<>();
    for (int i = random.nextInt(random.nextInt(8) == 0 ? 160 : 6); i >= 0; i--) {
      attributes.add(attribute(random, "a" + i));
    }
    Vocabulary vocabulary = new Vocabulary(attributes, TAXONOMY);
    boolean someGeneral = random.nextInt(3) == 0;
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      boolean general = someGeneral && random.nextInt(5) == 0;
      cases.add(new Case("c" + row, general, problem(random, vocabulary, general)));
    }
    return CaseBase.of(vocabulary, cases);
  }

  public static Description problem(Random random, Vocabulary vocabulary, boolean intervals) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Attribute attribute : vocabulary.attributes()) {
      if (random.nextInt(6) > 0) {
        values.put(attribute.name(), value(random, attribute.kind(), intervals));
      }
    }
    return new Description(values);
  }

  private static Attribute attribute(Random random, String name) {
    Kind kind =
        List.of(Kind.SYMBOL, Kind.SET, Kind.NUMBER, Kind.DATE, Kind.ORDERED).get(random.nextInt(5));
    Attribute attribute =
        Attribute.of(name, kind, Side.PROBLEM)
            .withLevels(SYMBOLS)
            .withWeight(random.nextInt(4) / 2.0)
            .withScoring(
                random.nextInt(5) > 0
                    ? Scoring.DEFAULT
                    : new Scoring(
                        random.nextInt(3) / 2.0, any(random, Scoring.Contribution.values())));
    return attribute.withSimilarity(
        switch (random.nextInt(6)) {
          case 2, 3 -> shaped(random, kind);
          case 0 -> new LocalSimilarity.Exact();
          case 1 ->
              kind == Kind.NUMBER || kind == Kind.DATE
                  ? new LocalSimilarity.Linear(3)
                  : new LocalSimilarity.PairTable(
                      List.of(new LocalSimilarity.PairSimilarity("oak", "moss", 0.9)));
          default -> LocalSimilarity.DEFAULT;
        });
  }

  /** Any similarity with a shape of its own that suits the kind. */
  public static LocalSimilarity shaped(Random random, Kind kind) {
    if (kind.isRanged()) {
      LocalSimilarity shape =
          random.nextBoolean()
              ? curve(random, false)
              : new LocalSimilarity.TwoSided(falloff(random), falloff(random));
      return switch (random.nextInt(5)) {
        case 0 -> new LocalSimilarity.Cyclic(2 + random.nextInt(12), LocalSimilarity.DEFAULT);
        case 1 -> new LocalSimilarity.Cyclic(2 + random.nextInt(12), shape);
        case 2 -> kind == Kind.NUMBER ? curve(random, true) : shape;
        case 3 ->
            kind == Kind.ORDERED
                ? shape
                : new LocalSimilarity.TwoSided(
                    falloff(random),
                    falloff(random),
                    kind == Kind.DATE ? DifferenceUnit.MONTHS : DifferenceUnit.PERCENT);
        default -> shape;
      };
    }
    List<SymbolNode> leaves = SYMBOLS.stream().map(SymbolNode::leaf).toList();
    SymbolNode trees = new SymbolNode(Optional.of("tree"), 0.6, leaves.subList(0, 2));
    LocalSimilarity stated =
        random.nextBoolean()
            ? new LocalSimilarity.SymbolTree(
                new SymbolNode(Optional.empty(), 0.2, List.of(trees, leaves.get(2))),
                any(random, LocalSimilarity.InnerValue.values()),
                any(random, LocalSimilarity.InnerValue.values()))
            : new LocalSimilarity.PairTable(
                List.of(
                    new LocalSimilarity.PairSimilarity("oak", "moss", 0.9, true),
                    new LocalSimilarity.PairSimilarity("oak", "oak", 0.5)));
    return kind == Kind.SYMBOL
        ? stated
        : new LocalSimilarity.MemberCover(
            any(random, LocalSimilarity.CoveredSet.values()),
            any(random, LocalSimilarity.MemberTotal.values()),
            any(random, LocalSimilarity.PartnerUse.values()),
            random.nextBoolean() ? stated : LocalSimilarity.DEFAULT);
  }

  private static LocalSimilarity curve(Random random, boolean ratio) {
    return new LocalSimilarity.PointCurve(
        random
            .ints(1 + random.nextInt(5), -8, 9)
            .distinct()
            .sorted()
            .mapToObj(
                at ->
                    new LocalSimilarity.ScorePoint(
                        ratio ? at / 4.0 : at, Math.abs(at * 7 % 5) / 4.0))
            .toList(),
        ratio);
  }

  private static Falloff falloff(Random random) {
    double size = 1 + random.nextInt(6);
    return any(
        random,
        new Falloff[] {
          new Falloff.PowerFall(size, 2),
          new Falloff.StepFall(size),
          new Falloff.SmoothFall(size, 0.5),
          new Falloff.ConstantFall(size / 6)
        });
  }

  private static <T> T any(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static Value value(Random random, Kind kind, boolean intervals) {
    if (kind == Kind.SET) {
      return new Symbols(SYMBOLS.stream().filter(symbol -> random.nextInt(3) == 0).toList());
    }
    if (kind == Kind.SYMBOL) {
      return Symbols.of(SYMBOLS.get(random.nextInt(SYMBOLS.size())));
    }
    double point =
        kind == Kind.NUMBER ? random.nextInt(80) / 4.0 - 5 : random.nextInt(SYMBOLS.size());
    return intervals && random.nextBoolean() ? Range.from(point, point + 2) : Range.point(point);
  }
}
