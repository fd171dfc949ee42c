package org.casewright.runtime.cases;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Value;

/** One attribute's values in all cases. Columns share their arrays, so nobody may change them. */
public sealed interface Column permits SymbolColumn, NumberColumn {
  int size();

  boolean isKnown(int row);

  Optional<Value> value(int row);

  /** These rows, in this order. */
  Column select(int[] rows);

  /** A column from values that are not yet packed. */
  static Column of(Kind kind, List<Optional<Value>> values) {
    return kind.isRanged() ? NumberColumn.of(values) : SymbolColumn.of(values);
  }

  /** The rows in which the value is known, row r as bit r % 64 of word r / 64. */
  default long[] knownRows() {
    long[] known = new long[(size() + 63) >>> 6];
    for (int row = 0; row < size(); row++) {
      known[row >>> 6] |= isKnown(row) ? 1L << row : 0;
    }
    return known;
  }
}
