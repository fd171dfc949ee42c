package org.casewright.tables;

import org.casewright.runtime.vocabulary.Side;

/** What a table's column is used for. */
public enum ColumnRole {
  PROBLEM,
  SOLUTION,
  INFO,
  /** Names the cases, and is never compared. */
  IDENTIFIER,
  IGNORED;

  boolean isLeftOut() {
    return this == IDENTIFIER || this == IGNORED;
  }

  Side side() {
    return this == PROBLEM ? Side.PROBLEM : this == SOLUTION ? Side.SOLUTION : Side.INFO;
  }
}
