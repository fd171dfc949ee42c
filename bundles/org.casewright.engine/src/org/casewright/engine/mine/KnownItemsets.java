package org.casewright.engine.mine;

import java.util.Arrays;
import java.util.BitSet;
import org.casewright.core.Progress;
import org.casewright.engine.Domain;
import org.casewright.engine.accept.KnownKnowledge;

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
              return table.readings(row).stream()
                  .anyMatch(items -> known.covers(table.catalogue().forRules(items)));
            })
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }
}
