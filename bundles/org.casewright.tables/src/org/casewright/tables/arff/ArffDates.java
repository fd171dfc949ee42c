package org.casewright.tables.arff;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.casewright.tables.grid.Reading;
import org.casewright.tables.text.Words;

/**
 * Dates in the pattern that an attribute declares, which ARFF defines by {@link SimpleDateFormat}.
 */
final class ArffDates {
  private ArffDates() {}

  /** A text that does not follow the pattern stays as it is, and is judged with the other cells. */
  static List<String> toIso(List<String> texts, ArffAttribute attribute, Reading reading) {
    SimpleDateFormat format = format(attribute, reading);
    List<String> dates = new ArrayList<>();
    for (String text : texts) {
      Date date = format.parse(text, new ParsePosition(0));
      dates.add(
          date == null ? text : LocalDate.ofInstant(date.toInstant(), ZoneOffset.UTC).toString());
    }
    return dates;
  }

  static String fromIso(String date, ArffAttribute attribute, Reading reading) {
    return format(attribute, reading)
        .format(Date.from(LocalDate.parse(date).atStartOfDay().toInstant(ZoneOffset.UTC)));
  }

  private static SimpleDateFormat format(ArffAttribute attribute, Reading reading) {
    try {
      String pattern =
          attribute.datePattern().isEmpty() ? "yyyy-MM-dd'T'HH:mm:ss" : attribute.datePattern();
      SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.ENGLISH);
      format.setTimeZone(TimeZone.getTimeZone(ZoneOffset.UTC));
      format.setLenient(false);
      return format;
    } catch (IllegalArgumentException e) {
      throw reading.error(
          "malformed-arff",
          attribute.line(),
          Words.quote(attribute.datePattern()) + " is not a date pattern.",
          "Write one like \"yyyy-MM-dd\".");
    }
  }
}
