package org.casewright.tables;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.grid.RawColumn;

/**
 * How a column writes its numbers.
 *
 * @param before a unit in front, with its space
 * @param grouping what stands between thousands, if anything
 * @param decimals the fewest that are written
 */
record NumberLayout(String before, String grouping, char decimal, int decimals, String after) {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?([^\\d.,-]*)-?[\\d.,].*?(?<=\\d)(\\D*|\\s\\D+[23])");
  private static final Pattern THOUSANDS = Pattern.compile("(?<=\\d)(?=(\\d{3})+$)");
  private static final List<String> GROUPINGS = List.of("", ",", ".", " ", "\u00A0", "\u202F", "'");
  private static final int MOST_DECIMALS = 6;
  private static final int SAMPLED = 100;

  /**
   * The layout that gives the most cells as they are written, and the plainest of such.
   *
   * @param decimal the mark to use unless the cells show the other
   */
  static NumberLayout of(RawColumn column, double[] points, char decimal) {
    Map<String, Double> samples = new LinkedHashMap<>();
    for (int row = 0; row < points.length && samples.size() < SAMPLED; row++) {
      if (Double.isFinite(points[row])) {
        samples.put(column.text(row), points[row]);
      }
    }
    // A column has one unit, though some cells may leave it out.
    Optional<Matcher> withUnit =
        samples.keySet().stream()
            .filter(text -> !NumberSpelling.quantity(text).unit().isEmpty())
            .map(NUMBER::matcher)
            .filter(Matcher::matches)
            .findFirst();
    NumberLayout best = new NumberLayout("", "", decimal, 0, "");
    long most = best.hits(samples);
    for (char mark : new char[] {decimal, decimal == '.' ? ',' : '.'}) {
      for (String grouping : GROUPINGS) {
        for (int decimals = 0;
            decimals <= MOST_DECIMALS && grouping.indexOf(mark) < 0;
            decimals++) {
          NumberLayout tried =
              new NumberLayout(
                  withUnit.map(parts -> parts.group(1)).orElse(""),
                  grouping,
                  mark,
                  decimals,
                  withUnit.map(parts -> parts.group(2)).orElse(""));
          long hits = tried.hits(samples);
          best = hits > most ? tried : best;
          most = Math.max(hits, most);
        }
      }
    }
    return best;
  }

  /**
   * @param isMarkProven whether the file leaves no doubt that 1.234 is what it is meant to be
   */
  String write(double value, boolean isMarkProven) {
    String text = Numbers.exact(Math.abs(value));
    if (text.matches("[\\d.]+")) {
      BigDecimal exact = new BigDecimal(text);
      text = exact.setScale(Math.max(decimals, exact.scale())).toPlainString();
    }
    String[] parts = (isMarkProven ? text : NumberSpelling.unambiguous(text)).split("\\.");
    return (value < 0 ? "-" : "")
        + before
        + (text.matches("[\\d.]+") ? THOUSANDS.matcher(parts[0]).replaceAll(grouping) : parts[0])
        + (parts.length > 1 ? decimal + parts[1] : "")
        + after;
  }

  private long hits(Map<String, Double> samples) {
    return samples.entrySet().stream()
        .filter(sample -> write(sample.getValue(), true).equals(sample.getKey()))
        .count();
  }
}
