package org.casewright.dsl.translate;

import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.runtime.Numbers;

/** Reads numbers, and checks that they are in range. */
final class NumberReader {
  private final Report report;

  NumberReader(Report report) {
    this.report = report;
  }

  static boolean isNumber(Word word) {
    char first = word.getText().charAt(0);
    return (first == '-' || first >= '0' && first <= '9') && !isDate(word);
  }

  static boolean isDate(Word word) {
    String text = word.getText();
    return text.length() == "2000-01-01".length()
        && Character.isDigit(text.charAt(0))
        && text.charAt(4) == '-'
        && text.charAt(7) == '-';
  }

  double any(Word word) {
    double number = Double.parseDouble(word.getText());
    if (Double.isInfinite(number)) {
      throw report.error(word, "bad-number", "The number is too large.", "Give one below 1e308.");
    }
    return number + 0.0;
  }

  double atLeastZero(Word word, String what) {
    return require(any(word) >= 0, word, what, "0 or more");
  }

  double positive(Word word, String what) {
    return require(any(word) > 0, word, what, "above 0");
  }

  double share(Word word, String what) {
    return require(any(word) >= 0 && any(word) <= 1, word, what, "from 0 to 1");
  }

  long whole(Word word, String what, long least, long most) {
    double number = any(word);
    return (long)
        require(
            number == Math.rint(number) && number >= least && number <= most,
            word,
            what,
            "a whole number from " + Numbers.grouped(least) + " to " + Numbers.grouped(most));
  }

  private double require(boolean holds, Word word, String what, String range) {
    if (!holds) {
      throw report.error(
          word,
          "bad-number",
          what + " cannot be " + word.getText() + ".",
          "It must be " + range + ".");
    }
    return any(word);
  }
}
