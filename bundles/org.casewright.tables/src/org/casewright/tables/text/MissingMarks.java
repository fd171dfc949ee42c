package org.casewright.tables.text;

import java.util.Set;
import org.casewright.tables.options.ReadingOptions;

/** The usual ways to write that a value is not known, as the user's options amend them. */
public final class MissingMarks {
  private static final Set<String> ANYWHERE =
      Set.of(
          "?",
          "NA",
          "na",
          "N.A.",
          "n.a.",
          "N/A",
          "n/a",
          "N/a",
          "#N/A",
          "#NA",
          "<NA>",
          "NaN",
          "nan",
          "NAN",
          "NaT",
          "NULL",
          "null",
          "Null",
          "(null)",
          "\\N",
          "_unknown_",
          "_undefined_",
          "#DIV/0!",
          "#VALUE!",
          "#REF!",
          "#NAME?",
          "#NUM!",
          "#NULL!",
          "#NV");
  private static final Set<String> DASHES = Set.of("-", "--", "---", "\u2013", "\u2014");
  private static final Set<String> AMONG_QUANTITIES =
      Set.of(
          ".",
          "*",
          "??",
          "na",
          "none",
          "nil",
          "unknown",
          "unk",
          "missing",
          "n.d.",
          "nd",
          "n/d",
          "k.a.",
          "not available",
          "not known",
          "undefined");

  private final ReadingOptions options;

  public MissingMarks(ReadingOptions options) {
    this.options = options;
  }

  public boolean isMissing(String text) {
    return text.isEmpty()
        || options.missing().contains(text)
        || ANYWHERE.contains(text) && !options.notMissing().contains(text);
  }

  /** A dash is a missing value, unless it is the opposite of a plus. */
  public boolean isDash(String text) {
    return DASHES.contains(text) && !options.notMissing().contains(text);
  }

  /** Words like "none" are values among symbols, but cannot be among numbers or dates. */
  public boolean isMissingQuantity(String text) {
    return isMissing(text)
        || isDash(text)
        || AMONG_QUANTITIES.contains(Words.lower(text)) && !options.notMissing().contains(text);
  }
}
