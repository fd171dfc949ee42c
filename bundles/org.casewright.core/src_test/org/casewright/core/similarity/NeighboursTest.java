package org.casewright.core.similarity;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.core.RandomCases;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Compared;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class NeighboursTest {
  @Test
  void findsWhatComparingEveryCaseFinds() {
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      // A large base is sifted by bins first.
      int size = seed < 3 ? seed : seed % 10 == 0 ? 16_000 : random.nextInt(300);
      CaseBase cases = RandomCases.of(random, size);
      Neighbours neighbours = new Neighbours(cases);
      for (int trial = 0; trial < 8; trial++) {
        Description query = RandomCases.problem(random, cases.vocabulary(), trial == 0);
        int k = 1 + random.nextInt(12);
        List<Neighbour> all =
            IntStream.range(0, cases.size())
                .mapToObj(row -> new Neighbour(row, neighbours.similarity().between(row, query)))
                .sorted(Comparator.comparingDouble(Neighbour::similarity).reversed())
                .toList();
        double bar = all.size() < k ? 0 : all.get(k - 1).similarity();
        assertEquals(
            all.stream().filter(one -> one.similarity() >= bar).toList(),
            neighbours.nearest(query, k),
            "seed " + seed);
      }
    }
  }

  @Test
  void aSynonymChangesNoSimilarity() {
    Attribute tree = Attribute.of("tree", Kind.SYMBOL, Side.PROBLEM);
    Taxonomy taxonomy =
        new Taxonomy(
            Map.of(
                "oak",
                List.of("plant", "quercus"),
                "quercus",
                List.of("oak"),
                "elm",
                List.of("plant")),
            List.of());
    Measure measure =
        new Measure(tree, CaseBase.of(new Vocabulary(List.of(tree), taxonomy), List.of()));
    assertEquals(1.0 / 3, measure.between(Symbols.of("quercus"), Symbols.of("elm"), false));
  }

  @Test
  void weighsKnownAttributesAndScoresOneSidedOnesATenth() {
    Vocabulary vocabulary =
        new Vocabulary(
            List.of(
                Attribute.of("age", Kind.NUMBER, Side.PROBLEM)
                    .withWeight(2)
                    .withSimilarity(new LocalSimilarity.Linear(40)),
                Attribute.of("pain", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("fever", Kind.YES_NO, Side.PROBLEM)),
            Taxonomy.EMPTY);
    Similarity similarity =
        new Similarity(
            CaseBase.of(
                vocabulary,
                List.of(
                    new Case("concrete", false, Description.EMPTY.with("age", Range.point(40))),
                    new Case("general", true, Description.EMPTY.with("age", Range.from(45, 70))))));
    Description query =
        Description.EMPTY.with("age", Range.point(50)).with("pain", Symbols.of("mild"));
    assertEquals((2 * 0.75 + 0.1) / 3, similarity.between(0, query), 1e-9);
    assertEquals(1, similarity.between(1, query));

    Description partial = Description.EMPTY.with("pain", Symbols.of("mild"));
    Description whole = partial.with("age", Range.point(40));
    assertEquals(1, similarity.between(whole, false, partial, Map.of()));
    assertEquals(
        (2 * 0.1 + 1) / 3,
        new Similarity(similarity.cases(), Compared.KNOWN_TO_EITHER)
            .between(whole, false, partial, Map.of()),
        1e-9);
  }
}
