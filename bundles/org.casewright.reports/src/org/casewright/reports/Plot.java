package org.casewright.reports;

import java.util.List;

/** What a chart shows. {@link Charts} draws it. */
public sealed interface Plot {
  String title();

  /** Points, alone or joined in their order. */
  record Points(String title, PlotAxis x, PlotAxis y, List<Series> series, boolean joined)
      implements Plot {}

  /** Horizontal bars, one a label, from the top down. */
  record Bars(String title, String measure, List<String> labels, double[] values) implements Plot {}

  /** How values are distributed, with a line at each mark. */
  record Histogram(String title, String measure, double[] values, List<Double> marks)
      implements Plot {}

  /** How an axis is divided. A logarithmic one needs positive values. */
  enum AxisScale {
    LINEAR,
    FROM_ZERO,
    /** From zero, in whole numbers. */
    COUNT,
    LOGARITHMIC
  }

  /** One axis. */
  record PlotAxis(String label, AxisScale scale) {
    public static PlotAxis linear(String label) {
      return new PlotAxis(label, AxisScale.LINEAR);
    }

    public static PlotAxis fromZero(String label) {
      return new PlotAxis(label, AxisScale.FROM_ZERO);
    }

    public static PlotAxis count(String label) {
      return new PlotAxis(label, AxisScale.COUNT);
    }

    public static PlotAxis log(String label) {
      return new PlotAxis(label, AxisScale.LOGARITHMIC);
    }
  }

  /** Points in one colour. Later series are drawn over earlier ones. */
  record Series(String name, double[] x, double[] y) {}
}
