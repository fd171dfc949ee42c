package org.casewright.runtime.vocabulary;

import java.util.Locale;

/** The part of a case that an attribute describes. */
public enum Side {
  PROBLEM,
  SOLUTION,
  /** Shown with the case, never compared. */
  INFO;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
