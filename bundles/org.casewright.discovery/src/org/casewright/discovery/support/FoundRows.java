package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.casewright.core.pairs.Pairs;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.itemsets.Catalogue;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.mining.Closure;
import org.casewright.mining.Itemsets;
import org.casewright.mining.Transactions;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.runtime.Progress;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Side;

/**
 * Makes rows of found rules. Each gets the closed itemset that its confirming near pairs share, so
 * that it can be searched, grouped and filtered like any other row.
 */
final class FoundRows {
  private static final int MOST_EXAMPLES = 40;

  private final NearPairMatches matches;
  private final Transactions transactions;
  private final Catalogue catalogue;
  private final CaseMatcher matcher;
  private final Closure closure;
  private final Predicate<int[]> isNew;

  /** A rule, how it does on the near pairs, and the transactions of some that confirm it. */
  private record Confirmed(Rule rule, ItemsetScore score, List<int[]> examples) {}

  /**
   * @param isNew whether no row has this itemset yet; from then on one has
   */
  FoundRows(NearPairMatches matches, Closure closure, Predicate<int[]> isNew) {
    this.matches = matches;
    this.closure = closure;
    this.isNew = isNew;
    transactions = matches.input().transactions();
    catalogue = matches.input().catalogue();
    matcher = matches.matcher();
  }

  /** A rule gets no row if no mined pair with a change in problem and solution confirms it. */
  ItemsetTable of(List<Rule> rules, Progress progress) {
    Itemsets itemsets = new Itemsets();
    List<ItemsetScore> scores = new ArrayList<>();
    Map<Integer, Rule> byRow = new HashMap<>();
    for (Confirmed found : rules.parallelStream().map(this::confirmed).toList()) {
      progress.checkCancelled();
      itemset(found)
          .flatMap(closure::of)
          .ifPresent(
              closed -> {
                byRow.put(itemsets.size(), found.rule());
                itemsets.add(closed.items(), closed.support());
                scores.add(found.score());
              });
    }
    return new ItemsetTable(
        catalogue, transactions.pairs(), transactions.isSymmetric(), itemsets, scores, byRow);
  }

  private Confirmed confirmed(Rule rule) {
    EvidencePairs reach = matcher.reach(rule);
    Pairs near = reach.examples(EvidencePairs.PairVerdict.CONFIRMS, matches.near().pairs());
    // An attribute can matter so much that near cases never differ in it.
    Pairs confirming =
        (near.size() > 0 ? near : reach.examples(EvidencePairs.PairVerdict.CONFIRMS, MOST_EXAMPLES))
            .where(transactions::keeps);
    return new Confirmed(
        rule,
        matches.score(rule),
        Arrays.stream(Sample.permutation(confirming.size()))
            .mapToObj(
                at -> transactions.transaction(confirming.sources()[at], confirming.targets()[at]))
            .limit(10L * MOST_EXAMPLES)
            .filter(transactions::isChanging)
            .limit(MOST_EXAMPLES)
            .toList());
  }

  /** Fewer pairs share more, which tells the itemset from that of an earlier row. */
  private Optional<int[]> itemset(Confirmed found) {
    Rule rule = found.rule();
    Set<String> causes = new HashSet<>();
    rule.changes().forEach(change -> Shift.by(change).ifPresent(causes::add));
    rule.conditions().stream()
        .filter(condition -> condition.subject() == Subject.SOURCE)
        .forEach(condition -> causes.add(condition.attribute()));
    Set<String> changed =
        rule.changes().stream().map(Change::attribute).collect(Collectors.toSet());
    List<int[]> examples =
        withCommonestChange(
            withCommonestChange(found.examples(), Side.PROBLEM, causes), Side.SOLUTION, changed);
    for (int count = examples.size(); count > 0; count /= 2) {
      int[] shared = shared(examples.subList(0, count));
      if (isNew.test(shared)) {
        return Optional.of(shared);
      }
    }
    return examples.isEmpty() ? Optional.empty() : Optional.of(shared(examples));
  }

  /** A change of one of the named attributes goes before any other. */
  private List<int[]> withCommonestChange(List<int[]> examples, Side side, Set<String> named) {
    Map<Integer, List<int[]>> byChange = new TreeMap<>();
    for (int[] example : examples) {
      for (int change : catalogue.changes(example, side)) {
        byChange.computeIfAbsent(change, first -> new ArrayList<>()).add(example);
      }
    }
    return byChange.entrySet().stream()
        .max(
            Comparator.<Map.Entry<Integer, List<int[]>>, Boolean>comparing(
                    entry -> named.contains(catalogue.property(entry.getKey()).attribute().name()))
                .thenComparingInt(entry -> entry.getValue().size()))
        .map(Map.Entry::getValue)
        .orElse(List.of());
  }

  private static int[] shared(List<int[]> examples) {
    return Arrays.stream(examples.get(0))
        .filter(item -> examples.stream().allMatch(one -> Arrays.binarySearch(one, item) >= 0))
        .toArray();
  }
}
