package org.casewright.runtime.text;

import java.math.BigDecimal;
import java.util.Optional;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.NumberSpelling.Quantity;
import org.casewright.runtime.text.UnreadableValueException.Refusal;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;

/**
 * Reads the numbers, dates or times of one column, or of one value that stands alone. It settles
 * each doubt once, so that all its texts are read alike. Each method throws an {@link
 * UnreadableValueException} for a doubt that stays. For one thread.
 */
public final class QuantityReader implements Intervals.Bounds {
  private static final String PERCENT = "%";
  // Spreadsheets count days from the end of 1899; these bounds are the years 1927 and 2119.
  private static final int SERIAL_OF_1970 = 25_569;
  private static final int FIRST_SERIAL = 10_000;
  private static final int LAST_SERIAL = 80_000;

  private final Attribute attribute;
  private final ColumnConventions conventions;
  private Optional<Character> decimal = Optional.empty();
  private Optional<DateOrder> order = Optional.empty();
  private Optional<Boolean> isLastCentury = Optional.empty();
  private Optional<Boolean> startsWithMinutes = Optional.empty();
  private String unit = "";
  private boolean percentsAreShares;

  public QuantityReader(Attribute attribute, ColumnConventions conventions) {
    this.attribute = attribute;
    this.conventions = conventions;
  }

  /** One value, or an interval. */
  public Range range(String text) {
    double point = read(text);
    Optional<Range> range =
        Double.isNaN(point) ? Intervals.parse(text, this) : Optional.of(Range.point(point));
    return range.orElseThrow(() -> noValue(text));
  }

  /** One value. */
  public double point(String text) {
    double point = read(text);
    if (Double.isNaN(point)) {
      throw noValue(text);
    }
    return point;
  }

  /** A number, days since 1970, or hours. NaN if the text is none. */
  @Override
  public double read(String text) {
    if (attribute.kind() == Kind.DATE) {
      return Math.floor(dayOrSerial(text));
    }
    return switch (attribute.notation()) {
      case PLAIN, TEXT -> number(text);
      case TIME -> hours(text);
      case TIMESTAMP ->
          Notation.TIMESTAMP.ofMillis(
              dayOrSerial(text) * Notation.MILLIS_A_DAY + DateSpelling.timeInUtc(text));
    };
  }

  /** The value of a text that gives this number in this unit, which may be empty. */
  public double inUnit(String text, double number, String given) {
    if (!given.isEmpty() && unit.isEmpty()) {
      NumberStyle cases = conventions.notation().numbers();
      if (cases.unit().isEmpty() && !cases.implies(given) && !conventions.definesUnit()) {
        throw refuse(
            text,
            Refusal.UNKNOWN_UNIT,
            "Give a bare number in the cases' unit, since neither their cells nor their heading name "
                + CellWords.quote(given)
                + ".");
      }
      unit = cases.unit().isEmpty() ? given : cases.unit();
      percentsAreShares = given.equals(PERCENT) && cases.holdsShares();
    }
    if (!given.isEmpty() && !NumberSpelling.unitKey(unit).equals(NumberSpelling.unitKey(given))) {
      throw refuse(text, Refusal.OTHER_UNIT, "Give it in " + CellWords.quote(unit) + ".");
    }
    if (Math.abs(number) > Numbers.LARGEST) {
      throw refuse(text, Refusal.TOO_LARGE, "It is beyond 1e100 in size.");
    }
    return percentsAreShares && !given.isEmpty()
        ? BigDecimal.valueOf(number).movePointLeft(2).doubleValue()
        : number;
  }

  /** The unit of the numbers so far; empty if none had one. */
  public String unit() {
    return unit;
  }

  public boolean percentsAreShares() {
    return percentsAreShares;
  }

  /** Empty until a year has been in doubt. */
  public Optional<Boolean> isLastCentury() {
    return isLastCentury;
  }

