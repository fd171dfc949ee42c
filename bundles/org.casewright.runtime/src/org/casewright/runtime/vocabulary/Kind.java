package org.casewright.runtime.vocabulary;

/** What an attribute's values are. */
public enum Kind {
  SYMBOL,
  /** {@link Symbols#YES} or {@link Symbols#NO}. */
  YES_NO,
  SET,
  NUMBER,
  /** Days since 1970-01-01. */
  DATE,
  /** Ranks from 0 among the attribute's levels. */
  ORDERED;

  /** Whether its values are {@link Range}s, not {@link Symbols}. */
  public boolean isRanged() {
    return this == NUMBER || isWhole();
  }

  /** Whether its values are ranges of whole numbers. */
  public boolean isWhole() {
    return this == DATE || this == ORDERED;
  }
}
