package org.casewright.diagnosis.cases;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.diagnosis.cases.MatchingCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.cases.TopRows;
import org.junit.jupiter.api.Test;

class MatchingCasesTest {
  @Test
  void oneFindingGivesEachDiagnosisAboutItsShareOfTheCasesThatHaveIt() {
    for (int seed = 0; seed < 10; seed++) {
      Random random = new Random(seed);
      List<String> lines = new ArrayList<>();
      while (lines.size() < 2000) {
        int diagnosis = random.nextInt(4);
        lines.add(
            "x=v"
                + random.nextInt(1 + diagnosis)
                + " y=v"
                + random.nextInt(3)
                + " > D"
                + diagnosis);
      }
      String finding = "x=v" + random.nextInt(3);
      List<String> having = lines.stream().filter(line -> line.startsWith(finding)).toList();
      double[] shares =
          IntStream.range(0, 4)
              .mapToDouble(
                  diagnosis ->
                      having.stream().filter(line -> line.endsWith("D" + diagnosis)).count()
                          / (double) having.size())
              .toArray();
      MatchingCases matching =
          new Subquery(
                  Part.whole(ExampleClinics.cases(lines)),
                  ExampleClinics.findings(finding),
                  -1,
                  true)
              .matching();
      assertArrayEquals(shares, matching.chances(), 0.005);
      int[] sample = matching.sample(50);
      assertEquals(50, sample.length);
      assertEquals(
          50 * shares[3],
          Arrays.stream(sample).filter(row -> lines.get(row).endsWith("D3")).count(),
          1.3);
    }
  }

  @Test
  void theTopRowsAreThoseThatAStableSortPutsFirst() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      double[] scores = random.ints(30, -2, 6).asDoubleStream().toArray();
      int[] rows = IntStream.range(0, 30).filter(row -> random.nextBoolean()).toArray();
      int most = 1 + random.nextInt(20);
      assertArrayEquals(
          Arrays.stream(rows)
              .boxed()
              .sorted(Comparator.comparingDouble(row -> -scores[row]))
              .limit(most)
              .mapToInt(row -> row)
              .toArray(),
          TopRows.of(scores, rows, most));
    }
  }
}
