package org.casewright.runtime.text;

import java.util.Set;

/** Numbers as people and spreadsheets write them: grouped, signed in several ways, with a unit. */
public final class NumberSpelling {
  public static final Set<String> CURRENCY_CODES =
      Set.of(
          "EUR", "USD", "GBP", "CHF", "JPY", "CNY", "CAD", "AUD", "INR", "SEK", "NOK", "DKK", "PLN",
          "US$");
  private static final int CODE = 3;
  private static final int GROUP = 3;
  private static final int LONGEST_UNIT = 8;
  private static final int LONGEST_EXPONENT = 3;
  // Other letters straight after digits make a code or an ordinal, as in "5more" and "11th".
  public static final Set<String> ATTACHED_UNITS =
      Set.of("%", "°", "°C", "°F", "kg", "g", "mg", "km", "m", "cm", "mm", "ml");

  /** A number's text apart from its unit, which may be empty. */
  public record Quantity(String number, String unit) {}

  private NumberSpelling() {}

  /** What is equal for day and Days, but not for mW and MW. */
  public static String unitKey(String unit) {
    String key =
        unit.length() == 2 && CellWords.lower(unit).startsWith("m") ? unit : CellWords.lower(unit);
    return key.length() > 2 && key.endsWith("s") && !key.endsWith("/s")
        ? key.substring(0, key.length() - 1)
        : key;
  }

  /** Whether it is a number with either decimal mark, with or without a unit. */
  public static boolean isNumber(String text) {
    if (text.isEmpty()
        || text.charAt(0) >= 'A' && text.charAt(0) <= 'z' && currencyEnd(text, 0) == 0) {
      return false;
    }
    String number = quantity(text).number();
    return !canonical(number, '.').isEmpty() || !canonical(number, ',').isEmpty();
  }

  public static Quantity quantity(String cell) {
    String text = CellWords.plain(cell).replace('\u2212', '-').replace('\u2013', '-');
    int signs = !text.isEmpty() && "-+(".indexOf(text.charAt(0)) >= 0 ? 1 : 0;
    int amount = currencyEnd(text, signs);
    if (amount > signs) {
      return new Quantity(
          text.substring(0, signs) + text.substring(amount).strip(), text.substring(signs, amount));
    }
    // The unit may be squared or cubed.
    boolean hasPower = (text.endsWith("m2") || text.endsWith("m3")) && text.indexOf(' ') > 0;
    int end = text.length() - (hasPower ? 1 : 0);
    while (end > 0 && isUnitLetter(text.charAt(end - 1))) {
      end--;
    }
    String unit = text.substring(end);
    boolean isUnit =
        end > 0
            && !unit.isEmpty()
            && unit.length() <= LONGEST_UNIT
            && (text.charAt(end - 1) == ' '
                || ATTACHED_UNITS.contains(unit)
                || currencyEnd(unit, 0) == unit.length());
    return isUnit ? new Quantity(text.substring(0, end).strip(), unit) : new Quantity(text, "");
  }

  /** The value of a number without a unit, or NaN if it is none with this decimal mark. */
  public static double parse(String number, char decimal) {
    String canonical = canonical(number, decimal);
    return canonical.isEmpty() ? Double.NaN : Double.parseDouble(canonical) + 0.0;
  }

  /** The value of a number as programs write it, like -1.5e-7, or NaN. */
  public static double literal(String text) {
    for (int at = 0; at < text.length(); at++) {
      if ("0123456789.eE+-".indexOf(text.charAt(at)) < 0) {
        return Double.NaN;
      }
    }
    try {
      return Double.parseDouble(text) + 0.0;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  /** A plain number, spelt so that nobody takes its decimals for thousands. */
  public static String unambiguous(String number) {
    boolean isAmbiguous = number.indexOf('.') >= 0 && !canonical(number, ',').isEmpty();
    return isAmbiguous ? number.replaceFirst("(?=[eE])|$", "0") : number;
  }

  private static boolean isUnitLetter(char letter) {
    return Character.isLetter(letter)
        || "%°/".indexOf(letter) >= 0
        || Character.getType(letter) == Character.CURRENCY_SYMBOL;
  }

  /**
   * Where a currency's sign or code that stands at {@code start} ends; {@code start} if there is
   * none.
   */
  private static int currencyEnd(String text, int start) {
    if (start < text.length()
        && Character.getType(text.charAt(start)) == Character.CURRENCY_SYMBOL) {
      return start + 1;
    }
    int end = start + CODE;
    // EUR12 is more likely the code of something.
    boolean isCode =
        end <= text.length()
            && CURRENCY_CODES.contains(text.substring(start, end))
            && (end == text.length() || text.charAt(end) == ' ' || text.charAt(end - 1) == '$');
    return isCode ? end : start;
  }

  /** As Java writes it, or empty. */
  private static String canonical(String text, char decimal) {
    int last = text.length() - 1;
    if (text.endsWith(",-") || text.endsWith(".-")) {
      // The dash of a price like 12,- stands for no cents.
      return canonical(text.substring(0, last) + "0", decimal);
    }
    if (text.startsWith("-") || text.startsWith("+")) {
      return unsigned(text.substring(0, 1), text.substring(1), decimal);
    }
    if (text.startsWith("(") && text.endsWith(")")) {
      return unsigned("-", text.substring(1, last), decimal);
    }
    return text.endsWith("-")
        ? unsigned("-", text.substring(0, last), decimal)
        : unsigned("", text, decimal);
  }

  private static String unsigned(String sign, String text, char decimal) {
    int at = CellWords.endOfDigits(text, 0);
    StringBuilder digits = new StringBuilder(sign).append(text, 0, at);
    // Nobody groups the digits before an exponent.
    if (at > 0
        && at <= GROUP
        && text.charAt(0) != '0'
        && text.indexOf('e') < 0
        && text.indexOf('E') < 0) {
      int pairs = decimal == '.' ? endOfPairs(text, at) : at;
      if (pairs > at) {
        digits.append(text.substring(at, pairs).replace(",", ""));
      }
      at = pairs;
      while (startsGroup(text, at, decimal)) {
        digits.append(text, at + 1, at + 1 + GROUP);
        at += 1 + GROUP;
      }
    }
    if (at < text.length() && text.charAt(at) == decimal) {
      int end = CellWords.endOfDigits(text, at + 1);
      if (end > at + 1) {
        digits.append('.').append(text, at + 1, end);
      }
      at = end;
    }
    String exponent = text.substring(at);
    return digits.length() > sign.length() && (exponent.isEmpty() || isExponent(exponent))
        ? digits + exponent
        : "";
  }

  /** In India, the groups before the last have two digits. */
  private static int endOfPairs(String text, int start) {
    int end = start;
    while (text.startsWith(",", end) && CellWords.endOfDigits(text, end + 1) == end + GROUP) {
      end += GROUP;
    }
    return text.startsWith(",", end) && startsGroup(text, end, '.') ? end : start;
  }

  private static boolean startsGroup(String text, int at, char decimal) {
    return at < text.length()
        && text.charAt(at) != decimal
        && ".,' \u2019".indexOf(text.charAt(at)) >= 0
        && CellWords.endOfDigits(text, at + 1) == at + 1 + GROUP;
  }

  private static boolean isExponent(String text) {
    String digits = text.substring(text.startsWith("+", 1) || text.startsWith("-", 1) ? 2 : 1);
    return (text.charAt(0) == 'e' || text.charAt(0) == 'E')
        && CellWords.isDigits(digits)
        && digits.length() <= LONGEST_EXPONENT;
  }
}
