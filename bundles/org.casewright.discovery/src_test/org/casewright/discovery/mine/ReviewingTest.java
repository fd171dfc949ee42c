package org.casewright.discovery.mine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.discovery.evidence.PairSet;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.itemsets.RowSorter;
import org.casewright.discovery.review.ExamplePairs;
import org.casewright.discovery.review.ItemsetHierarchy;
import org.casewright.discovery.review.RowFilter;
import org.casewright.discovery.review.RowGroup;
import org.casewright.discovery.review.RowGroups;
import org.casewright.discovery.review.RunComparison;
import org.casewright.mining.Items;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;

class ReviewingTest {
  private static final MiningPipeline PIPELINE =
      new MiningPipeline(Gardens.of(60, 4, Gardens.CARE), Gardens.at("3%"));
  private static final ItemsetTable TABLE = PIPELINE.run(Progress.NONE).table();

  @Test
  void sortingIsStableAndPutsUnknownFiguresLast() {
    Random random = new Random(1);
    double[] figures =
        random
            .doubles(500)
            .map(value -> value < 0.1 ? Double.NaN : Math.floor(value * 40) - 20.5)
            .toArray();
    int[] rows = IntStream.range(0, 500).map(row -> row * 7 % 500).toArray();
    for (int sign : new int[] {1, -1}) {
      assertArrayEquals(
          Arrays.stream(rows)
              .boxed()
              .sorted(Comparator.comparingDouble(row -> sign * figures[row]))
              .mapToInt(row -> row)
              .toArray(),
          RowSorter.sort(rows, row -> figures[row], sign < 0));
    }
  }

  @Test
  void pairsOfOneRunCountOnce() {
    Random random = new Random(2);
    for (int round = 0; round < 200; round++) {
      long pairs = random.nextLong() & random.nextLong();
      long ends = random.nextLong() & random.nextLong() | Long.MIN_VALUE;
      long runs =
          IntStream.range(0, Long.SIZE)
              .filter(pair -> (pairs >>> pair & 1) != 0)
              .map(pair -> Long.bitCount(ends >>> pair))
              .distinct()
              .count();
      assertEquals(runs, PairSet.all(Long.SIZE).runsIn(new long[] {pairs}, new long[] {ends}));
    }
  }

  @Test
  void aSearchLooksAtEveryItem() {
    int[] found = RowFilter.searching("KIND = shrub !soil").apply(TABLE, TABLE.rows());

    assertTrue(found.length > 0);
    assertArrayEquals(
        Arrays.stream(TABLE.rows())
            .filter(
                row -> {
                  String full = TABLE.wording().fullSentence(TABLE.items(row));
                  return full.contains("kind = shrub") && !full.contains("soil");
                })
            .toArray(),
        found);
  }

  @Test
  void theHierarchyLinksEachRowToItsNearestSpecializations() {
    ItemsetHierarchy hierarchy = new ItemsetHierarchy(TABLE, TABLE.rows());

    assertArrayEquals(mostGeneral(TABLE.rows()), hierarchy.roots(Progress.NONE));
    for (int row : TABLE.rows()) {
      int[] below = Arrays.stream(TABLE.rows()).filter(other -> isBelow(other, row)).toArray();
      assertArrayEquals(mostGeneral(below), hierarchy.children(row, Progress.NONE));
      assertEquals(below.length > 0, hierarchy.hasChildren(row));
    }
  }

  @Test
  void themesFollowTheSolutionAndTheOntology() {
    List<RowGroup> changes = RowGroups.bySolutionChange(TABLE, TABLE.rows());
    RowGroup kinds =
        RowGroups.byBranch(TABLE, TABLE.rows()).stream()
            .filter(theme -> theme.title().equals("kind"))
            .findFirst()
            .orElseThrow();

    assertEquals(TABLE.size(), changes.stream().mapToInt(theme -> theme.rows().length).sum());
    assertTrue(changes.stream().map(RowGroup::title).toList().contains("gains stake"));
    assertEquals(List.of("kind = plant"), kinds.children().stream().map(RowGroup::title).toList());
    assertEquals(
        List.of("kind = fern", "kind = shrub"),
        kinds.children().get(0).children().stream().map(RowGroup::title).toList());
  }

  @Test
  void witnessesAreThePairsThatTheScoreCounts() {
    for (int row : TABLE.rows()) {
      ExamplePairs witnesses = ExamplePairs.of(PIPELINE, TABLE, row, Progress.NONE);
      ItemsetScore score = TABLE.score(row);
      assertEquals(score.fired() > 0, witnesses.near());
      if (witnesses.near()) {
        assertEquals(
            List.of(score.confirmed(), score.fired() - score.confirmed()),
            List.of(witnesses.confirming().size(), witnesses.contradicting().size()));
      }
      for (int pair = 0; pair < witnesses.confirming().size(); pair++) {
        assertTrue(
            Items.containsAll(
                PIPELINE
                    .pairs(Progress.NONE)
                    .transactions()
                    .transaction(
                        witnesses.confirming().sources()[pair],
                        witnesses.confirming().targets()[pair]),
                TABLE.items(row)));
      }
    }
  }

  @Test
  void aComparisonTellsWhatIsNewAndWhatIsGone() {
    ItemsetTable later =
        Gardens.mine(Gardens.of(70, 4, Gardens.CARE), PIPELINE.run(Progress.NONE).settings())
            .table();
    Set<String> before = Gardens.keys(TABLE);
    Set<String> now = Gardens.keys(later);

    RunComparison comparison = RunComparison.of(TABLE, later);

    assertTrue(!comparison.gone().isEmpty() && comparison.gone().cardinality() < TABLE.size());
    assertArrayEquals(
        Arrays.stream(later.rows())
            .filter(row -> !before.contains(later.keys(row).get(0)))
            .toArray(),
        comparison.added().stream().toArray());
    assertArrayEquals(
        Arrays.stream(TABLE.rows()).filter(row -> !now.contains(TABLE.keys(row).get(0))).toArray(),
        comparison.gone().stream().toArray());
  }

  private static int[] mostGeneral(int[] rows) {
    return Arrays.stream(rows)
        .filter(row -> Arrays.stream(rows).noneMatch(other -> isBelow(row, other)))
        .toArray();
  }

  private static boolean isBelow(int specific, int general) {
    return specific != general
        && TABLE.readings(general).stream()
            .anyMatch(items -> Items.containsAll(TABLE.items(specific), items));
  }
}
