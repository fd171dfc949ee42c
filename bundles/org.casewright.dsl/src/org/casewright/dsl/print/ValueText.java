package org.casewright.dsl.print;

import java.util.List;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;

/** Spells the values of one attribute. */
public final class ValueText {
  private static final int DATE_LENGTH = "2000-01-01".length();

  private final Attribute attribute;

  public ValueText(Attribute attribute) {
    this.attribute = attribute;
  }

  /** A number, a date, a level, or a time with its seconds, which no column takes for minutes. */
  public String point(double point) {
    String shown = attribute.show(point);
    return switch (attribute.kind()) {
      case ORDERED -> Quoting.name(shown);
      case DATE -> shown.length() == DATE_LENGTH ? shown : Quoting.quote(shown);
      // A point between two milliseconds has no time's spelling.
      default ->
          attribute.isPlainNumber() || attribute.notation().read(shown) != point
              ? Numbers.exact(point)
              : Quoting.quote(TimeSpelling.withSeconds(shown));
    };
  }

  /** The value alone: {@code foul}, {@code < 4}, {@code [45, 70)}. */
  public String operand(Value value) {
    if (value instanceof Symbols symbols) {
      return symbols.names().size() == 1
          ? Quoting.name(symbols.names().get(0))
          : listing(symbols.names());
    }
    Range range = onScale((Range) value);
    if (range.isPoint()) {
      return point(range.low());
    }
    if (Double.isInfinite(range.low())) {
      return Double.isInfinite(range.high())
          ? "any"
          : (range.highClosed() ? "<= " : "< ") + point(range.high());
    }
    if (Double.isInfinite(range.high())) {
      return (range.lowClosed() ? ">= " : "> ") + point(range.low());
    }
    return (range.lowClosed() ? "[" : "(")
        + point(range.low())
        + ", "
        + point(range.high())
        + (range.highClosed() ? "]" : ")");
  }

  /** The value with the attribute's name: {@code odor = foul}, {@code age in [45, 70)}. */
  public String fact(Value value) {
    String operand = operand(value);
    String link =
        switch (operand.charAt(0)) {
          case '<', '>' -> " ";
          case '[', '(' -> " in ";
          default -> " = ";
        };
    return Quoting.name(attribute.name()) + link + operand;
  }

  static String listing(List<String> concepts) {
    return "{" + String.join(", ", concepts.stream().map(Quoting::name).toList()) + "}";
  }

  /** The same days or ranks, between bounds that have names. */
  private Range onScale(Range range) {
    if (!attribute.kind().isWhole() || hasName(range.low()) && hasName(range.high())) {
      return range;
    }
    Range whole = range.whole();
    if (attribute.kind() == Kind.DATE) {
      return whole;
    }
    Range ranks = whole.intersect(new Range(0, true, attribute.levels().size() - 1, true));
    return ranks.isEmpty() ? Range.below(0) : ranks;
  }

  private boolean hasName(double bound) {
    return Double.isInfinite(bound)
        || bound == Math.rint(bound)
            && (attribute.kind() == Kind.DATE || bound >= 0 && bound < attribute.levels().size());
  }
}
