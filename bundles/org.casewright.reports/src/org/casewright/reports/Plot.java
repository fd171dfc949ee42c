package org.casewright.reports;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Numbers;

/** What a chart shows. {@link Charts} draws it. */
public sealed interface Plot {
  String title();

  /** Points, alone or joined in their order. */
  record Points(String title, PlotAxis x, PlotAxis y, List<Series> series, boolean joined)
      implements Plot {}

  /** Horizontal bars, one a label, from the top down. */
  record Bars(String title, String measure, List<String> labels, double[] values) implements Plot {}

  /**
   * Cases as dots, and perhaps what a rule makes of them.
   *
   * @param grouped whether x stands for groups. They are then listed from the top down, and the fit
   *     is a mark in each, not a line
   */
  record Scatter(
      String title,
      PlotAxis x,
      PlotAxis y,
      List<Series> dots,
      Optional<Series> fit,
      boolean grouped)
      implements Plot {}

  /** Horizontal bars of the pairs for and against something, from the top down. */
  record Tallies(String title, String measure, List<PairTally> bars) implements Plot {}

  /** One bar of pairs. */
  record PairTally(String label, long confirming, long contradicting) {
    public static String legend(boolean confirms, long pairs) {
      return (confirms ? "confirming: " : "contradicting: ") + Numbers.grouped(pairs);
    }
  }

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

  /** A name for a position on an axis. */
  record AxisMark(double at, String name) {}

  /**
   * One axis.
   *
   * @param marks none if it shows numbers
   */
  record PlotAxis(String label, AxisScale scale, List<AxisMark> marks) {
    public PlotAxis(String label, AxisScale scale) {
      this(label, scale, List.of());
    }

    public static PlotAxis named(String label, List<AxisMark> marks) {
      return new PlotAxis(label, AxisScale.LINEAR, marks);
    }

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
