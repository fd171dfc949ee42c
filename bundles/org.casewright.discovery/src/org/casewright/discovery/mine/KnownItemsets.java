package org.casewright.discovery.mine;

import java.util.Arrays;
import java.util.BitSet;
import org.casewright.discovery.accept.KnownKnowledge;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.domain.Domain;
import org.casewright.runtime.Progress;

/** Tells the itemsets that add nothing to a domain's rules. */
public final class KnownItemsets {
  private KnownItemsets() {}

  /** The rows that a rule covers, in either of their readings. */
  public static BitSet among(ItemsetTable table, Domain domain, Progress progress) {
    KnownKnowledge known = new KnownKnowledge(domain);
    progress.begin("Comparing with the rules", table.size());
    return Arrays.stream(table.rows())
        .parallel()
        .filter(
            row -> {
              progress.checkCancelled();
              progress.advance(1);
              return table
                  .foundRule(row)
                  .map(known::covers)
                  .orElseGet(
                      () ->
                          table.readings(row).stream()
                              .anyMatch(items -> known.covers(table.catalogue().forRules(items))));
            })
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }
}
