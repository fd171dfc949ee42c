package org.casewright.tables.sheets;

import java.math.BigDecimal;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.grid.RawCell;

/**
 * What a workbook's number format says that a number is.
 *
 * @param digits how many a whole number is padded to, as a postcode is
 */
record CellFormat(Meaning meaning, int digits) {
  enum Meaning {
    AMOUNT,
    PERCENTAGE,
    CALENDAR,
    CLOCK,
    ELAPSED
  }

  static final CellFormat GENERAL = new CellFormat(Meaning.AMOUNT, 0);

  private static final int DIGITS_OF_A_SPREADSHEET = 15;
  private static final int SERIAL_OF_1970 = 25_569;
  private static final int DAYS_FROM_1900_TO_1904 = 1462;
  private static final int SERIAL_OF_10000 = 2_958_466;

  // Spreadsheets count a 29 February 1900, which never was.
  private static final int SERIAL_OF_FALSE_DAY = 60;

  /** The formats that the standard numbers, those of East Asia included. */
  static CellFormat builtIn(String id) {
    return new CellFormat(
        switch (id) {
          case "9", "10" -> Meaning.PERCENTAGE;
          case "14",
              "15",
              "16",
              "17",
              "22",
              "27",
              "28",
              "29",
              "30",
              "31",
              "36",
              "50",
              "51",
              "54",
              "57",
              "58" ->
              Meaning.CALENDAR;
          case "18", "19", "20", "21", "32", "33", "45", "47" -> Meaning.CLOCK;
          case "46" -> Meaning.ELAPSED;
          default -> Meaning.AMOUNT;
        },
        0);
  }

  static CellFormat of(String code) {
    String unquoted = CellWords.lower(code).replaceAll("\"[^\"]*\"|[\\\\_*].", "");
    String letters = unquoted.replaceAll("\\[[^\\]]*\\]|general|am/pm", "");
    if (unquoted.matches(".*\\[(h+|m+|s+)\\].*")) {
      return new CellFormat(Meaning.ELAPSED, 0);
    }
    boolean hasClock = letters.contains("h") || letters.contains("s");
    if (letters.contains("y")
        || letters.contains("mmm")
        || letters.contains("d") && (!hasClock || letters.matches(".*(d\\W*m|m\\W*d).*"))) {
      return new CellFormat(Meaning.CALENDAR, 0);
    }
    if (hasClock) {
      return new CellFormat(letters.contains("d") ? Meaning.ELAPSED : Meaning.CLOCK, 0);
    }
    return new CellFormat(
        letters.contains("%") ? Meaning.PERCENTAGE : Meaning.AMOUNT,
        code.matches("0{3,20}") ? code.length() : 0);
  }

  /** Dates and times are written as in ISO 8601, which has one reading. */
  RawCell cell(String written, boolean countsFrom1904) {
    double stored = Double.parseDouble(written);
    double number =
        written.length() > DIGITS_OF_A_SPREADSHEET
            ? Numbers.round(stored, DIGITS_OF_A_SPREADSHEET)
            : stored + 0.0;
    if (meaning == Meaning.PERCENTAGE) {
      double percent = BigDecimal.valueOf(number).movePointRight(2).doubleValue();
      return new RawCell(Numbers.exact(percent) + "%", percent);
    }
    if (meaning == Meaning.AMOUNT || Math.abs(number) >= SERIAL_OF_10000) {
      String text = Numbers.exact(number);
      boolean isPadded = text.length() < digits && CellWords.isDigits(text);
      return new RawCell(isPadded ? "0".repeat(digits - text.length()) + text : text, number);
    }
    return time(stored, countsFrom1904);
  }

  private RawCell time(double number, boolean countsFrom1904) {
    // A clock format may also hide the date of a timestamp.
    if (meaning == Meaning.ELAPSED
        || meaning == Meaning.CLOCK && number < DAYS_FROM_1900_TO_1904
        || number > 0 && number < 1) {
      return RawCell.of(TimeSpelling.withSeconds(Notation.TIME.show(24 * number)));
    }
    int shift =
        countsFrom1904
            ? DAYS_FROM_1900_TO_1904
            : number >= 1 && number < SERIAL_OF_FALSE_DAY ? 1 : 0;
    String time = Notation.TIMESTAMP.show(number + shift - SERIAL_OF_1970);
    return RawCell.of(time.endsWith("T00:00") ? time.substring(0, time.indexOf('T')) : time);
  }
}
