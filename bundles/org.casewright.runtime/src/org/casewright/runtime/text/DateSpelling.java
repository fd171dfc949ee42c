package org.casewright.runtime.text;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Dates as people write them, with or without a time of day. */
public final class DateSpelling {
  /** The last year that two digits can mean, unless their column shows otherwise. */
  public static final int USUAL_LAST_YEAR = 2049;

  private static final int SHORTEST = 6;
  private static final int LONGEST = 64;
  public static final List<String> MONTHS =
      List.of(
          "january januar janvier",
          "february februar février",
          "march märz mars",
          "april avril",
          "may mai",
          "june juni juin",
          "july juli juillet",
          "august août",
          "september septembre",
          "october oktober octobre",
          "november novembre",
          "december dezember décembre");

  public static final String WEEKDAYS =
      " monday tuesday wednesday thursday friday saturday sunday montag dienstag mittwoch donnerstag freitag samstag sonntag lundi mardi mercredi jeudi vendredi samedi dimanche";

  private DateSpelling() {}

  /** Days since 1970 of a date like 20311224, or NaN. */
  public static double parseDigits(String text) {
    return text.length() == "20311224".length() && CellWords.isDigits(text)
        ? day(text.substring(0, 4), month(text.substring(4, 6)), text.substring(6), USUAL_LAST_YEAR)
        : Double.NaN;
  }

  public static boolean isDate(String text) {
    return !Double.isNaN(parse(text, DateOrder.DAY_FIRST))
        || !Double.isNaN(parse(text, DateOrder.MONTH_FIRST));
  }

  /**
   * Days since 1970, or NaN. The order matters only where day and month are both numbers before the
   * year.
   */
  public static double parse(String text, DateOrder order) {
    return parse(text, order, USUAL_LAST_YEAR);
  }

  /** The order of day and month, if the text is a date in just one of them. */
  public static Optional<DateOrder> onlyOrder(String text) {
    boolean isDayFirst = !Double.isNaN(parse(text, DateOrder.DAY_FIRST));
    return isDayFirst == Double.isNaN(parse(text, DateOrder.MONTH_FIRST))
        ? Optional.of(isDayFirst ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST)
        : Optional.empty();
  }

  /** Whether it starts as 24.12.2031 does. */
  public static boolean isDotted(String text) {
    return text.indexOf('.') > 0 && text.indexOf('.') <= 2;
  }

  /** Whether something other than midnight follows the date. */
  public static boolean hasTimeOfDay(String text) {
    String time = time(text);
    return !time.isEmpty() && TimeSpelling.local(time) != 0;
  }

  /** The milliseconds from the start of its day in UTC; NaN if its time cannot be read. */
  public static double timeInUtc(String text) {
    String time = time(text);
    return time.isEmpty() ? 0 : TimeSpelling.local(time) - TimeSpelling.offset(time);
  }

  /** The day as it is written, with a year of two digits in the century up to {@code lastYear}. */
  public static double parse(String text, DateOrder order, int lastYear) {
    if (text.length() < SHORTEST || text.length() > LONGEST) {
      return Double.NaN;
    }
    String plain = inUsualOrder(text);
    String date = plain.substring(0, dateEnd(plain));
    if (date.length() == "2031-12-24".length() && date.charAt(4) == '-' && date.charAt(7) == '-') {
      // By far the most usual form, which need not be split.
      return day(date.substring(0, 4), month(date.substring(5, 7)), date.substring(8), lastYear);
    }
    // Statistics programs write 24DEC2031.
    if (date.length() == "24DEC2031".length()
        && CellWords.endOfDigits(date, 0) == 2
        && Character.isLetter(date.charAt(2))) {
      return day(date.substring(5), month(date.substring(2, 5)), date.substring(0, 2), lastYear);
    }
    List<String> parts =
        CellWords.split(
            date.replace('/', ' ').replace('-', ' ').replace('.', ' ').replace(',', ' '), ' ');
    if (parts.size() == 4
        && parts.get(0).length() > 1
        && WEEKDAYS.contains(" " + CellWords.lower(parts.get(0)))) {
      parts.remove(0);
    }
    return parts.size() == 3 ? parse(date, parts, order, lastYear) : Double.NaN;
  }

