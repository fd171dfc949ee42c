package org.casewright.discovery.mine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.settings.MiningSettings.ItemsetFilter;
import org.casewright.domain.Domain;
import org.casewright.mining.Items;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;

/** The filter on itemsets. */
final class ItemsetSelection {
  private final ItemsetFilter filter;
  private final Catalogue catalogue;
  private final List<BitSet> mustChange = new ArrayList<>();

  ItemsetSelection(ItemsetFilter filter, MiningInput input) {
    this.filter = filter;
    catalogue = input.catalogue();
    for (String name : filter.changing()) {
      mustChange.add(catalogue.named(List.of(name), input.cases().vocabulary()));
    }
  }

  /** The part of the filter that needs no ranking. It treats an itemset and its mirror alike. */
  boolean admits(int[] items) {
    for (BitSet properties : mustChange) {
      if (Arrays.stream(items)
          .noneMatch(item -> Items.isChange(item) && properties.get(Items.property(item)))) {
        return false;
      }
    }
    return filter.mostChanges() == 0
        || Arrays.stream(catalogue.changes(items, Side.PROBLEM))
                .mapToObj(item -> catalogue.property(item).attribute().name())
                .distinct()
                .count()
            <= filter.mostChanges();
  }

  boolean admits(ItemsetScore score) {
    return filter.minConfidence() == 0 || score.confidence() >= filter.minConfidence();
  }

  ItemsetTable apply(ItemsetTable table, Domain domain, Progress progress) {
    if (filter.keepsAll()) {
      return table;
    }
    ItemsetTable kept =
        table.select(
            Arrays.stream(table.rows())
                .filter(row -> admits(table.score(row)))
                .filter(row -> admits(table.items(row)))
                .toArray());
    BitSet known = filter.hideKnown() ? KnownItemsets.among(kept, domain, progress) : new BitSet();
    return known.isEmpty()
        ? kept
        : kept.select(Arrays.stream(kept.rows()).filter(row -> !known.get(row)).toArray());
  }
}
