package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.itemsets.RowSorter;
import org.casewright.mining.Items;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;

/**
 * The unfinished rule of each row of a run. They hold whatever rules are accepted.
 *
 * @param byRow those of the first rows, which are the rated ones
 */
record RowDrafts(ItemsetTable table, RuleDrafter drafter, Map<Integer, Optional<Rule>> byRow) {
  static RowDrafts ofFirst(int most, ItemsetTable table, RuleDrafter drafter, Progress progress) {
    int count = Math.min(table.size(), most);
    progress.begin("Measuring gains", count);
    Map<Integer, Optional<Rule>> byRow = new ConcurrentHashMap<>();
    IntStream.range(0, count)
        .parallel()
        .forEach(
            row -> {
              progress.checkCancelled();
              byRow.put(row, drafter.draft(table, row, progress).stream().findFirst());
              progress.advance(1);
            });
    return new RowDrafts(table, drafter, byRow);
  }

  /** The row's own, then the others that it can mean. */
  List<Rule> readings(int row, Progress progress) {
    return drafter.draft(table, row, progress);
  }

  Optional<Rule> of(int row, Progress progress) {
    Optional<Rule> known = byRow.get(row);
    return known != null ? known : readings(row, progress).stream().findFirst();
  }

  boolean leavesOpen(int row) {
    return table.foundRule(row).isEmpty()
        && drafter.leavesOpen(table.catalogue().forRules(table.items(row)));
  }

  /**
   * Whether the row's rule says more than the words of its itemset: a new value, or a condition
   * that all mined cases meet.
   */
  boolean saysMoreThanItemset(int row) {
    Catalogue catalogue = table.catalogue();
    int[] told =
        Arrays.stream(table.items(row))
            .filter(item -> !catalogue.universal().contains(Items.property(item)))
            .toArray();
    return leavesOpen(row)
        || table.foundRule(row).isEmpty()
            && drafter.restsOnUntold(
                catalogue.forRules(table.items(row)), catalogue.forRules(told));
  }

  /**
   * The rows whose rule a plainer row has too. An itemset that states its rule is the plainest,
   * since it is found again whatever rules are accepted. Then comes a found rule.
   */
  BitSet repeatedRows() {
    BitSet repeated = new BitSet();
    Map<Set<Change>, List<Rule>> byChanges = new HashMap<>();
    int[] rated = byRow.keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    for (int row :
        RowSorter.sort(
            rated, one -> table.foundRule(one).isPresent() ? 1 : leavesOpen(one) ? 2 : 0, false)) {
      of(row, Progress.NONE)
          .ifPresent(
              rule -> {
                List<Rule> alike =
                    byChanges.computeIfAbsent(Set.copyOf(rule.changes()), key -> new ArrayList<>());
                repeated.set(row, alike.stream().anyMatch(one -> drafter.sayTheSame(one, rule)));
                alike.add(rule);
              });
    }
    return repeated;
  }

  /** Empty unless the row is read from an itemset whose mirror means another rule. */
  Optional<Rule> mirror(int row, Progress progress) {
    return table.foundRule(row).isPresent() || !table.hasMirror(row)
        ? Optional.empty()
        : drafter
            .read(table.catalogue().forRules(Items.mirror(table.items(row))), progress)
            .stream()
            .findFirst()
            .filter(mirror -> !of(row, progress).equals(Optional.of(mirror)));
  }

  /** The table's scores, but that of its rule for a drafted row which leaves a value open. */
  List<ItemsetScore> scores(Function<Rule, ItemsetScore> scoring) {
    List<ItemsetScore> scores = new ArrayList<>(table.scores());
    Map<Rule, ItemsetScore> byRule = new ConcurrentHashMap<>();
    byRow.entrySet().parallelStream()
        .filter(entry -> entry.getValue().isPresent() && leavesOpen(entry.getKey()))
        .forEach(
            entry ->
                scores.set(
                    entry.getKey(),
                    byRule.computeIfAbsent(entry.getValue().orElseThrow(), scoring)));
    return scores;
  }

  /** For a table of just these rows, in this order and with these scores. */
  RowDrafts select(List<ItemsetScore> scores, int[] rows) {
    Map<Integer, Optional<Rule>> moved = new HashMap<>();
    for (int place = 0; place < rows.length; place++) {
      if (byRow.containsKey(rows[place])) {
        moved.put(place, of(rows[place], Progress.NONE));
      }
    }
    return new RowDrafts(table.withScores(scores).select(rows), drafter, moved);
  }
}
