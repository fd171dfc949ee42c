package org.casewright.runtime.text;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.vocabulary.Notation;

/**
 * What a column tells of whether a time like 3:45 starts with hours or minutes.
 *
 * @param saysMinutes what its name or the user says, which counts unless it holds times of day
 * @param holdsDurations whether it may, whatever further texts it has
 * @param longestShort of its times of two parts, in milliseconds if they start with hours
 * @param isStopwatch whether it has a time like 1:02:10 or 1:23.45
 * @param isPadded whether a time of two parts starts with two digits
 */
public record ShortTimes(
    Optional<Boolean> saysMinutes,
    boolean holdsDurations,
    double longestShort,
    double longestOther,
    boolean isStopwatch,
    boolean isPadded) {
  private static final Set<String> HOURS = Set.of("h", "hh", "hr", "hrs", "hour", "hours");
  private static final Set<String> MINUTES = Set.of("ss", "min", "mins", "minutes");
  private static final Set<String> DURATIONS =
      Set.of("duration", "dauer", "durée", "elapsed", "length", "lap", "pace", "split");

  /** For a column of this name, before any of its times is seen. */
  public static ShortTimes of(String name, Optional<Boolean> saysMinutes) {
    List<String> words = CellWords.words(name);
    boolean namesHours = !Collections.disjoint(words, HOURS);
    boolean namesUnit = namesHours || !Collections.disjoint(words, MINUTES);
    return new ShortTimes(
        namesUnit ? Optional.of(!namesHours) : saysMinutes,
        namesUnit || !Collections.disjoint(words, DURATIONS),
        0,
        0,
        false,
        false);
  }

  /** With one more of the column's texts seen. */
  public ShortTimes with(String text) {
    double millis = TimeSpelling.parse(text);
    if (Double.isNaN(millis)) {
      return this;
    }
    int colon = text.indexOf(':');
    boolean isShort = TimeSpelling.hasTwoParts(text);
    boolean isOfStopwatch =
        colon > 0
            && Character.isDigit(text.charAt(text.length() - 1))
            && (colon == 1 || colon == text.lastIndexOf(':'));
    return new ShortTimes(
        saysMinutes,
        holdsDurations,
        isShort ? Math.max(longestShort, millis) : longestShort,
        isShort ? longestOther : Math.max(longestOther, millis),
        isStopwatch || !isShort && isOfStopwatch,
        isPadded || isShort && colon > 1);
  }

  /** After all cases. A query that looks like a time of day does not undo the doubt about them. */
  public ShortTimes ofCases() {
    return new ShortTimes(
        saysMinutes, mayBeMinutes(), longestShort, longestOther, isStopwatch, isPadded);
  }

  /** Empty if it stays in doubt. */
  public Optional<Boolean> startsWithMinutes() {
    return mayBeMinutes() ? saysMinutes : Optional.of(false);
  }

  /** Whether a time of two parts is no likely time of day, or far exceeds a stopwatch's 1:02:10. */
  private boolean mayBeMinutes() {
    boolean isNight = Math.max(longestShort, longestOther) < Notation.MILLIS_A_DAY / 4 && !isPadded;
    return holdsDurations
        || longestShort > Notation.MILLIS_A_DAY
        || isNight
        || isStopwatch && longestShort > 2 * longestOther;
  }
}
