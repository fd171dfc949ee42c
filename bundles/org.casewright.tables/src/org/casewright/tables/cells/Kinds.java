package org.casewright.tables.cells;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.DateSpelling;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ColumnType;
import org.casewright.tables.options.ReadingOption;

/** Tells from a column's cells what kind of values it holds. */
public final class Kinds {
  // Fewer numbers than this beside a word are steps of a scale, as in "2, 4, more".
  private static final int FEWEST_MEASUREMENTS = 6;
  private static final int MOST_TYPOS = 3;
  private static final int PROBED = 50;

  private Kinds() {}

  public static ColumnType guess(
      Cells cells, Side side, Taxonomy concepts, ReadingContext reading, Conventions conventions) {
    if (isYesNo(cells)) {
      return ColumnType.of(Kind.YES_NO);
    }
    List<Integer> quantities = cells.quantities();
    if (areTimes(cells, quantities, reading)) {
      return ColumnType.of(Notation.TIME);
    }
    if (Lists.areOfCodes(cells, reading, conventions)) {
      return ColumnType.of(Kind.SET);
    }
    Optional<ColumnType> type = ofQuantities(cells, quantities, reading);
    if (type.isPresent()) {
      return type.get();
    }
    return Lists.areIn(cells, side, concepts, reading.options())
        ? ColumnType.of(Kind.SET)
        : ofSymbols(cells, concepts);
  }

  /** Text if they are sentences. */
  public static ColumnType ofSymbols(Cells cells, Taxonomy concepts) {
    return Sentences.areIn(cells, concepts)
        ? ColumnType.of(Notation.TEXT)
        : ColumnType.of(Kind.SYMBOL);
  }

  private static Optional<ColumnType> ofQuantities(
      Cells cells, List<Integer> quantities, ReadingContext reading) {
    List<Integer> numbers = new ArrayList<>();
    List<Integer> dates = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    for (Integer code : quantities) {
      String text = cells.text(code);
      boolean isNumber =
          cells.isTyped(code)
              || NumberSpelling.isNumber(
                  quantities.size() > FEWEST_MEASUREMENTS
                      ? Intervals.withoutComparison(text)
                      : text);
      (isNumber ? numbers : DateSpelling.isDate(text) ? dates : others).add(code);
    }
    if (others.isEmpty() && areDatesInDigits(cells, numbers)) {
      return Optional.of(ofDates(cells));
    }
    if (numbers.size() > dates.size()) {
      others.addAll(dates);
      if (!Codes.areIn(cells, numbers, reading)
          && haveOneUnit(cells, numbers, others.isEmpty(), reading)
          && prevail(numbers, others, "number", cells, reading)) {
        return Optional.of(ColumnType.of(Kind.NUMBER));
      }
    } else if (!dates.isEmpty()) {
      others.addAll(numbers);
      if (prevail(dates, others, "date", cells, reading)) {
        return Optional.of(ofDates(cells));
      }
    }
    return Optional.empty();
  }

  /** Timestamps if any of the dates has a time of day. */
  public static ColumnType ofDates(Cells cells) {
    for (int code : cells.known()) {
      if (DateSpelling.hasTimeOfDay(cells.text(code))) {
        return ColumnType.of(Notation.TIMESTAMP);
      }
    }
    return ColumnType.of(Kind.DATE);
  }

  private static boolean areTimes(Cells cells, List<Integer> quantities, ReadingContext reading) {
    // Numbers are the usual case, and the first few cells tell them from times.
    boolean isLikely = false;
    Set<Character> units = new HashSet<>();
    boolean namesUnit = false;
    for (int code : quantities.subList(0, Math.min(quantities.size(), PROBED))) {
      String text = cells.text(code);
      if (!cells.isTyped(code) && TimeSpelling.isTime(text)) {
        isLikely |= TimeSpelling.isClearlyTime(text);
        String unit = CellWords.lower(text).replaceFirst("^[-\\d. ]+", "");
        units.add(unit.charAt(0));
        namesUnit |= unit.length() >= "min".length();
      }
    }
    // One unit makes a column of numbers, but 45 min beside 2 h are durations.
    isLikely |= namesUnit && units.size() > 1;
    List<Integer> times = new ArrayList<>();
    List<Integer> others = new ArrayList<>();
    boolean areRatios = true;
    for (Integer code : isLikely ? quantities : List.<Integer>of()) {
      String text = cells.text(code);
      areRatios &= text.startsWith("1:") && CellWords.isDigits(text.substring(2));
      (TimeSpelling.isTime(text) ? times : others).add(code);
    }
    // Titres run 1:10, 1:20, 1:40, 1:80.
    return !areRatios
        && times.size() > others.size()
        && prevail(times, others, "time", cells, reading);
  }

