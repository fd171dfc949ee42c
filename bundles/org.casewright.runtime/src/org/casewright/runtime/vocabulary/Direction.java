package org.casewright.runtime.vocabulary;

import java.util.Locale;

/** Which way a solution goes as an attribute of the problem grows, and all else stays. */
public enum Direction {
  RISES,
  FALLS;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
