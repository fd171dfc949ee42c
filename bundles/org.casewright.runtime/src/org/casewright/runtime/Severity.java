package org.casewright.runtime;

import java.util.Locale;

/** How much a diagnostic matters, the gravest first. */
public enum Severity {
  ERROR,
  WARNING,
  NOTE;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
