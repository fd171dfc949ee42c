package org.casewright.checking.plots;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.casewright.reports.Plot;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** Axes that show an attribute's values as its cases write them. */
final class ValueAxes {
  private static final int DATE_TICKS = 4;

  private ValueAxes() {}

  /**
   * @param points those that are plotted
   */
  static Plot.PlotAxis of(String label, Attribute attribute, double[] points) {
    if (attribute.isPlainNumber() || points.length == 0) {
      return Plot.PlotAxis.linear(label);
    }
    double low = Arrays.stream(points).min().orElseThrow();
    double high = Arrays.stream(points).max().orElseThrow();
    DoubleStream marked =
        attribute.kind() == Kind.ORDERED
            ? IntStream.range(0, attribute.levels().size()).asDoubleStream()
            : IntStream.range(0, DATE_TICKS)
                .mapToDouble(at -> low + (high - low) * at / (DATE_TICKS - 1))
                .map(point -> high - low >= DATE_TICKS ? Math.rint(point) : point);
    return Plot.PlotAxis.named(
        label, marked.mapToObj(point -> new Plot.AxisMark(point, attribute.show(point))).toList());
  }

  /** One position for each name, from 0. */
  static Plot.PlotAxis of(String label, List<String> names) {
    return Plot.PlotAxis.named(
        label,
        IntStream.range(0, names.size())
            .mapToObj(at -> new Plot.AxisMark(at, names.get(at)))
            .toList());
  }

  /** As in {@code 120 cases}, or {@code 400 of 9,000 cases}. */
  static String count(int shown, long all, String noun) {
    return (shown < all ? Numbers.grouped(shown) + " of " : "") + Numbers.count(all, noun);
  }
}
