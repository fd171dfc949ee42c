package org.casewright.tables.cells;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;

/** Reads the times of one column, and settles once whether 25:45 starts with hours or minutes. */
final class TimeCells {
  private static final Set<String> HOURS = Set.of("h", "hh", "hr", "hrs", "hour", "hours");
  private static final Set<String> MINUTES = Set.of("ss", "min", "mins", "minutes");
  private static final Set<String> DURATIONS =
      Set.of("duration", "dauer", "durée", "elapsed", "length", "lap", "pace", "split");

  private final Cells cells;
  private final Conventions conventions;
  private final ReadingContext reading;
  private Optional<Boolean> startsWithMinutes = Optional.empty();

  TimeCells(Cells cells, Conventions conventions, ReadingContext reading) {
    this.cells = cells;
    this.conventions = conventions;
    this.reading = reading;
  }

  /** Hours, or NaN. The text is a part of the cell with this code. */
  double hours(String text, int code) {
    boolean isShort = TimeSpelling.hasTwoParts(text);
    if (isShort && startsWithMinutes.isEmpty()) {
      startsWithMinutes = Optional.of(settle(code));
    }
    double millis = TimeSpelling.parse(text);
    return Notation.TIME.ofMillis(isShort && startsWithMinutes.get() ? millis / 60 : millis);
  }

  private boolean settle(int code) {
    List<String> words = CellWords.words(cells.name());
    boolean namesHours = !Collections.disjoint(words, HOURS);
    if (namesHours || !Collections.disjoint(words, MINUTES)) {
      return !namesHours;
    }
    Cells cases = conventions.ofCases(cells).orElse(cells);
    // A query that looks like a time of day does not undo the doubt about its cases.
    if (Collections.disjoint(words, DURATIONS)
        && !mayBeMinutes(cases)
        && !mayBeMinutes(cases, cells)) {
      return false;
    }
    if (reading.options().startsWithMinutes().isPresent()) {
      return reading.options().startsWithMinutes().get();
    }
    throw reading.error(
        "ambiguous-time",
        cells.line(code),
        cells.describe(code) + " may be hours and minutes, or minutes and seconds.",
        "Say which with "
            + reading.option(ReadingOption.SHORT_TIMES, "hours")
            + " or "
            + reading.option(ReadingOption.SHORT_TIMES, "minutes")
            + ".");
  }

  /** Whether a time of two parts is no likely time of day, or far exceeds a stopwatch's 1:02:10. */
  private static boolean mayBeMinutes(Cells... columns) {
    double longestShort = 0;
    double longestOther = 0;
    boolean isStopwatch = false;
    boolean isPadded = false;
    for (Cells column : columns) {
      for (int code : column.quantities()) {
        String text = column.text(code);
        if (TimeSpelling.hasTwoParts(text)) {
          longestShort = Math.max(longestShort, TimeSpelling.parse(text));
          isPadded |= text.indexOf(':') > 1;
        } else if (TimeSpelling.isTime(text)) {
          longestOther = Math.max(longestOther, TimeSpelling.parse(text));
          int colon = text.indexOf(':');
          isStopwatch |=
              colon > 0
                  && Character.isDigit(text.charAt(text.length() - 1))
                  && (colon == 1 || colon == text.lastIndexOf(':'));
        }
      }
    }
    boolean isNight = Math.max(longestShort, longestOther) < Notation.MILLIS_A_DAY / 4 && !isPadded;
    return longestShort > Notation.MILLIS_A_DAY
        || isNight
        || isStopwatch && longestShort > 2 * longestOther;
  }
}
