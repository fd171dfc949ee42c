package org.casewright.engine.mine;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Set;
import org.casewright.core.Progress;
import org.casewright.engine.Domain;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.logic.Footprint;
import org.casewright.rules.logic.Regions;

/** Tells the itemsets that add nothing to a domain's rules. */
public final class KnownItemsets {
  private KnownItemsets() {}

  /** The rows that a rule covers, in either of their readings. */
  public static BitSet among(ItemsetTable table, Domain domain, Progress progress) {
    Regions logic = new Regions(domain.cases());
    ItemsetReader reader = new ItemsetReader(logic);
    progress.begin("Comparing with the rules", table.size());
    return Arrays.stream(table.rows())
        .parallel()
        .filter(
            row -> {
              progress.checkCancelled();
              progress.advance(1);
              return table.readings(row).stream()
                  .map(items -> reader.read(table.catalogue().forRules(items)).rule())
                  .anyMatch(
                      rule ->
                          domain.knowledge().rules().stream()
                              .anyMatch(
                                  known ->
                                      Set.copyOf(known.changes()).equals(Set.copyOf(rule.changes()))
                                          && Footprint.of(rule, logic)
                                              .implies(Footprint.of(known, logic))));
            })
        .collect(BitSet::new, BitSet::set, BitSet::or);
  }
}
