package org.casewright.runtime.embedded;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.Intervals;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.text.ShortTimes;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;

/**
 * Reads numbers, times and dates. It refuses a text that a query file could mean in another way.
 */
final class QuantityTexts {
  private static final Pattern GROUPED = Pattern.compile("[+-]?[1-9]\\d{0,2}([.,])\\d{3}");
  private static final Pattern IN_BRACKETS = Pattern.compile("\\([\\d.]*,[\\d.,]*\\)");

  private final Attribute attribute;
  private final QuerySpelling spelling;

  QuantityTexts(Attribute attribute, QuerySpelling spelling) {
    this.attribute = attribute;
    this.spelling = spelling;
  }

  /**
   * @throws IllegalArgumentException if the text has no reading, or two
   */
  Range read(String text) {
    if (attribute.isPlainNumber() && IN_BRACKETS.matcher(text).matches()) {
      throw refusal(text, "It may be a negative amount. Write an interval like (4, 5).");
    }
    double point = point(text);
    Optional<Range> range =
        Double.isNaN(point) ? Intervals.parse(text, this::point) : Optional.of(Range.point(point));
    return range.orElseThrow(() -> refusal(text, "Write it like " + example() + "."));
  }

  private double point(String text) {
    if (attribute.isPlainNumber()) {
      return number(text);
    }
    return attribute.notation() == Notation.TIME && ShortTimes.isShort(text)
        ? shortTime(text)
        : attribute.read(text);
  }

  private double number(String text) {
    Matcher grouped = GROUPED.matcher(text);
    if (grouped.matches() && (spelling.hasDecimalComma() || grouped.group(1).equals(","))) {
      throw refusal(
          text,
          "Its mark may start decimals or group thousands. Leave the mark out, or add a 0 at the end.");
    }
    double value = attribute.read(text.replace(',', '.'));
    if (Math.abs(value) > Numbers.LARGEST) {
      throw refusal(text, "It is beyond 1e100 in size.");
    }
    return value;
  }

  private double shortTime(String text) {
    double hours =
        spelling.shortTimes().getOrDefault(attribute.name(), ShortTimes.OPEN).hours(text);
    if (Double.isNaN(hours)) {
      throw refusal(text, "It may start with hours or minutes. Give hours, minutes and seconds.");
    }
    return hours;
  }

  private String example() {
    if (attribute.kind() == Kind.DATE) {
      return "2024-03-31";
    }
    return switch (attribute.notation()) {
      case TIME -> "0:03:45";
      case TIMESTAMP -> Notation.TIMESTAMP.example();
      case PLAIN, TEXT -> "1234.5, as a bare number in the cases' unit";
    };
  }

  private IllegalArgumentException refusal(String text, String remedy) {
    return new IllegalArgumentException(
        attribute.name() + " cannot be " + CellWords.quote(text) + ". " + remedy);
  }
}
