package org.casewright.runtime.text;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The usual ways to write that a value is not known, as the user's options amend them. */
public final class MissingMarks {
  // In another letter case these are words: Na is sodium.
  public static final Set<String> AS_WRITTEN =
      Set.of("NA", "na", "NaN", "nan", "NAN", "NaT", "\\N");
  public static final Set<String> ANYWHERE =
      Set.of(
          "?",
          "??",
          "???",
          "n.a.",
          "n.a",
          "n. a.",
          "n/a",
          "#n/a",
          "#na",
          "<na>",
          "null",
          "(null)",
          "<null>",
          "[null]",
          "(blank)",
          "(empty)",
          "(missing)",
          "<missing>",
          "_unknown_",
          "_undefined_",
          "#div/0!",
          "#value!",
          "#ref!",
          "#name?",
          "#num!",
          "#null!",
          "#nv",
          "#wert!");
  public static final Set<String> DASHES = Set.of("-", "--", "---", "\u2013", "\u2014");
  public static final Set<String> AMONG_QUANTITIES =
      Set.of(
          ".",
          "*",
          "na",
          "nan",
          "none",
          "nil",
          "unknown",
          "unk",
          "missing",
          "n.d.",
          "nd",
          "n/d",
          "k.a.",
          "k. a.",
          "n.k.",
          "tbd",
          "blank",
          "empty",
          "no data",
          "not measured",
          "not recorded",
          "not applicable",
          "unbekannt",
          "inconnu",
          "not available",
          "not known",
          "undefined");

  public static final MissingMarks USUAL = new MissingMarks(List.of(), List.of());

  private final Collection<String> missing;
  private final Collection<String> notMissing;

  public MissingMarks(Collection<String> missing, Collection<String> notMissing) {
    this.missing = missing;
    this.notMissing = notMissing;
  }

  public boolean isMissing(String text) {
    return text.isEmpty()
        || missing.contains(text)
        || (AS_WRITTEN.contains(text) || ANYWHERE.contains(CellWords.lower(text)))
            && !notMissing.contains(text);
  }

  /** A dash is a missing value, unless it is the opposite of a plus. */
  public boolean isDash(String text) {
    return DASHES.contains(text) && !notMissing.contains(text);
  }

  /** Words like "none" are values among symbols, but cannot be among numbers or dates. */
  public boolean isMissingQuantity(String text) {
    return isMissing(text)
        || isDash(text)
        || AMONG_QUANTITIES.contains(CellWords.lower(text)) && !notMissing.contains(text);
  }
}
