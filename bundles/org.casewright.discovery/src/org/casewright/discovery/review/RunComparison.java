package org.casewright.discovery.review;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.casewright.discovery.itemsets.ItemsetIndex;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Rule;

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

  /**
   * By row of the current table, the number of the saved row that accepts the very same rule,
   * counted from 1. A rule that was fitted anew has none.
   */
  public static List<OptionalInt> savedNumbers(ItemsetTable saved, ItemsetTable current) {
    Map<List<Object>, OptionalInt> numbers = new HashMap<>();
    for (int row = 0; row < saved.size(); row++) {
      numbers.putIfAbsent(content(saved, row), OptionalInt.of(row + 1));
    }
    return IntStream.range(0, current.size())
        .mapToObj(row -> numbers.getOrDefault(content(current, row), OptionalInt.empty()))
        .toList();
  }

  private static List<Object> content(ItemsetTable table, int row) {
    return List.of(table.key(row), table.foundRule(row).map(Rule::changes));
  }

  /** As in {@code 12 new, 3 gone}. */
  public String describe() {
    return Numbers.grouped(added.cardinality())
        + " new, "
        + Numbers.grouped(gone.cardinality())
        + " gone";
  }
}