  private double number(String text) {
    Quantity quantity = NumberSpelling.quantity(text);
    String number = quantity.number();
    double byPoint = NumberSpelling.parse(number, '.');
    double byComma =
        number.contains(".") || number.contains(",") ? NumberSpelling.parse(number, ',') : byPoint;
    double value = Double.isNaN(byPoint) ? byComma : byPoint;
    boolean mayBeInterval = Double.isNaN(byPoint) && number.startsWith("(");
    if (!Double.isNaN(byComma) && (value != byComma || mayBeInterval)) {
      decimal = decimal.isPresent() ? decimal : conventions.decimalFor(number);
      if (decimal.isEmpty()) {
        throw refuse(
            text,
            Refusal.OPEN_DECIMAL_MARK,
            mayBeInterval
                ? "It may be a negative amount. Write that with a minus, or an interval like (4, 5)."
                : "Its mark may start decimals or group thousands. Leave the mark out, or add a 0 at the end.");
      }
      value = decimal.get() == '.' ? byPoint : byComma;
    }
    return Double.isNaN(value) ? value : inUnit(text, value, quantity.unit());
  }

  private double hours(String text) {
    double millis = TimeSpelling.parse(text);
    if (!TimeSpelling.hasTwoParts(text)) {
      return Notation.TIME.ofMillis(millis);
    }
    if (startsWithMinutes.isEmpty()) {
      startsWithMinutes = conventions.timesWith(text).startsWithMinutes();
    }
    if (startsWithMinutes.isEmpty()) {
      throw refuse(
          text,
          Refusal.OPEN_TIME,
          "It may start with hours or minutes. Give hours, minutes and seconds, as in 0:03:45.");
    }
    return Notation.TIME.ofMillis(startsWithMinutes.get() ? millis / 60 : millis);
  }

  private double dayOrSerial(String text) {
    int digits = CellWords.endOfDigits(text, 0);
    if (digits == text.length() || digits == "45306".length() && text.charAt(digits) == '.') {
      double serial = NumberSpelling.literal(text);
      return serial >= FIRST_SERIAL && serial <= LAST_SERIAL
          ? serial - SERIAL_OF_1970
          : DateSpelling.parseDigits(text);
    }
    if (digits == "2024".length()) {
      return DateSpelling.parse(text, DateOrder.DAY_FIRST);
    }
    DateOrder written = orderOf(text);
    double day = DateSpelling.parse(text, written);
    // Only a year of two digits moves with the century.
    if (Double.isNaN(day)
        || day == DateSpelling.parse(text, written, DateSpelling.USUAL_LAST_YEAR + 100)) {
      return day;
    }
    ShortYears years = conventions.notation().years();
    if (years.lastYear().isPresent()) {
      return DateSpelling.parse(text, written, years.lastYear().getAsInt());
    }
    double earlier = DateSpelling.parse(text, written, ShortYears.LAST_YEAR_OF_OLD_CENTURY);
    if (day == earlier || !years.isDoubted(day)) {
      return day;
    }
    if (isLastCentury.isEmpty()) {
      isLastCentury = conventions.yearsWith(text).isLastCentury();
    }
    if (isLastCentury.isEmpty()) {
      throw refuse(
          text,
          Refusal.OPEN_CENTURY,
          "Its year may lie in the last century or in this one. Give all four digits.");
    }
    return isLastCentury.get() ? earlier : day;
  }

  private DateOrder orderOf(String date) {
    if (order.isEmpty()) {
      double dayFirst = DateSpelling.parse(date, DateOrder.DAY_FIRST);
      if (Double.compare(dayFirst, DateSpelling.parse(date, DateOrder.MONTH_FIRST)) == 0) {
        return DateOrder.DAY_FIRST;
      }
      order = conventions.orderFor(date);
    }
    if (order.isEmpty()) {
      throw refuse(
          date,
          Refusal.OPEN_DATE_ORDER,
          "It may start with the day or with the month. Write it like 2024-03-31.");
    }
    return order.get();
  }

  private UnreadableValueException noValue(String text) {
    String example =
        attribute.kind() == Kind.DATE
            ? "a date such as 2024-03-31"
            : (attribute.isPlainNumber() ? "a number" : "a time")
                + (" such as " + attribute.notation().example());
    return refuse(text, Refusal.NO_VALUE, "Give " + example + ".");
  }

  private UnreadableValueException refuse(String text, Refusal refusal, String advice) {
    return new UnreadableValueException(attribute.name(), text, refusal, advice);
  }
}
