package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * A relation between parts of rules that outlives one analysis. Each pair of distinct parts is
 * tested once, so an edit to one rule costs one row of tests and not the whole table.
 */
final class CachedRelation<T> {
  private final BiPredicate<T, T> test;
  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<RelatedParts> rows = new ArrayList<>();

  /** One part, and those among the first {@code tested} that it is related to. */
  private final class RelatedParts {
    private final T part;
    private final BitSet related = new BitSet();
    private int tested;

    RelatedParts(T part) {
      this.part = part;
    }

    BitSet related() {
      for (; tested < rows.size(); tested++) {
        related.set(tested, test.test(part, rows.get(tested).part));
      }
      return related;
    }
  }

  CachedRelation(BiPredicate<T, T> test) {
    this.test = test;
  }

  /**
   * For each part of each rule, the positions of the rules that have a related part. Shared sets.
   */
  List<List<BitSet>> among(List<List<T>> partsOfRules) {
    List<List<Integer>> numbered =
        partsOfRules.stream().map(parts -> parts.stream().map(this::number).toList()).toList();
    int[] held = numbered.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
    int[] owners =
        IntStream.range(0, numbered.size())
            .flatMap(position -> numbered.get(position).stream().mapToInt(number -> position))
            .toArray();
    Map<Integer, BitSet> found = new HashMap<>();
    return numbered.stream()
        .map(
            parts ->
                parts.stream()
                    .map(
                        number ->
                            found.computeIfAbsent(
                                number, key -> holders(rows.get(key).related(), held, owners)))
                    .toList())
        .toList();
  }

  /**
   * The owners of the related parts, given each part that some rule has with that rule's position.
   */
  private static BitSet holders(BitSet related, int[] held, int[] owners) {
    if (related.isEmpty()) {
      return new BitSet();
    }
    long[] words = new long[owners[owners.length - 1] / Long.SIZE + 1];
    for (int at = 0; at < held.length; at++) {
      words[owners[at] / Long.SIZE] |= related.get(held[at]) ? 1L << owners[at] : 0;
    }
    return BitSet.valueOf(words);
  }

  private int number(T part) {
    return numbers.computeIfAbsent(
        part,
        key -> {
          rows.add(new RelatedParts(key));
          return rows.size() - 1;
        });
  }
}
