package org.casewright.discovery.mine;

import java.util.List;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;

/**
 * What a run has counted.
 *
 * @param itemsets with mirrors counted apart
 * @param notes as in a {@link MiningRun}
 */
public record RunCounts(
    int cases, long pairs, int properties, long itemsets, List<Diagnostic> notes) {

  public static RunCounts of(MiningRun run) {
    ItemsetTable table = run.table();
    return new RunCounts(
        run.cases(),
        table.pairs(),
        table.catalogue().properties().size(),
        table.count(),
        run.notes());
  }

  /** As in {@code 12 itemsets in 90 pairs of 10 cases with 7 properties}. */
  public String describe() {
    return Numbers.count(itemsets, "itemset")
        + " in "
        + Numbers.count(pairs, "pair")
        + " of "
        + Numbers.count(cases, "case")
        + " with "
        + Numbers.count(properties, "property", "properties");
  }
}
