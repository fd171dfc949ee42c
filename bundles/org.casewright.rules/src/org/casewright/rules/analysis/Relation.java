package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * A relation between parts of rules that outlives one analysis. Each pair of distinct parts is
 * tested once, so an edit to one rule costs one row of tests and not the whole table.
 */
final class Relation<T> {
  private final BiPredicate<T, T> test;
  private final Map<T, Integer> numbers = new HashMap<>();
  private final List<Row> rows = new ArrayList<>();

  /** One part, and those among the first {@code tested} that it is related to. */
  private final class Row {
    private final T part;
    private final BitSet related = new BitSet();
    private int tested;

    Row(T part) {
      this.part = part;
    }

    BitSet related() {
      for (; tested < rows.size(); tested++) {
        related.set(tested, test.test(part, rows.get(tested).part));
      }
      return related;
    }
  }

  Relation(BiPredicate<T, T> test) {
    this.test = test;
  }

  /**
   * For each part of each rule, the positions of the rules that have a related part. Shared sets.
   */
  List<List<BitSet>> among(List<List<T>> partsOfRules) {
    List<List<Integer>> numbered =
        partsOfRules.stream().map(parts -> parts.stream().map(this::number).toList()).toList();
    List<BitSet> holders = Stream.generate(BitSet::new).limit(rows.size()).toList();
    for (int position = 0; position < numbered.size(); position++) {
      for (int number : numbered.get(position)) {
        holders.get(number).set(position);
      }
    }
    Map<Integer, BitSet> found = new HashMap<>();
    return numbered.stream()
        .map(
            parts ->
                parts.stream()
                    .map(
                        number ->
                            found.computeIfAbsent(
                                number,
                                key -> {
                                  BitSet positions = new BitSet();
                                  rows.get(key).related().stream()
                                      .forEach(other -> positions.or(holders.get(other)));
                                  return positions;
                                }))
                    .toList())
        .toList();
  }

  private int number(T part) {
    return numbers.computeIfAbsent(
        part,
        key -> {
          rows.add(new Row(key));
          return rows.size() - 1;
        });
  }
}