  /**
   * Single letters count only as a pair: alone, an f or an n is more likely the code of something
   * else.
   */
  public static boolean isYesNo(Cells cells) {
    Set<String> words = new HashSet<>();
    List<String> levels =
        cells.raw().declared().isPresent() ? cells.raw().declared().get().levels() : List.of();
    for (String level : levels) {
      words.add(CellWords.valueKey(level));
    }
    boolean hasMarks = false;
    for (int code : cells.known()) {
      String text = cells.text(code);
      if (YesNoSpelling.isYes(text) || YesNoSpelling.isNo(text)) {
        words.add(CellWords.valueKey(text));
      } else if (cells.marks().isMissingQuantity(text)) {
        hasMarks |= !cells.marks().isDash(text);
      } else {
        return false;
      }
    }
    for (String word : words) {
      // Beside yes and no, "unknown" is a third answer; beside 0 and 1 it is a missing number.
      if (hasMarks && !Character.isDigit(word.charAt(0))) {
        return false;
      }
      boolean isLetter = word.length() == 1 && !CellWords.isDigits(word);
      if (!YesNoSpelling.isYes(word) && !YesNoSpelling.isNo(word)
          || isLetter && !hasOpposite(word, words)) {
        return false;
      }
    }
    return !words.isEmpty();
  }

  /**
   * Whether it can be one diagnosis among several: yes and no, ticks and empty cells, or nothing at
   * all.
   */
  public static boolean isFlag(Cells cells) {
    for (int code : cells.known()) {
      String text = cells.text(code);
      if (!YesNoSpelling.isYes(text)
          && !YesNoSpelling.isNo(text)
          && !YesNoSpelling.isTick(text)
          && !cells.marks().isMissingQuantity(text)) {
        return false;
      }
    }
    return true;
  }

  private static boolean hasOpposite(String letter, Set<String> words) {
    return words.contains(YesNoSpelling.opposite(letter))
        || words.contains(YesNoSpelling.isYes(letter) ? "no" : "yes");
  }

  private static boolean areDatesInDigits(Cells cells, List<Integer> numbers) {
    for (int code : numbers) {
      String text = cells.text(code);
      if (!text.startsWith("19") && !text.startsWith("20")
          || Double.isNaN(DateSpelling.parseDigits(text))) {
        return false;
      }
    }
    return !numbers.isEmpty();
  }

  private static boolean haveOneUnit(
      Cells cells, List<Integer> numbers, boolean areAll, ReadingContext reading) {
    Map<String, Integer> units = new LinkedHashMap<>();
    for (int code : numbers) {
      units.putIfAbsent(
          NumberSpelling.unitKey(NumberSpelling.quantity(cells.text(code)).unit()), code);
    }
    units.remove("");
    if (units.size() > 1 && areAll) {
      int odd = List.copyOf(units.values()).get(1);
      reading.warn(
          "mixed-units",
          cells.line(odd),
          cells.describe(odd)
              + " has another unit than the values above it, so the column is read as symbols.",
          "Give it in one unit, or confirm this by adding "
              + reading.option(ReadingOption.TYPES, cells.name() + "=symbol")
              + ".");
    }
    return units.size() <= 1;
  }

  /**
   * Whether the column is all of the kind. One that is nearly so is refused, or reported, as a
   * likely typo.
   */
  private static boolean prevail(
      List<Integer> fitting,
      List<Integer> others,
      String kind,
      Cells cells,
      ReadingContext reading) {
    if (others.isEmpty()) {
      return true;
    }
    int odd = others.get(0);
    String cause =
        cells.describe(odd) + " is not a " + kind + ", though most of the column's values are.";
    String asSymbols = reading.option(ReadingOption.TYPES, cells.name() + "=symbol");
    String remedy =
        "Correct it, or mark it as missing by adding "
            + reading.option(ReadingOption.MISSING, cells.text(odd));
    boolean isRare = cells.count(fitting) >= 3 * cells.count(others);
    boolean isScale =
        fitting.size() < FEWEST_MEASUREMENTS && 2 * fitting.size() <= cells.count(fitting);
    if (isRare && !isScale && others.size() <= MOST_TYPOS) {
      throw reading.error(
          "mixed-column",
          cells.line(odd),
          cause,
          remedy + ", or read the column as symbols by adding " + asSymbols + ".");
    }
    if (cells.count(fitting) > cells.count(others) && !isScale) {
      reading.warn(
          "mixed-column",
          cells.line(odd),
          cause + " The column is read as symbols.",
          remedy + ", or confirm this with " + asSymbols + ".");
    }
    return false;
  }
}
