package org.casewright.discovery.accept;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.casewright.checking.gain.Gain;
import org.casewright.discovery.itemsets.RowSorter;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/**
 * The ratings of a run's drafted rows against one state of the rules, and the order that they give.
 */
record RowRatings(Map<Integer, Rating> byRow) {
  static final RowRatings NONE = new RowRatings(Map.of());

  /** Under guided retrieval, so many of the best estimates are checked with the solver. */
  private static final int LEAST_CHECKED = 3;

  /** More are checked, up to so many, while they promise a gain and none has kept the promise. */
  private static final int MOST_CHECKED = 20;

  /**
   * @param isWanted the rows that are worth checking with the guided solver
   */
  static RowRatings of(RowDrafts drafts, RowRater rater, IntPredicate isWanted, Progress progress) {
    Map<Rule, Rating> byDraft = new ConcurrentHashMap<>();
    distinct(drafts, row -> true).parallelStream()
        .forEach(
            draft -> {
              progress.checkCancelled();
              byDraft.put(draft, rater.quickly(draft));
            });
    if (byDraft.values().stream().anyMatch(one -> one.standing() == Standing.ESTIMATED)) {
      checkBest(byDraft, distinct(drafts, isWanted), rater, progress);
    }
    Map<Integer, Rating> byRow = new HashMap<>();
    drafts
        .byRow()
        .forEach(
            (row, draft) ->
                byRow.put(row, draft.map(byDraft::get).orElse(Rating.without(Standing.NO_RULE))));
    return new RowRatings(byRow);
  }

  Rating of(int row) {
    Rating rating = byRow.get(row);
    return rating == null ? Rating.without(Standing.UNRATED) : rating;
  }

  /** By standing, then by sure gain, then as given. */
  int[] order(int[] rows) {
    int[] byGain =
        RowSorter.sort(
            rows, row -> of(row).standing() == Standing.NEUTRAL ? 0 : of(row).sure(), true);
    return RowSorter.sort(byGain, row -> of(row).standing().ordinal(), false);
  }

  /** Whether some row surely gains. */
  boolean hasGain() {
    return byRow.values().stream().anyMatch(rating -> rating.standing() == Standing.GAINS);
  }

  /** For a table of just these rows, in this order. */
  RowRatings select(int[] rows) {
    Map<Integer, Rating> moved = new HashMap<>();
    for (int place = 0; place < rows.length; place++) {
      if (byRow.containsKey(rows[place])) {
        moved.put(place, of(rows[place]));
      }
    }
    return new RowRatings(moved);
  }

  private static List<Rule> distinct(RowDrafts drafts, IntPredicate isWanted) {
    return drafts.byRow().keySet().stream()
        .sorted()
        .filter(isWanted::test)
        .flatMap(row -> drafts.of(row, Progress.NONE).stream())
        .distinct()
        .toList();
  }

  private static void checkBest(
      Map<Rule, Rating> byDraft, List<Rule> wanted, RowRater rater, Progress progress) {
    List<Rule> promising =
        wanted.stream()
            .map(draft -> Map.entry(draft, Objects.requireNonNull(byDraft.get(draft))))
            .filter(entry -> entry.getValue().standing() == Standing.ESTIMATED)
            .sorted(
                Comparator.<Map.Entry<Rule, Rating>>comparingDouble(
                        entry -> -Math.signum(entry.getValue().gain().orElseThrow().saved()))
                    .thenComparingDouble(entry -> -entry.getValue().sure()))
            .map(Map.Entry::getKey)
            .toList();
    boolean oneGains = false;
    boolean oneIsHarmless = false;
    for (int checked = 0; checked < promising.size(); checked++) {
      Rating estimate = Objects.requireNonNull(byDraft.get(promising.get(checked)));
      Gain promised = estimate.gain().orElseThrow();
      // No gain is sure that rests on one answer.
      boolean isHopeful = !oneGains && promised.saved() > promised.largest();
      // However long it takes, a row that may harm is never left at the top.
      if (oneIsHarmless && checked >= (isHopeful ? MOST_CHECKED : LEAST_CHECKED)) {
        return;
      }
      Rating exact = rater.exactly(promising.get(checked), progress);
      byDraft.put(promising.get(checked), exact);
      oneGains |= exact.standing() == Standing.GAINS;
      oneIsHarmless |= exact.standing() != Standing.HARMS;
    }
  }
}
