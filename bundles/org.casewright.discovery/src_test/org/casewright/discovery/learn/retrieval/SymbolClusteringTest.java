package org.casewright.discovery.learn.retrieval;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class SymbolClusteringTest {
  /** Names are paths in a tree, and those that share more of their path differ less. */
  @Test
  void differencesThatComeFromATreeAreKept() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      List<String> names =
          random
              .ints(1000, 1333)
              .distinct()
              .limit(3 + random.nextInt(30))
              .mapToObj(Integer::toString)
              .toList();
      double[][] differences = new double[names.size()][names.size()];
      for (int first = 0; first < names.size(); first++) {
        for (int second = 0; second < names.size(); second++) {
          int shared =
              Arrays.mismatch(names.get(first).toCharArray(), names.get(second).toCharArray());
          differences[first][second] = shared < 0 ? 0 : 1 - shared / 4.0;
        }
      }
      Attribute attribute =
          Attribute.of("a", Kind.SYMBOL, Side.PROBLEM)
              .withSimilarity(
                  SymbolClustering.summary(
                      names, random.ints(names.size(), 0, 50).toArray(), differences));
      Measure measure =
          new Measure(
              attribute,
              CaseBase.of(new Vocabulary(List.of(attribute), Taxonomy.EMPTY), List.of()));
      for (int first = 0; first < names.size(); first++) {
        for (int second = 0; second < names.size(); second++) {
          assertEquals(
              1 - differences[first][second],
              measure.between(Symbols.of(names.get(first)), Symbols.of(names.get(second)), false),
              "seed " + seed);
        }
      }
    }
  }
}
