package org.casewright.discovery.settings;

import java.util.Locale;

/** Which ordered pairs of cases are mined. */
public record PairChoice(PairKind kind, int k) {
  public static final PairChoice ALL = new PairChoice(PairKind.ALL, 0);

  /** The ways to choose pairs. */
  public enum PairKind {
    ALL,
    /** Those whose problems have at least k properties in common. */
    SHARING,
    /** Each case as the target of its k nearest, and of all that tie with the last. */
    NEAREST
  }

  /**
   * Reads {@code all}, {@code sharing:3} or {@code nearest:5}, and otherwise throws an {@link
   * IllegalArgumentException}.
   */
  public static PairChoice parse(String text) {
    String[] parts = text.strip().toUpperCase(Locale.ROOT).split(":", -1);
    if (parts.length == 1 && parts[0].equals("ALL")) {
      return ALL;
    }
    if (parts.length == 2
        && parts[0].matches("SHARING|NEAREST")
        && parts[1].matches("[1-9]\\d{0,8}")) {
      return new PairChoice(PairKind.valueOf(parts[0]), Integer.parseInt(parts[1]));
    }
    throw new IllegalArgumentException(
        "Give all, sharing:K or nearest:K, where K is a whole number from 1.");
  }

  @Override
  public String toString() {
    return kind == PairKind.ALL ? "all" : kind.name().toLowerCase(Locale.ROOT) + ":" + k;
  }
}
