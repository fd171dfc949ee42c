package org.casewright.tables.cells;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Tells codes that look like numbers from measurements, which may be averaged. */
final class Codes {
  private static final int MOST_EXACT_DIGITS = 15;
  private static final int CATEGORY = "250".length();

  private static final Set<String> CODE_NOUNS =
      Set.of(
          "code",
          "codes",
          "id",
          "diagnosis",
          "diagnoses",
          "icd",
          "icdcm",
          "cpt",
          "drg",
          "snomed",
          "sctid",
          "loinc",
          "zip",
          "zipcode",
          "postcode",
          "plz");

  // These also name measurements, so their values must have the form of ICD-9 codes.
  private static final Set<String> CLINICAL_NOUNS =
      Set.of("diag", "dx", "condition", "disease", "disorder", "comorbidity", "cause");
  // Any solution may be called so, and so all its values must have that form.
  private static final Set<String> SOLUTION_NOUNS = Set.of("class", "label");

  // As in "age at diagnosis" and "lines of code".
  private static final Set<String> MEASURING =
      Set.of(
          "age", "at", "since", "to", "from", "per", "after", "before", "lines", "number", "num",
          "n", "no", "count", "total", "year", "years", "months", "weeks", "days", "time");

  private Codes() {}

  /** Refuses a column that may be either, if reading it as numbers would merge two codes. */
  static boolean areIn(Cells cells, List<Integer> numbers, ReadingContext reading) {
    int likeIcd = 0;
    for (int code : numbers) {
      String text = cells.text(code);
      boolean isIcd = isLikeIcd(text);
      boolean isWhole = CellWords.isDigits(text);
      if ((isWhole || isIcd) && text.length() > 2 && text.charAt(0) == '0'
          || isWhole && text.length() > MOST_EXACT_DIGITS) {
        return true;
      }

      likeIcd += isIcd ? 1 : 0;
    }
    // A spreadsheet has often taken the zeros from codes like 008.
    if (isNamedAsCodes(cells.name(), 2 * likeIcd > numbers.size(), likeIcd == numbers.size())) {

      reading.note(
          "codes",
          0,
          "Column "
              + CellWords.quote(cells.name())
              + " is read as codes, which have no order. To compare them by size, use "
              + reading.option(ReadingOption.TYPES, cells.name() + "=number")
              + ".");
      return true;
    }
    checkNoTimes(cells, numbers, reading);
    if (likeIcd == numbers.size()) {
      checkSpelledOnce(cells, numbers, reading);
    }
    return false;
  }

  /** Some countries write half past eight as 08.30, and no number starts so. */
  private static void checkNoTimes(Cells cells, List<Integer> numbers, ReadingContext reading) {
    int padded = -1;
    for (int code : numbers) {
      String text = cells.text(code);
      if (text.length() > "08.30".length()
          || cells.isTyped(code)
          || !text.matches("([01]?\\d|2[0-4])\\.[0-5]\\d")) {
        return;
      }
      padded = padded < 0 && text.charAt(0) == '0' && text.charAt(1) != '.' ? code : padded;
    }
    if (padded >= 0) {
      throw reading.error(
          "ambiguous-time",
          cells.line(padded),
          cells.describe(padded) + " may be a time of day, a number or a code.",
          "Write times with a colon, or say which by adding "
              + reading.option(ReadingOption.TYPES, cells.name() + "=number")
              + " or "
              + reading.option(ReadingOption.TYPES, cells.name() + "=symbol")
              + ".");
    }
  }

  private static boolean isLikeIcd(String text) {
    return CellWords.endOfDigits(text, 0) == CATEGORY
        && text.length() <= "250.10".length()
        && (text.length() == CATEGORY
            || text.charAt(CATEGORY) == '.' && CellWords.isDigits(text.substring(CATEGORY + 1)));
  }

  private static boolean isNamedAsCodes(String name, boolean areLikeIcd, boolean areAllLikeIcd) {
    List<String> words = CellWords.words(name);
    if (words.isEmpty() || !Collections.disjoint(words, MEASURING)) {
      return false;
    }
    return CODE_NOUNS.contains(words.get(words.size() - 1))
        || words.get(words.size() - 1).endsWith("diagnose")
        || words.contains("icd")
        || areAllLikeIcd && !Collections.disjoint(words, SOLUTION_NOUNS)
        || areLikeIcd
            && !(Collections.disjoint(words, CLINICAL_NOUNS)
                && Collections.disjoint(words, CODE_NOUNS));
  }

  private static void checkSpelledOnce(Cells cells, List<Integer> numbers, ReadingContext reading) {
    Map<Double, String> spellings = new HashMap<>();
    for (int code : numbers) {
      String text = cells.text(code);
      double value = NumberSpelling.literal(text);
      String other = spellings.getOrDefault(value, text);
      spellings.put(value, text);
      if (!other.equals(text) && value != Math.rint(value) && !cells.isTyped(code)) {
        throw reading.error(
            "ambiguous-codes",
            cells.line(code),
            cells.describe(code)
                + " and "
                + CellWords.quote(other)
                + " are one number, but would be two diagnosis codes.",
            "Say which by adding "
                + reading.option(ReadingOption.TYPES, cells.name() + "=symbol")
                + " or "
                + reading.option(ReadingOption.TYPES, cells.name() + "=number")
                + ".");
      }
    }
  }
}