  private static double parse(String date, List<String> parts, DateOrder order, int lastYear) {
    String first = parts.get(0);
    String second = parts.get(1);
    String third = parts.get(2);
    if (first.length() == 4 && CellWords.isDigits(first)) {
      return day(first, month(second), third, lastYear);
    }
    if (!Character.isDigit(first.charAt(0))) {
      return day(third, month(first), second, lastYear);
    }
    if (!CellWords.isDigits(second)) {
      return day(third, month(second), first, lastYear);
    }
    // With a short year, 1.2.10 and 1-2-10 are more often a version or a code.
    if (third.length() == 2
        && !date.contains("/")
        && (date.contains(" ") || date.length() != "31.12.99".length())) {
      return Double.NaN;
    }
    return order == DateOrder.DAY_FIRST
        ? day(third, month(second), first, lastYear)
        : day(third, month(first), second, lastYear);
  }

  /** The date, and after it the time. */
  private static String inUsualOrder(String cell) {
    String text = CellWords.plain(cell).replace(" at ", " ");
    if (text.startsWith("T", "20311224".length()) && text.indexOf(':') < 0) {
      return text.replaceFirst(
          "^(\\d{4})(\\d\\d)(\\d\\d)T(\\d\\d)(\\d\\d)(\\d\\d)", "$1-$2-$3T$4:$5:$6");
    }
    // Java and Unix print Wed Dec 24 21:15:00 CET 2031.
    return text.startsWith(" ", "Wed".length())
            && text.startsWith(" ", text.length() - " 2031".length())
        ? text.replaceFirst(" (\\d\\d:\\d\\d:\\d\\d.*) (\\d{4})$", " $2 $1")
        : text;
  }

  private static String time(String text) {
    String plain = inUsualOrder(text);
    return plain.substring(Math.min(plain.length(), dateEnd(plain) + 1));
  }

  private static int dateEnd(String text) {
    int colon = text.indexOf(':');
    // Statistics programs write 24DEC2031:09:30:00.
    if (colon == "24DEC2031".length()
        && Character.isLetter(text.charAt(2))
        && text.indexOf(' ') < 0) {
      return colon;
    }
    int start = Math.max(text.lastIndexOf(' ', colon), text.lastIndexOf('T', colon));
    return start > 0 && CellWords.isDigits(text.substring(start + 1, colon))
        ? start
        : text.length();
  }

  private static int month(String text) {
    if (CellWords.isDigits(text)) {
      return text.length() <= 2 ? Integer.parseInt(text) : 0;
    }
    for (int month = 0; month < MONTHS.size() && text.length() >= 3; month++) {
      if ((" " + MONTHS.get(month)).contains(" " + CellWords.lower(text))) {
        return month + 1;
      }
    }
    return 0;
  }

  private static double day(String year, int month, String day, int lastYear) {
    int digits = CellWords.endOfDigits(day, 0);
    boolean isDay =
        digits > 0
            && digits <= 2
            && List.of("", "st", "nd", "rd", "th").contains(day.substring(digits));
    if (month == 0
        || !isDay
        || !CellWords.isDigits(year)
        || year.length() != 2 && year.length() != 4) {
      return Double.NaN;
    }
    int written = Integer.parseInt(year);
    int full = year.length() == 4 ? written : lastYear - Math.floorMod(lastYear - written, 100);
    try {
      return LocalDate.of(full, month, Integer.parseInt(day.substring(0, digits))).toEpochDay();
    } catch (DateTimeException e) {
      return Double.NaN;
    }
  }
}
