package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.input.MiningInput;
import org.casewright.mining.Items;
import org.casewright.mining.Mark;
import org.casewright.mining.Transactions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;

/** The changes of solution that a default run must represent, each as the items that make it up. */
final class SolutionChanges {
  /** Beyond so many changes between two values, not each can have a row. */
  private static final int MOST_COMBINATIONS = 200;

  /** A member that gives way to another less often than this is just one loss and one gain. */
  private static final int LEAST_REPLACEMENTS = 5;

  private final MiningInput input;

  SolutionChanges(MiningInput input) {
    this.input = input;
  }

  /** Those that near pairs show, the most frequent first. */
  List<int[]> among(Pairs near) {
    int[] changes = solutionChanges();
    Map<List<Integer>, Integer> seen = new LinkedHashMap<>();
    for (int pair = 0; pair < near.size(); pair++) {
      if (input.transactions().keeps(near.sources()[pair], near.targets()[pair])) {
        for (List<Integer> change : between(near.sources()[pair], near.targets()[pair], changes)) {
          seen.merge(change, 1, Integer::sum);
        }
      }
    }
    return seen.entrySet().stream()
        .filter(
            entry -> entry.getValue() >= LEAST_REPLACEMENTS || !isReplacementInSet(entry.getKey()))
        .sorted(Map.Entry.<List<Integer>, Integer>comparingByValue().reversed())
        .map(entry -> toArray(entry.getKey()))
        .toList();
  }

  /**
   * Those that any pair may show: from one symbol to another while they are few, then each loss and
   * gain.
   */
  List<int[]> possible() {
    int[] changes = solutionChanges();
    List<int[]> possible = new ArrayList<>();
    for (int loss : changes) {
      for (int gain : changes) {
        Attribute attribute = input.catalogue().property(loss).attribute();
        if (Items.mark(loss) == Mark.LOST
            && Items.mark(gain) == Mark.GAINED
            && gain != Items.mirror(loss)
            && attribute.kind() == Kind.SYMBOL
            && attribute.name().equals(input.catalogue().property(gain).attribute().name())
            && possible.size() <= 2 * MOST_COMBINATIONS) {
          possible.add(new int[] {Math.min(loss, gain), Math.max(loss, gain)});
        }
      }
    }
    if (possible.size() > 2 * MOST_COMBINATIONS) {
      possible.clear();
    }
    Arrays.stream(changes).forEach(change -> possible.add(new int[] {change}));
    return possible;
  }

  private boolean isReplacementInSet(List<Integer> change) {
    return change.size() > 1
        && input.catalogue().property(change.get(0)).attribute().kind() == Kind.SET;
  }

  private int[] solutionChanges() {
    Transactions transactions = input.transactions();
    return transactions.items().stream()
        .filter(item -> Items.isChange(item) && transactions.isOfSolution(item))
        .toArray();
  }

  private List<List<Integer>> between(int source, int target, int[] changes) {
    Map<String, List<Integer>> byAttribute = new LinkedHashMap<>();
    for (int item : changes) {
      if (input.transactions().holds(item, source, target)) {
        byAttribute
            .computeIfAbsent(
                input.catalogue().property(item).attribute().name(), name -> new ArrayList<>())
            .add(item);
      }
    }
    return byAttribute.values().stream().flatMap(items -> split(items).stream()).toList();
  }

  /**
   * A symbol changes as a whole, a number cut by cut, and a set member by member or by one
   * replacement.
   */
  private List<List<Integer>> split(List<Integer> items) {
    Kind kind = input.catalogue().property(items.get(0)).attribute().kind();
    long losses = items.stream().filter(item -> Items.mark(item) == Mark.LOST).count();
    boolean replaces = losses > 0 && losses < items.size();
    if (kind == Kind.SET) {
      List<List<Integer>> parts =
          new ArrayList<>(items.stream().map(item -> List.of(item)).toList());
      if (replaces && items.size() == 2) {
        parts.add(items);
      }
      return parts;
    }
    if (!replaces) {
      // One of the two solutions is unknown, which is no change that a rule could make.
      return List.of();
    }
    return kind.isRanged()
        ? List.copyOf(
            items.stream()
                .collect(
                    Collectors.groupingBy(
                        item -> ((Range) input.catalogue().property(item).value()).middle(),
                        TreeMap::new,
                        Collectors.toList()))
                .values())
        : List.of(items);
  }

  private static int[] toArray(List<Integer> items) {
    return items.stream().mapToInt(Integer::intValue).toArray();
  }
}
