package org.casewright.tables.text;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Date;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.casewright.runtime.vocabulary.Notation;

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
    if (date == null) {
      return text;
    }
    return date.getTime() % Notation.MILLIS_A_DAY == 0
        ? LocalDate.ofInstant(date.toInstant(), ZoneOffset.UTC).toString()
        : Notation.TIMESTAMP.show(Notation.TIMESTAMP.ofMillis(date.getTime()));
  }

  /** Whether the pattern has every part of this time, such as its seconds and its century. */
  public boolean holds(double day) {
    Date read = format.parse(write(day), new ParsePosition(0));
    return read != null && read.getTime() == Math.round(day * Notation.MILLIS_A_DAY);
  }

  /** Days since 1970, of which a fraction is the time of day. */
  public String write(double day) {
    return format.format(new Date(Math.round(day * Notation.MILLIS_A_DAY)));
  }
}
