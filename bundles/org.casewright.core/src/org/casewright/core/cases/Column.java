package org.casewright.core.cases;

import java.util.List;
import java.util.Optional;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Value;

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
}
