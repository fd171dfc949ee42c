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

  /** One axis. A logarithmic one needs positive values. */
  record PlotAxis(String label, boolean logarithmic) {
    public static PlotAxis linear(String label) {
      return new PlotAxis(label, false);
    }

    public static PlotAxis log(String label) {
      return new PlotAxis(label, true);
    }
  }

  /** Points in one colour. Later series are drawn over earlier ones. */
  record Series(String name, double[] x, double[] y) {}
}
