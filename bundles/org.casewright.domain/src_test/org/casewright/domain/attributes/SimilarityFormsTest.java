package org.casewright.domain.attributes;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.PairTable;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class SimilarityFormsTest {
  private static final Attribute SIZE = Attribute.of("size", Kind.NUMBER, Side.PROBLEM);
  private static final Attribute PAINT = Attribute.of("paint", Kind.SYMBOL, Side.PROBLEM);
  private static final List<String> PAINTS = List.of("ruby", "rust", "red", "navy", "sky", "white");
  private static final CaseBase CASES =
      new CaseBase(
          new Vocabulary(
              List.of(SIZE, PAINT),
              new Taxonomy(
                  Map.of(
                      "ruby", List.of("red"),
                      "rust", List.of("red"),
                      "navy", List.of("blue"),
                      "sky", List.of("blue")),
                  List.of())),
          PAINTS,
          List.of(
              new NumberColumn(new double[] {0, 4, 8, 12, 16, 20}),
              new SymbolColumn(
                  new int[] {0, 1, 2, 3, 4, 5}, PAINTS.stream().map(Symbols::of).toList())),
          new BitSet());

  @Test
  void anEditedCurveScoresAsItsPointsSayAndIsReadBack() {
    Random random = new Random(3);
    SimilarityCurve curve = SimilarityCurve.of(SIZE, CASES).orElseThrow();
    assertEquals(new LocalSimilarity.Linear(20), curve.similarity());
    for (int step = 0; step < 500; step++) {
      int index = random.nextInt(curve.points().size());
      double at = random.nextInt(41) - 20;
      double score = random.nextInt(3) / 2.0;
      curve =
          switch (random.nextInt(5)) {
            case 0 -> curve.with(at, score);
            case 1 -> curve.moved(index, at, score);
            case 2 -> curve.withTwoSides(random.nextBoolean());
            default -> curve.without(index);
          };
      Attribute edited = SIZE.withSimilarity(curve.similarity());
      Measure measure = new Measure(edited, CASES);
      for (ScorePoint point : curve.points()) {
        assertEquals(point.similarity(), measure.ofNumbers(point.at(), 0), 1e-12);
        assertTrue(curve.twoSided() || point.similarity() == measure.ofNumbers(0, point.at()));
      }
      assertEquals(
          curve, SimilarityCurve.of(edited, CASES).orElseThrow().withTwoSides(curve.twoSided()));
    }
  }

  @Test
  void aShapeThatPointsCannotHoldIsLeftToTheText() {
    Falloff smooth = new Falloff.SmoothFall(10, 2);
    Attribute attribute = SIZE.withSimilarity(LocalSimilarity.TwoSided.of(smooth, smooth));
    assertEquals(SimilarityForm.WRITTEN, SimilarityForm.of(attribute, CASES));
    Falloff even = new Falloff.PowerFall(20, 1);
    Falloff lower = new Falloff.PowerFall(20, 1, 0.8);
    for (LocalSimilarity other :
        List.of(
            new LocalSimilarity.TwoSided(even, even, DifferenceUnit.PERCENT),
            LocalSimilarity.TwoSided.of(even, lower),
            new LocalSimilarity.PointCurve(List.of(new ScorePoint(2, 0)), true))) {
      assertEquals(SimilarityForm.WRITTEN, SimilarityForm.of(SIZE.withSimilarity(other), CASES));
    }
    Attribute drawn = SIZE.withSimilarity(SimilarityForm.CURVE.startingFrom(attribute, CASES));
    assertEquals(0.5, new Measure(drawn, CASES).ofNumbers(10, 0));
  }

  @Test
  void aCellOfTheMatrixChangesAloneOrWithItsMirror() {
    Random random = new Random(5);
    SimilarityMatrix usual = new SimilarityMatrix(PAINT, CASES);
    SimilarityMatrix matrix =
        new SimilarityMatrix(PAINT.withSimilarity(new PairTable(List.of())), CASES);
    Map<List<String>, OptionalDouble> wanted = new HashMap<>();
    for (int step = 0; step < 300; step++) {
      String source = PAINTS.get(random.nextInt(3));
      String query = PAINTS.get(random.nextInt(3));
      OptionalDouble score =
          random.nextInt(4) == 0
              ? OptionalDouble.empty()
              : OptionalDouble.of(random.nextInt(3) / 2.0);
      boolean directed = random.nextBoolean();
      matrix = matrix.with(source, query, score, directed);
      wanted.put(List.of(source, query), score);
      if (!directed) {
        wanted.put(List.of(query, source), score);
      }
      for (Map.Entry<List<String>, OptionalDouble> cell : wanted.entrySet()) {
        List<String> pair = cell.getKey();
        assertEquals(
            cell.getValue().orElse(usual.score(pair.get(0), pair.get(1))),
            matrix.score(pair.get(0), pair.get(1)));
      }
    }
  }

  @Test
  void aTreeStartsFromTheConceptsAndNeverLosesAValue() {
    Set<String> symbols = new LinkedHashSet<>(PAINTS);
    SimilarityTree tree = new SimilarityTree(SimilarityTree.of(PAINT, CASES, symbols), symbols);
    assertEquals(
        List.of("red", "ruby", "rust", "blue", "navy", "sky", "white"),
        tree.rows().get(0).names().toList());
    assertEquals(0.33, tree.rows().get(1).node().similarity());
    SimilarityTree grouped = tree.grouped(Set.of(2, 7));
    assertEquals(
        0.5,
        new SimilarityMatrix(PAINT.withSimilarity(grouped.similarity()), CASES)
            .score("ruby", "white"));
    Random random = new Random(9);
    for (int step = 0; step < 500; step++) {
      List<SimilarityTree.SymbolRow> rows = tree.rows();
      Set<Integer> chosen = random.ints(3, 0, rows.size()).boxed().collect(Collectors.toSet());
      int[] groups =
          IntStream.range(0, rows.size()).filter(row -> rows.get(row).isGroup()).toArray();
      int group = groups[random.nextInt(groups.length)];
      tree =
          switch (random.nextInt(4)) {
            case 0 -> tree.grouped(chosen);
            case 1 -> tree.moved(chosen, group);
            case 2 -> tree.named(group, Optional.of("group" + step));
            default -> tree.ungrouped(group);
          };
      assertEquals(
          PAINTS.stream().sorted().toList(),
          tree.rows().get(0).names().filter(symbols::contains).sorted().toList());
      assertTrue(
          tree.rows().stream()
              .allMatch(row -> row.isGroup() || symbols.contains(row.node().name().orElseThrow())));
    }
  }
}
