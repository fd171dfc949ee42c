package org.casewright.mining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The reference: writes every pair out, and intersects the transactions. */
final class NaiveMiner {
  private NaiveMiner() {}

  /** Each non-empty closed itemset with its support. */
  static Map<BitSet, Long> closedItemsets(Transactions pairs) {
    List<BitSet> written = new ArrayList<>();
    for (int source = 0; source < pairs.cases(); source++) {
      for (int target = 0; target < pairs.cases(); target++) {
        if (pairs.keeps(source, target)) {
          written.add(bits(pairs.transaction(source, target)));
        }
      }
    }
    Set<BitSet> closed = new HashSet<>();
    for (BitSet transaction : new HashSet<>(written)) {
      for (BitSet earlier : List.copyOf(closed)) {
        closed.add(common(earlier, transaction));
      }
      closed.add(transaction);
    }
    closed.remove(new BitSet());
    Map<BitSet, Long> supports = new HashMap<>();
    for (BitSet itemset : closed) {
      supports.put(
          itemset, written.stream().filter(one -> common(one, itemset).equals(itemset)).count());
    }
    return supports;
  }

  static BitSet bits(int... members) {
    BitSet set = new BitSet();
    Arrays.stream(members).forEach(set::set);
    return set;
  }

  private static BitSet common(BitSet first, BitSet second) {
    BitSet both = (BitSet) first.clone();
    both.and(second);
    return both;
  }
}
