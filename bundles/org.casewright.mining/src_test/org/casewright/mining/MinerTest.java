package org.casewright.mining;

import static org.casewright.mining.NaiveMiner.bits;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;

class MinerTest {
  @Test
  void aPairGivesTheTransactionOfThePaper() {
    // Problems {a, b, c} and {b, c, d}; solutions {A, B} and {B, C}.
    List<String> names = List.of("a", "b", "c", "d", "A", "B", "C");
    Transactions pairs =
        Transactions.of(
            2,
            List.of(bits(0), bits(0, 1), bits(0, 1), bits(1), bits(0), bits(0, 1), bits(1)),
            bits(4, 5, 6));

    int[] transaction = pairs.transaction(0, 1);

    assertEquals(
        List.of("a-", "b=", "c=", "d+", "A-", "B=", "C+"),
        Arrays.stream(transaction)
            .mapToObj(item -> names.get(Items.property(item)) + Items.mark(item).sign())
            .toList());
    assertEquals(
        Map.of(bits(transaction), 1L, bits(pairs.transaction(1, 0)), 1L),
        mined(new Miner(pairs, 1, Keep.CHANGING)));
  }

  @Test
  void agreesWithWrittenOutPairs() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      assertAgrees(table(random, seed % 10, random.nextInt(9)), random);
    }
  }

  @Test
  void agreesAcrossTheWordsOfItsBitSets() {
    for (int seed = 0; seed < 6; seed++) {
      Random random = new Random(seed);
      assertAgrees(table(random, 63 + seed, 4), random);
      assertAgrees(table(random, 5, 62 + 14 * seed), random);
    }
  }

  @Test
  void agreesOnGraphsOfPairsAndFilteredItems() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      Transactions all =
          seed % 50 == 0 ? table(random, 70, 4) : table(random, seed % 11, random.nextInt(8));
      BitSet items = new BitSet();
      for (int property = 0; property < all.holders().size(); property++) {
        items.set(
            Items.of(property, Mark.LOST),
            Items.of(property + 1, Mark.LOST),
            random.nextInt(5) > 0);
        items.set(Items.of(property, Mark.KEPT), random.nextInt(5) > 0);
      }
      assertAgrees(all.withItems(items), random);
      assertAgrees(
          all.withItems(items)
              .over(new PairGraph(all.cases(), source -> some(random, all.cases(), 0.3), false)),
          random);
      assertAgrees(
          all.over(SharedProperties.atLeast(1 + random.nextInt(3), all, Progress.NONE)), random);
    }
  }

  @Test
  void sharingCountsCommonProblemProperties() {
    Transactions all = table(new Random(1), 70, 24);
    for (int least = 1; least < 12; least++) {
      PairGraph graph = SharedProperties.atLeast(least, all, Progress.NONE);
      for (int source = 0; source < all.cases(); source++) {
        for (int target = 0; target < all.cases(); target++) {
          long common =
              Arrays.stream(all.transaction(source, target))
                  .filter(item -> !Items.isChange(item) && !all.isOfSolution(item))
                  .count();
          assertEquals(source != target && common >= least, graph.contains(source, target));
        }
      }
    }
  }

  @Test
  void mergingEqualCasesChangesNothing() {
    Transactions all = table(new Random(2), 4200, 8);
    BitSet everyCase = new BitSet();
    everyCase.set(0, all.cases());
    Transactions unmerged = all.over(new PairGraph(all.cases(), source -> everyCase, true));

    Map<BitSet, Long> merged = mined(new Miner(all, all.pairs() / 30, Keep.ALL));

    assertTrue(merged.size() > 20);
    assertEquals(mined(new Miner(unmerged, all.pairs() / 30, Keep.ALL)), merged);
  }

  @Test
  void theOrderDoesNotDependOnTheThreads() {
    Transactions pairs = table(new Random(3), 60, 18);
    List<BitSet> alone = List.copyOf(mined(new Miner(pairs, 12, Keep.ALL, 1)).keySet());

    assertTrue(alone.size() > 5000);
    assertEquals(alone, List.copyOf(mined(new Miner(pairs, 12, Keep.ALL, 5)).keySet()));
  }

  @Test
  void anEndlessSearchStopsAtItsLimitOrWhenCancelled() {
    Miner endless = new Miner(table(new Random(4), 300, 120), 1, Keep.ALL);
    AtomicBoolean cancelled = new AtomicBoolean();
    Progress progress =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return cancelled.get();
          }
        };

    assertEquals(1001, endless.count(1000, progress));
    assertThrows(
        CancellationException.class, () -> endless.list(batch -> cancelled.set(true), progress));
  }

  private static void assertAgrees(Transactions pairs, Random random) {
    Map<BitSet, Long> closed = NaiveMiner.closedItemsets(pairs);
    List<Long> supports = closed.values().stream().sorted().toList();
    long exact = supports.isEmpty() ? 2 : supports.get(random.nextInt(supports.size()));
    for (long minSupport : new long[] {1, exact, exact + 1}) {
      for (Keep keep : Keep.values()) {
        Map<BitSet, Long> expected = new HashMap<>(closed);
        expected
            .entrySet()
            .removeIf(
                itemset ->
                    itemset.getValue() < minSupport
                        || keep == Keep.CHANGING
                            && !pairs.isChanging(itemset.getKey().stream().toArray()));
        Miner miner = new Miner(pairs, minSupport, keep, 1 + random.nextInt(2));
        assertEquals(expected, mined(miner));
        assertEquals(expected.size(), miner.count(Progress.NONE));
      }
    }
    Closure closure = new Closure(pairs, Progress.NONE);
    closed.forEach(
        (itemset, support) -> {
          Closure.Closed again = closure.of(itemset.stream().toArray()).orElseThrow();
          assertEquals(itemset, bits(again.items()));
          assertEquals(support, again.support());
        });
  }

  private static Map<BitSet, Long> mined(Miner miner) {
    Map<BitSet, Long> found = new LinkedHashMap<>();
    long count =
        miner.list(
            batch -> {
              for (int index = 0; index < batch.size(); index++) {
                int[] items = batch.items(index);
                found.put(bits(items), batch.support(index));
                if (miner.transactions().isSymmetric()) {
                  found.put(bits(Items.mirror(items)), batch.support(index));
                }
              }
            },
            Progress.NONE);
    assertEquals(found.size(), count, "each itemset once");
    return found;
  }

  /**
   * With duplicate cases, constant and empty columns, and opposites that leave some cases unknown.
   */
  private static Transactions table(Random random, int cases, int properties) {
    List<BitSet> holders = new ArrayList<>();
    while (holders.size() < properties) {
      BitSet having = some(random, cases, random.nextInt(8) / 7.0);
      if (!holders.isEmpty() && random.nextInt(3) == 0) {
        having = some(random, cases, 0.9);
        having.andNot(holders.get(holders.size() - 1));
      }
      holders.add(having);
    }
    if (cases > 1 && random.nextBoolean()) {
      holders.forEach(having -> having.set(cases - 1, having.get(0)));
    }
    return Transactions.of(cases, holders, some(random, properties, 0.3));
  }

  private static BitSet some(Random random, int bound, double share) {
    return bits(IntStream.range(0, bound).filter(member -> random.nextDouble() < share).toArray());
  }
}
