package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Errors;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetTable;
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
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Side;

/**
 * Chooses a few hundred rows. No single support can: the one that admits a rare change of solution
 * floods the common ones. So all itemsets are taken from a high support, and below it rules are
 * found around the cases that are still answered wrongly.
 */
public final class AutoSupport {
  /** The code of the note that shuffled solutions give rows as good. */
  public static final String LIKE_CHANCE = "like-chance";

  private static final int ROWS = 250;
  private static final int LEAST_FREQUENT_ROWS = 25;

  private final NearPairMatches matches;
  private final Transactions transactions;
  private final Closure closure;
  private final Progress progress;
  private final Itemsets chosen = new Itemsets();
  private final Set<List<Integer>> seen = new HashSet<>();
  private final List<Diagnostic> notes = new ArrayList<>();
  private final ItemsetTable found;

  /**
   * @param given the domain's rules
   */
  public AutoSupport(NearPairMatches matches, List<Rule> given, Keep keep, Progress progress) {
    this.matches = matches;
    this.progress = progress;
    MiningInput input = matches.input();
    transactions = input.transactions();
    closure = new Closure(transactions, progress);
    progress.begin("Finding rules", 0);
    MinedRules finder = new MinedRules(input);
    List<Rule> rules = finder.find(input.cases(), matches.near().pairs(), given, progress);
    progress.begin("Choosing a support", 0);
    Optional<SupportLevel> complete =
        keep == Keep.CHANGING && changesOnlyNumbers(transactions.items().stream().toArray())
            ? Optional.empty()
            : addFrequent(Math.max(LEAST_FREQUENT_ROWS, ROWS - rules.size()), keep);
    SolutionChanges.of(input).stream()
        .filter(change -> !changesOnlyNumbers(change))
        .forEach(this::represent);
    found = new FoundRows(matches, closure, this::isNew).of(rules, progress);
    report(complete);
    // Where rules are given, those found tell only of what is left, which may well be noise.
    if (given.isEmpty()
        && (chosen.size() > 0 || !rules.isEmpty())
        && ShuffledSolutions.isLikeChance(rules, finder, matches, progress)) {
      notes.add(
          Diagnostic.note(
              LIKE_CHANCE,
              Place.NOWHERE,
              "The best rows are no better than those found with shuffled solutions, so take none of them for knowledge."));
    }
  }

  /** The rows that are read from their itemsets, not yet scored. */
  public Itemsets itemsets() {
    return chosen;
  }

  /** The rows of found rules. */
  public ItemsetTable found() {
    return found;
  }

  /** Tells the thresholds that were used. */
  public List<Diagnostic> notes() {
    return notes;
  }

  private Optional<SupportLevel> addFrequent(int rows, Keep keep) {
    Optional<SupportLevel> complete =
        new SupportLevels(transactions, keep)
            .lowestWithin(transactions.isSymmetric() ? 2L * rows : rows, progress)
            .filter(level -> level.itemsets() > 0);
    if (complete.isPresent()) {
      new Miner(transactions, complete.get().support().of(transactions.pairs()), keep)
          .list(
              batch -> {
                for (int index = 0; index < batch.size(); index++) {
                  add(new Closed(batch.items(index), batch.support(index)));
                }
              },
              progress.silent());
    }
    return complete;
  }

  /** That a number crosses a cut is no rule; found rules say by how much it rises or falls. */
  private boolean changesOnlyNumbers(int[] items) {
    Catalogue catalogue = matches.input().catalogue();
    return Arrays.stream(catalogue.changes(items, Side.SOLUTION))
        .allMatch(item -> Errors.isNumeric(catalogue.property(item).attribute()));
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
    if (isNew(itemset.items())) {
      chosen.add(itemset.items(), itemset.support());
    }
  }

  private boolean isNew(int[] items) {
    boolean isNew = seen.add(Arrays.stream(items).boxed().toList());
    if (transactions.isSymmetric()) {
      seen.add(Arrays.stream(Items.mirror(items)).boxed().toList());
    }
    return isNew;
  }

  private void report(Optional<SupportLevel> complete) {
    List<String> parts = new ArrayList<>();
    if (found.size() > 0) {
      parts.add(Numbers.count(found.size(), "rule") + " found where near cases answer wrongly");
    }
    long completeFrom =
        complete.map(level -> level.support().of(transactions.pairs())).orElse(Long.MAX_VALUE);
    complete.ifPresent(
        level ->
            parts.add(
                "every itemset from a support of "
                    + level.support()
                    + " ("
                    + Numbers.count(completeFrom, "pair")
                    + ")"));
    if (IntStream.range(0, chosen.size()).anyMatch(row -> chosen.support(row) < completeFrom)) {
      parts.add("the most frequent itemset of each rarer change of solution");
    }
    if (!parts.isEmpty()) {
      notes.add(
          Diagnostic.note(
              "auto-support", Place.NOWHERE, "Listed: " + String.join("; ", parts) + "."));
    }
  }
}
