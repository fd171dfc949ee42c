package org.casewright.dsl.translate;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.TreeSet;
import org.casewright.dsl.ast.Comparison;
import org.casewright.dsl.ast.Interval;
import org.casewright.dsl.ast.Listing;
import org.casewright.dsl.ast.Operand;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Resolver;
import org.casewright.dsl.names.UnreadablePartException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Severity;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;

/** Reads points and intervals of numbers, dates and ordered symbols. */
final class RangeReader {
  private final Resolver resolver;
  private final Report report;

  RangeReader(Resolver resolver) {
    this.resolver = resolver;
    this.report = resolver.report();
  }

  /** A known symbol, or the name of an ordered attribute's level. */
  String symbolOrLevel(Word word, Attribute attribute) {
    return attribute.kind() == Kind.ORDERED
        ? attribute.show(point(word, attribute))
        : resolver.known(word, attribute);
  }

  double point(Word word, Attribute attribute) {
    String text = Report.text(word);
    if (attribute.kind() == Kind.ORDERED) {
      resolver.mentionValue(word, attribute, false);
      if (!attribute.levels().contains(text)) {
        throw report.unknown(
            Severity.ERROR,
            word,
            "unknown-value",
            "\"" + text + "\" is not among the levels of \"" + attribute.name() + "\".",
            attribute.levels(),
            List::of);
      }
      return attribute.levels().indexOf(text);
    }
    if (attribute.kind() == Kind.DATE) {
      try {
        return LocalDate.parse(text).toEpochDay();
      } catch (DateTimeParseException e) {
        throw report.error(
            word,
            "wrong-type",
            "\"" + text + "\" is not a date, as \"" + attribute.name() + "\" needs.",
            "Write year, month and day, as in 2024-03-31.");
      }
    }
    if (attribute.notation() != Notation.PLAIN && !NumberReader.isNumber(word)) {
      double time = attribute.notation().read(text);
      if (!Double.isNaN(time) && resolver.scope().mayStartWithMinutes(attribute, text)) {
        String asMinutes = Notation.TIME.show(Notation.TIME.nearest(time / 60));
        throw report.error(
            word,
            "wrong-type",
            "\"" + text + "\" may start with hours or with minutes.",
            "Write \""
                + text
                + ":00\" for hours, or \""
                + TimeSpelling.withSeconds(asMinutes)
                + "\" for minutes.");
      }
      if (Double.isNaN(time)) {
        throw report.error(
            word,
            "wrong-type",
            "\"" + text + "\" is not a time, as \"" + attribute.name() + "\" needs.",
            "Write one such as \"" + attribute.notation().example() + "\", in quotes.");
      }
      return time;
    }
    if (!NumberReader.isNumber(word)) {
      throw report.error(
          word,
          "wrong-type",
          "\"" + text + "\" is not a number, as \"" + attribute.name() + "\" needs.",
          "Write one such as 4 or -0.5, without quotes.");
    }
    double number = new NumberReader(report).any(word);
    if (Math.abs(number) > Numbers.LARGEST) {
      throw report.error(
          word,
          "bad-number",
          "The value is too large to calculate with.",
          "Give one up to " + Numbers.exact(Numbers.LARGEST) + ", in a larger unit.");
    }
    return number;
  }

  /**
   * @param isNegated whether all that lies outside is meant
   */
  Range range(Operand operand, Attribute attribute, boolean isNegated) {
    Range range = range(operand, attribute);
    return isNegated ? outside(range, operand, attribute) : range;
  }

  private Range range(Operand operand, Attribute attribute) {
    Claims.requireKnown(operand, report);
    if (operand instanceof Comparison comparison) {
      double bound = point(comparison.getBound(), attribute);
      return switch (comparison.getOperator()) {
        case "<" -> Range.below(bound);
        case "<=" -> Range.atMost(bound);
        case ">" -> Range.above(bound);
        default -> Range.atLeast(bound);
      };
    }
    if (operand instanceof Interval interval) {
      return new Range(
          point(interval.getLow(), attribute),
          "[".equals(interval.getOpening()),
          point(interval.getHigh(), attribute),
          "]".equals(interval.getClosing()));
    }
    if (operand instanceof Listing listing) {
      return run(listing, attribute);
    }
    Word word = (Word) operand;
    return "any".equals(word.getText()) && !attribute.levels().contains("any")
        ? Range.ALL
        : Range.point(point(word, attribute));
  }

  private Range run(Listing listing, Attribute attribute) {
    TreeSet<Double> points = new TreeSet<>();
    listing.getMembers().forEach(member -> points.add(point(member, attribute)));
    if (points.isEmpty()
        || points.size() > 1
            && (!attribute.kind().isWhole() || points.last() - points.first() >= points.size())) {
      throw notOneInterval(listing, attribute);
    }
    return new Range(points.first(), true, points.last(), true);
  }

  private Range outside(Range range, Operand where, Attribute attribute) {
    Range below = new Range(Double.NEGATIVE_INFINITY, false, range.low(), !range.lowClosed());
    Range above = new Range(range.high(), !range.highClosed(), Double.POSITIVE_INFINITY, false);
    if (isPossible(below, attribute) == isPossible(above, attribute)) {
      throw notOneInterval(where, attribute);
    }
    return isPossible(below, attribute) ? below : above;
  }

  /** Whether the attribute has any value in the range. */
  static boolean isPossible(Range range, Attribute attribute) {
    Range scale =
        attribute.kind() == Kind.ORDERED
            ? new Range(0, true, attribute.levels().size() - 1, true)
            : Range.ALL;
    return (attribute.kind().isWhole() ? range.whole() : range).overlaps(scale);
  }

  private UnreadablePartException notOneInterval(Operand where, Attribute attribute) {
    return report.error(
        where,
        "not-an-interval",
        "These values of \"" + attribute.name() + "\" do not form one interval.",
        "Use a comparison or an interval such as [45, 70), and another rule or case for the rest.");
  }
}
