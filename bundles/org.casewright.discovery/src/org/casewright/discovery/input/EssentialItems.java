package org.casewright.discovery.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.casewright.mining.Items;
import org.casewright.mining.Mark;
import org.casewright.runtime.BitSets;

/**
 * An itemset in two parts. A closed itemset lists all that its pairs share, and in a wide table
 * most of that just comes along with the few items that select the pairs.
 *
 * @param telling the changes, the solution's items, and enough others to select the same pairs
 * @param incidental the problem's kept items that all of those pairs hold anyway
 */
public record EssentialItems(int[] telling, int[] incidental) {
  /** So few kept attributes are read at a glance. */
  private static final int FEW = 4;

  /** The items of one attribute stay together. */
  public static EssentialItems of(int[] items, MiningInput input) {
    Set<String> telling = new HashSet<>();
    Set<String> all = new HashSet<>();
    for (int item : items) {
      all.add(attributeOf(item, input));
      if (Items.isChange(item) || input.transactions().isOfSolution(item)) {
        telling.add(attributeOf(item, input));
      }
    }
    if (all.size() - telling.size() <= FEW) {
      return new EssentialItems(items, new int[0]);
    }
    addNarrowing(items, telling, input);
    IntPredicate tells = item -> telling.contains(attributeOf(item, input));
    return new EssentialItems(
        Arrays.stream(items).filter(tells).toArray(),
        Arrays.stream(items).filter(tells.negate()).toArray());
  }

  /** Adds the attribute that rules out the most cases, until no other rules out any. */
  private static void addNarrowing(int[] items, Set<String> telling, MiningInput input) {
    BitSet sources = BitSets.all(input.cases().size());
    BitSet targets = BitSets.all(input.cases().size());
    List<Integer> open = new ArrayList<>();
    for (int item : items) {
      if (telling.contains(attributeOf(item, input))) {
        narrow(sources, holders(item, input), Items.mark(item) != Mark.GAINED);
        narrow(targets, holders(item, input), Items.mark(item) != Mark.LOST);
      } else {
        open.add(item);
      }
    }
    // A kept item asks the same of both sides.
    BitSet cases = sources;
    cases.or(targets);
    while (!open.isEmpty()) {
      int size = cases.cardinality();
      Map<Integer, Integer> left = new HashMap<>();
      open.forEach(item -> left.put(item, BitSets.and(cases, holders(item, input)).cardinality()));
      open.removeIf(item -> left.getOrDefault(item, size) == size);
      open.stream()
          .min(Comparator.comparingInt(item -> left.getOrDefault(item, size)))
          .ifPresent(
              item -> {
                telling.add(attributeOf(item, input));
                cases.and(holders(item, input));
              });
    }
  }

  private static void narrow(BitSet cases, BitSet holders, boolean having) {
    if (having) {
      cases.and(holders);
    } else {
      cases.andNot(holders);
    }
  }

  private static BitSet holders(int item, MiningInput input) {
    return input.transactions().holders().get(Items.property(item));
  }

  private static String attributeOf(int item, MiningInput input) {
    return input.catalogue().property(item).attribute().name();
  }
}
