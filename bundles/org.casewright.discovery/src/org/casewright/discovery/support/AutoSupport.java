package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.support.SupportLevels.SupportLevel;
import org.casewright.mining.Closure;
import org.casewright.mining.Closure.Closed;
import org.casewright.mining.Items;
import org.casewright.mining.Itemsets;
import org.casewright.mining.Keep;
import org.casewright.mining.Miner;
import org.casewright.mining.Transactions;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;

/**
 * Chooses a few hundred closed itemsets. No single support can: the one that admits a rare change
 * of solution floods the common ones. So all itemsets are taken from a high support, and below it
 * each change gets those that explain it best.
 */
public final class AutoSupport {
  private static final int ROWS = 250;
  private static final int MOST_EXPLANATIONS = 300;
  private static final int LEAST_FREQUENT_ROWS = 25;

  private final NearPairMatches matches;
  private final Transactions transactions;
  private final Closure closure;
  private final Progress progress;
  private final Itemsets chosen = new Itemsets();
  private final Set<List<Integer>> seen = new HashSet<>();
  private final List<Diagnostic> notes = new ArrayList<>();

  public AutoSupport(NearPairMatches matches, Keep keep, Progress progress) {
    this.matches = matches;
    this.progress = progress;
    transactions = matches.input().transactions();
    closure = new Closure(transactions, progress);
    SolutionChanges changes = new SolutionChanges(matches.input());
    explain(changes.among(matches.near().pairs()));
    progress.begin("Choosing a support", 0);
    int rows = Math.max(LEAST_FREQUENT_ROWS, ROWS - chosen.size());
    Optional<SupportLevel> complete =
        new SupportLevels(transactions, keep)
            .lowestWithin(transactions.isSymmetric() ? 2L * rows : rows, progress)
            .filter(level -> level.itemsets() > 0);
    long completeFrom =
        complete.map(level -> level.support().of(transactions.pairs())).orElse(Long.MAX_VALUE);
    new Miner(transactions, completeFrom, keep)
        .list(
            batch -> {
              for (int index = 0; index < batch.size(); index++) {
                add(new Closed(batch.items(index), batch.support(index)));
              }
            },
            progress.silent());
    changes.possible().forEach(this::represent);
    report(complete, completeFrom);
  }

  public Itemsets itemsets() {
    return chosen;
  }

  /** Tells the thresholds that were used. */
  public List<Diagnostic> notes() {
    return notes;
  }

  /**
   * Shares the rows out by the root of each change's evidence, so that rare changes get several.
   */
  private void explain(List<int[]> changes) {
    progress.begin("Explaining changes", changes.size());
    List<ChangeSearch> searches =
        changes.parallelStream().map(change -> new ChangeSearch(matches, change)).toList();
    double weights = searches.stream().mapToDouble(search -> Math.sqrt(search.evidence())).sum();
    List<List<int[]>> explanations =
        searches.parallelStream()
            .map(
                search -> {
                  progress.advance(1);
                  return search.explanations(
                      Math.max(
                          1, (int) (MOST_EXPLANATIONS * Math.sqrt(search.evidence()) / weights)),
                      progress);
                })
            .toList();
    for (List<int[]> ofOneChange : explanations) {
      progress.checkCancelled();
      ofOneChange.forEach(items -> closure.of(items).ifPresent(this::add));
    }
  }

  /** Gives a change that has no row yet its most frequent changing itemset. */
  private void represent(int[] change) {
    progress.checkCancelled();
    int[] mirror = transactions.isSymmetric() ? Items.mirror(change) : change;
    for (int index = 0; index < chosen.size(); index++) {
      int[] items = chosen.items(index);
      if ((Items.containsAll(items, change) || Items.containsAll(items, mirror))
          && transactions.isChanging(items)) {
        return;
      }
    }
    closure.mostFrequentChanging(change).ifPresent(this::add);
  }

  private void add(Closed itemset) {
    if (seen.add(Arrays.stream(itemset.items()).boxed().toList())) {
      chosen.add(itemset.items(), itemset.support());
    }
    if (transactions.isSymmetric()) {
      seen.add(Arrays.stream(Items.mirror(itemset.items())).boxed().toList());
    }
  }

  private void report(Optional<SupportLevel> complete, long completeFrom) {
    long lowest =
        IntStream.range(0, chosen.size()).mapToLong(chosen::support).min().orElse(completeFrom);
    List<String> parts = new ArrayList<>();
    complete.ifPresent(
        level ->
            parts.add(
                "every itemset from a support of "
                    + level.support()
                    + " ("
                    + Numbers.count(completeFrom, "pair")
                    + ")"));
    if (lowest < completeFrom) {
      parts.add(
          "for each change of solution, those that explain it best, down to "
              + Numbers.percent((double) lowest / transactions.pairs())
              + " ("
              + Numbers.count(lowest, "pair")
              + ")");
    }
    if (!parts.isEmpty()) {
      notes.add(
          Diagnostic.note(
              "auto-support", Place.NOWHERE, "Listed: " + String.join("; and, ", parts) + "."));
    }
  }
}
