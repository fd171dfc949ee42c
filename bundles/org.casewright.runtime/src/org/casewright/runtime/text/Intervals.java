package org.casewright.runtime.text;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Range;

/**
 * Cells that give an interval instead of a value: {@code < 5}, {@code 45..70}, {@code [45, 70)}.
 */
public final class Intervals {
  /** Reads one bound, giving NaN if it is none. */
  public interface Bounds {
    double read(String text);
  }

  private Intervals() {}

  public static String withoutComparison(String text) {
    boolean compares = !text.isEmpty() && "<>≤≥".indexOf(text.charAt(0)) >= 0;
    return compares ? text.substring(text.startsWith("=", 1) ? 2 : 1).strip() : text;
  }

  public static Optional<Range> parse(String text, Bounds bounds) {
    String bound = withoutComparison(text);
    if (bound.length() == text.length()) {
      return between(text, bounds);
    }
    double value = bounds.read(bound);
    if (Double.isNaN(value)) {
      return Optional.empty();
    }
    boolean closed = text.startsWith("=", 1) || text.startsWith("≤") || text.startsWith("≥");
    return Optional.of(
        text.startsWith("<") || text.startsWith("≤")
            ? new Range(Double.NEGATIVE_INFINITY, false, value, closed)
            : new Range(value, closed, Double.POSITIVE_INFINITY, false));
  }

  private static Optional<Range> between(String text, Bounds bounds) {
    boolean bracketed =
        (text.startsWith("[") || text.startsWith("("))
            && (text.endsWith("]") || text.endsWith(")"));
    String inner = bracketed ? text.substring(1, text.length() - 1) : text;
    for (String link : bracketed ? List.of(";", ", ", ",") : List.of("..", " to ", "\u2013", "-")) {
      int at = inner.indexOf(link, 1);
      if (at > 0) {
        double low = bounds.read(inner.substring(0, at).strip());
        double high = bounds.read(inner.substring(at + link.length()).strip());
        Range range = new Range(low, !text.startsWith("("), high, !text.endsWith(")"));
        return low <= high && !range.isEmpty() ? Optional.of(range) : Optional.empty();
      }
    }
    return Optional.empty();
  }
}
