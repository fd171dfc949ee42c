package org.casewright.runtime.cases;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/**
 * Symbols or sets, each row as a position in a dictionary of distinct values, so that whatever
 * depends only on the value is worked out once. The dictionary may hold values that no row has.
 */
public record SymbolColumn(int[] codes, List<Symbols> dictionary) implements Column {
  public static final int UNKNOWN = -1;

  static SymbolColumn of(List<Optional<Value>> values) {
    Map<Symbols, Integer> seen = new LinkedHashMap<>();
    int[] codes = new int[values.size()];
    for (int row = 0; row < codes.length; row++) {
      Optional<Value> value = values.get(row);
      codes[row] =
          value.isPresent()
              ? seen.computeIfAbsent((Symbols) value.get(), fresh -> seen.size())
              : UNKNOWN;
    }
    return new SymbolColumn(codes, List.copyOf(seen.keySet()));
  }

  @Override
  public int size() {
    return codes.length;
  }

  @Override
  public boolean isKnown(int row) {
    return codes[row] != UNKNOWN;
  }

  @Override
  public Optional<Value> value(int row) {
    return isKnown(row) ? Optional.of(dictionary.get(codes[row])) : Optional.empty();
  }

  /** How many rows have each value of the dictionary. */
  public int[] counts() {
    int[] counts = new int[dictionary.size()];
    for (int code : codes) {
      if (code != UNKNOWN) {
        counts[code]++;
      }
    }
    return counts;
  }

  @Override
  public SymbolColumn select(int[] rows) {
    return new SymbolColumn(Arrays.stream(rows).map(row -> codes[row]).toArray(), dictionary);
  }
}
