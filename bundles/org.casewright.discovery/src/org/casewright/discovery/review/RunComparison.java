package org.casewright.discovery.review;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.casewright.discovery.itemsets.ItemsetIndex;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.runtime.Numbers;

/**
 * What mining again has changed.
 *
 * @param added rows of the current table that the previous one lacked
 * @param gone rows of the previous table that the current one lacks
 */
public record RunComparison(BitSet added, BitSet gone) {

  public static RunComparison of(ItemsetTable previous, ItemsetTable current) {
    ItemsetIndex before = new ItemsetIndex(previous);
    ItemsetIndex now = new ItemsetIndex(current);
    return new RunComparison(now.missingFrom(before), before.missingFrom(now));
  }

  /** Whether each row of the current table has the number that it has in the previous one. */
  public static boolean keepsNumbers(ItemsetTable previous, ItemsetTable current) {
    return current.size() <= previous.size()
        && IntStream.range(0, current.size())
            .allMatch(row -> current.key(row).equals(previous.key(row)));
  }

  /** As in {@code 12 new, 3 gone}. */
  public String describe() {
    return Numbers.grouped(added.cardinality())
        + " new, "
        + Numbers.grouped(gone.cardinality())
        + " gone";
  }
}
