package org.casewright.tables.text;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;

/**
 * A way of writing dates in the letters of {@link SimpleDateFormat}, as ARFF and myCBR declare it.
 * Not for several threads.
 */
public final class DatePattern {
  private final SimpleDateFormat format;

  private DatePattern(String pattern) {
    format = new SimpleDateFormat(pattern, Locale.ENGLISH);
    format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
    format.setLenient(false);
  }

  /** Empty if the text is no pattern. */
  public static Optional<DatePattern> of(String pattern) {
    try {
      return pattern.isEmpty() ? Optional.empty() : Optional.of(new DatePattern(pattern));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** A text that does not follow the pattern stays as it is, and is judged with the other cells. */
  public String toIso(String text) {
    Date date = format.parse(text, new ParsePosition(0));
    return date == null ? text : LocalDate.ofInstant(date.toInstant(), ZoneOffset.UTC).toString();
  }

  public String write(double day) {
    return format.format(
        Date.from(LocalDate.ofEpochDay(Math.round(day)).atStartOfDay().toInstant(ZoneOffset.UTC)));
  }
}
