package org.casewright.runtime.text;

import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.runtime.vocabulary.Notation;

/** Times of day and durations as people and programs write them, in milliseconds. */
public final class TimeSpelling {
  private static final int LONGEST = 48;
  private static final long NOON = 12 * Notation.MILLIS_AN_HOUR;

  // Hours ahead of UTC.
  public static final Map<String, Integer> ZONES =
      Map.ofEntries(
          Map.entry("z", 0),
          Map.entry("utc", 0),
          Map.entry("gmt", 0),
          Map.entry("cet", 1),
          Map.entry("cest", 2),
          Map.entry("bst", 1),
          Map.entry("eet", 2),
          Map.entry("eest", 3),
          Map.entry("jst", 9),
          Map.entry("aest", 10),
          Map.entry("aedt", 11),
          Map.entry("est", -5),
          Map.entry("edt", -4),
          Map.entry("cst", -6),
          Map.entry("cdt", -5),
          Map.entry("mst", -7),
          Map.entry("mdt", -6),
          Map.entry("pst", -8),
          Map.entry("pdt", -7));

  /** Compiled only for a table that needs them. */
  private static final class DurationPatterns {
    static final Pattern WORDS =
        Pattern.compile(
            "(?:(#) ?d(?:ays?)?,? ?)?(?:(\\d+:[\\d:.]+)|(?:(#) ?h(?:rs?|ours?)?,? ?)?(?:(#) ?m(?:ins?|inutes?)?,? ?)?(?:(#) ?s(?:ecs?|econds?)?)?)"
                .replace("#", "\\d+(?:\\.\\d+)?"));
  }

  private TimeSpelling() {}

  public static boolean isTime(String text) {
    return !Double.isNaN(parse(text));
  }

  /** Of 21:15, 9:15 PM, 36:00:05, 1:23.45, 1h 30m, 2 days 01:30:00 or PT90M; else NaN. */
  public static double parse(String cell) {
    if (cell.length() < 2 || cell.length() > LONGEST) {
      return Double.NaN;
    }
    if (cell.charAt(0) == '-') {
      // In "-1 days 23:00:00" the sign is that of the days alone.
      return cell.contains("day") ? Double.NaN : -parse(cell.substring(1));
    }
    if (cell.charAt(0) == 'P') {
      return iso(cell);
    }
    if (!Character.isDigit(cell.charAt(0))) {
      return Double.NaN;
    }
    String text = CellWords.lower(CellWords.plain(cell));
    double clock = clock(text);
    return Double.isNaN(clock) ? inWords(text) : clock;
  }

  /** Whether it has one colon and no decimals, so that it might also be minutes and seconds. */
  public static boolean hasTwoParts(String text) {
    int colon = text.indexOf(':');
    return colon == text.length() - ":00".length() && text.indexOf(' ') < 0 && isTime(text);
  }

  /** The time of day in a timestamp, as written, whatever its zone; else NaN. */
  static double local(String time) {
    double millis = clock(CellWords.lower(time.substring(0, zoneStart(time))).strip());
    return millis <= Notation.MILLIS_A_DAY ? millis : Double.NaN;
  }

  /** How far the zone that ends the time is ahead of UTC; NaN for one that is not known. */
  static double offset(String time) {
    String zone = CellWords.lower(time.substring(zoneStart(time))).replace(" ", "");
    int sign = Math.max(zone.indexOf('+'), zone.indexOf('-'));
    if (sign < 0) {
      return zone.isEmpty()
          ? 0
          : ZONES.containsKey(zone)
              ? ZONES.getOrDefault(zone, 0) * Notation.MILLIS_AN_HOUR
              : Double.NaN;
    }
    String digits = zone.substring(sign + 1).replace(":", "");
    digits = digits.substring(0, CellWords.endOfDigits(digits, 0));
    int minutes = digits.length() - 2;
    double size =
        Notation.millis(
            minutes > 0
                ? digits.substring(0, minutes) + ":" + digits.substring(minutes)
                : digits + ":00");
    return zone.charAt(sign) == '-' ? -size : size;
  }

  private static int zoneStart(String time) {
    int at = 0;
    while (at < time.length() && "0123456789:., ".indexOf(time.charAt(at)) >= 0) {
      at++;
    }
    for (String mark : new String[] {"am", "pm", "a.m.", "p.m.", "uhr"}) {
      if (time.regionMatches(true, at, mark, 0, mark.length())) {
        return at + mark.length();
      }
    }
    return at;
  }

  private static double clock(String written) {
    String text =
        written.endsWith(".m.")
            ? written.substring(0, written.length() - ".m.".length()) + "m"
            : written;
    if (text.endsWith("am") || text.endsWith("pm")) {
      String digits = text.substring(0, text.length() - 2).strip();
      double millis = Notation.millis(digits.contains(":") ? digits : digits + ":00");
      return millis < NOON + Notation.MILLIS_AN_HOUR
          ? millis % NOON + (text.endsWith("pm") ? NOON : 0)
          : Double.NaN;
    }
    if (text.endsWith("uhr") || text.endsWith("h")) {
      return Notation.millis(
          text.substring(0, text.length() - (text.endsWith("h") ? 1 : "uhr".length())).strip());
    }
    int colon = text.indexOf(':');
    if (colon > 0 && text.startsWith(".", colon + ":00".length())) {
      // Only seconds have decimals, so this is a stopwatch's minutes and seconds.
      return Notation.millis(text.substring(0, colon) + ":00") / 60
          + Notation.millis("0:00" + text.substring(colon));
    }
    // The French write 9h30.
    return Notation.millis(colon < 0 ? text.replace('h', ':') : text);
  }

  private static double inWords(String text) {
    if (text.indexOf('d') < 0
        && text.indexOf('h') < 0
        && text.indexOf('m') < 0
        && text.indexOf('s') < 0) {
      return Double.NaN;
    }
    Matcher parts = DurationPatterns.WORDS.matcher(text);
    if (!parts.matches()) {
      return Double.NaN;
    }
    String clock = parts.group(2);
    return Notation.MILLIS_A_DAY * amount(parts, 1)
        + (clock == null ? 0 : Notation.millis(clock))
        + 1000 * (3600 * amount(parts, 3) + 60 * amount(parts, 4) + amount(parts, 5));
  }

  private static double amount(Matcher parts, int group) {
    String digits = parts.group(group);
    return digits == null ? 0 : Double.parseDouble(digits);
  }

  private static double iso(String text) {
    // P1D alone is as likely the code of something.
    if (text.indexOf('T') < 0 || "HMS".indexOf(text.charAt(text.length() - 1)) < 0) {
      return Double.NaN;
    }
    try {
      return Duration.parse(text).toMillis();
    } catch (DateTimeParseException | ArithmeticException e) {
      return Double.NaN;
    }
  }

  /** Whether it is surely a time: one amount with a unit, like 5m or 3d, can be much else. */
  public static boolean isClearlyTime(String text) {
    int end = CellWords.endOfDigits(text, 0);
    String letters = CellWords.lower(text.substring(end)).replace(".", "").strip();
    boolean hasSecondPart = letters.equals("am") || letters.equals("pm");
    for (int at = end; at < text.length(); at++) {
      hasSecondPart |= Character.isDigit(text.charAt(at)) && !text.startsWith(".", end);
    }
    return hasSecondPart && isTime(text);
  }

  /** The time with its seconds, so that nobody takes it for minutes and seconds. */
  public static String withSeconds(String time) {
    return hasTwoParts(time) ? time + ":00" : time;
  }
}
