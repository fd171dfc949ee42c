package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.discovery.evidence.ItemsetScorer;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.evidence.PairSet;
import org.casewright.mining.Items;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Progress;

/**
 * Looks for the problem items that best explain one change of solution on near pairs. Each
 * explanation is grown to be confirmed by pairs that the ones before it have left unexplained.
 */
final class ChangeSearch {
  private static final int BEAM = 3;
  private static final int MOST_ITEMS = 6;

  /** An item must raise the merit by this much to be worth reading. */
  private static final double LEAST_GAIN = 0.005;

  /**
   * @param against the pairs on which it fires without being confirmed
   * @param fresh the pairs that confirm it and are not yet explained
   */
  private record Draft(int[] items, PairSet fresh, PairSet against, double merit) {}

  /** A draft with one more item, and the numbers of targets for and against it. */
  private record Option(Draft draft, int item, int fresh, int against, double merit) {}

  private final NearPairMatches matches;
  private final int[] change;
  private final PairSet confirming;
  private final PairSet contradicting;
  private final int[] problemItems;

  ChangeSearch(NearPairMatches matches, int[] change) {
    this.matches = matches;
    this.change = change;
    PairSet applicable = matches.firing(matches.all(), change);
    PairSet shown = matches.confirming(applicable, change);
    confirming = shown.and(matches.mined());
    contradicting = applicable.andNot(shown);
    Transactions transactions = matches.input().transactions();
    problemItems =
        transactions.items().stream()
            .filter(
                item -> !transactions.isOfSolution(item) && matches.targets(confirming, item) > 0)
            .toArray();
  }

  /** The number of near pairs that show the change. */
  int evidence() {
    return confirming.size();
  }

  /** At most so many itemsets, not yet closed. One target is evidence enough for the first only. */
  List<int[]> explanations(int most, Progress progress) {
    List<int[]> found = new ArrayList<>();
    PairSet unexplained = confirming;
    while (found.size() < most) {
      progress.checkCancelled();
      Optional<Draft> best = grow(unexplained, 2);
      if (best.isEmpty() && found.isEmpty()) {
        best = grow(unexplained, 1);
      }
      if (best.isEmpty() || !found.isEmpty() && !beatsBaseRate(best.get())) {
        break;
      }
      found.add(best.get().items());
      unexplained = unexplained.andNot(best.get().fresh());
    }
    return found;
  }

  private boolean beatsBaseRate(Draft draft) {
    return (long) draft.fresh().size() * contradicting.size()
        >= (long) draft.against().size() * confirming.size();
  }

  private Optional<Draft> grow(PairSet unexplained, int leastTargets) {
    List<Draft> beam = List.of(new Draft(change, unexplained, contradicting, -1));
    Optional<Draft> best = Optional.empty();
    for (int added = 0; added < MOST_ITEMS && !beam.isEmpty(); added++) {
      List<Option> options = new ArrayList<>();
      for (Draft draft : beam) {
        addOptions(draft, added == 0, leastTargets, options);
      }
      beam = bestOf(options);
      if (!beam.isEmpty()
          && (best.isEmpty() || beam.get(0).merit() > best.get().merit() + LEAST_GAIN)) {
        best = Optional.of(beam.get(0));
      }
    }
    return best;
  }

  private void addOptions(Draft draft, boolean mustChange, int leastTargets, List<Option> options) {
    for (int item : problemItems) {
      int fresh = mustChange && !Items.isChange(item) ? 0 : matches.targets(draft.fresh(), item);
      if (fresh >= leastTargets && ItemsetScorer.surely(fresh, fresh) > draft.merit()) {
        int against = matches.targets(draft.against(), item);
        double merit = ItemsetScorer.surely(fresh, fresh + against);
        if (merit > draft.merit()) {
          options.add(new Option(draft, item, fresh, against, merit));
        }
      }
    }
  }

  /** Options with the same counts are nearly always the same pairs, reached another way. */
  private List<Draft> bestOf(List<Option> options) {
    options.sort((first, second) -> Double.compare(second.merit(), first.merit()));
    List<Draft> beam = new ArrayList<>();
    for (int at = 0; at < options.size() && beam.size() < BEAM; at++) {
      Option option = options.get(at);
      if (at == 0
          || option.fresh() != options.get(at - 1).fresh()
          || option.against() != options.get(at - 1).against()) {
        Draft draft = option.draft();
        int[] items = Arrays.copyOf(draft.items(), draft.items().length + 1);
        items[items.length - 1] = option.item();
        long[] fires = matches.fires(option.item());
        beam.add(
            new Draft(items, draft.fresh().and(fires), draft.against().and(fires), option.merit()));
      }
    }
    return beam;
  }
}
