package org.casewright.tables.arff;

import java.util.OptionalDouble;
import org.casewright.runtime.InputException;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.ReadingContext;

/** One line of an ARFF file, read from left to right. */
final class ArffLine {
  /** The symbol that a quoted question mark is. Only a bare one is a missing value. */
  static final String QUESTION_MARK = "'?'";

  private final String text;
  private final int number;
  private final ReadingContext reading;
  private int at;

  ArffLine(String text, int number, ReadingContext reading) {
    this.text = text;
    this.number = number;
    this.reading = reading;
  }

  int number() {
    return number;
  }

  int position() {
    return at;
  }

  /** Whether only spaces or a comment are left. */
  boolean isAtEnd() {
    while (at < text.length() && text.charAt(at) <= ' ') {
      at++;
    }
    return at == text.length() || text.charAt(at) == '%';
  }

  void rewind() {
    at = 0;
  }

  boolean isAt(char mark) {
    return !isAtEnd() && text.charAt(at) == mark;
  }

  /** The number in braces that may end a row or a declaration. */
  OptionalDouble weight() {
    if (!accept('{')) {
      return OptionalDouble.empty();
    }
    double weight = NumberSpelling.literal(value());
    if (!Double.isFinite(weight) || weight < 0 || !accept('}')) {
      throw error(
          "What stands in braces here is not a weight.",
          "Write one like {2}, or put quotation marks around a value that holds a brace.");
    }
    return OptionalDouble.of(weight);
  }

  boolean accept(char mark) {
    boolean found = isAt(mark);
    at += found ? 1 : 0;
    return found;
  }

  /** A name or keyword, which ends at a space unless it is quoted. */
  String word() {
    return next(" \t{");
  }

  /** A value, which may hold spaces even if it is not quoted. */
  String value() {
    return next(",\t{}");
  }

  /** A value of a row that separates its values by spaces alone. */
  String spacedValue() {
    return next(" ,\t{}");
  }

  /** Whether a comma stands before the brace that closes the list. */
  boolean listsWithCommas() {
    int comma = text.indexOf(',', at);
    return comma >= 0 && comma < text.indexOf('}', at);
  }

  String rest() {
    return text.substring(at);
  }

  InputException error(String cause, String remedy) {
    return reading.error("malformed-arff", number, cause, remedy);
  }

  private String next(String ends) {
    if (isAtEnd()) {
      return "";
    }
    char first = text.charAt(at);
    if (first == '\'' || first == '"') {
      return quoted(first);
    }
    int start = at;
    while (at < text.length()
        && ends.indexOf(text.charAt(at)) < 0
        && (text.charAt(at) != '%' || isPercentage())) {
      at++;
    }
    return text.substring(start, at).trim();
  }

  /** A % starts a comment anywhere, but after a digit people mean it as in 10%. */
  private boolean isPercentage() {
    return Character.isDigit(text.charAt(at - 1))
        && (at + 1 == text.length() || ",}-_".indexOf(text.charAt(at + 1)) >= 0);
  }

  private String quoted(char quote) {
    StringBuilder value = new StringBuilder();
    for (at++; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter == quote) {
        at++;
        return "?".contentEquals(value) ? QUESTION_MARK : value.toString();
      }
      if (letter == '\\' && at + 1 < text.length()) {
        letter = text.charAt(++at);
        int escape = "ntr".indexOf(letter);
        letter = escape < 0 ? letter : "\n\t\r".charAt(escape);
      }
      value.append(letter);
    }
    throw error(
        "A quotation mark on this line is never closed.",
        "Close it, or put a backslash before one that belongs to the value.");
  }
}
