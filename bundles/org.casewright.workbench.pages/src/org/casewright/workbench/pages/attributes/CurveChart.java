package org.casewright.workbench.pages.attributes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.domain.attributes.SimilarityCurve;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** The axes of a similarity curve, and its picture over the histogram of differences. */
final class CurveChart {
  private static final int BINS = 30;
  private static final double ROOM = 1.15;
  private static final int HANDLE = 5;

  private final double low;
  private final double high;
  private final double step;
  private final double binWidth;
  private final int[] bins;
  private final String title;

  CurveChart(Attribute attribute, SimilarityCurve curve, double[] differences) {
    double[] positions = Arrays.stream(differences).map(curve::position).toArray();
    double farthest =
        Math.max(curve.reach(), Arrays.stream(positions).map(Math::abs).max().orElse(0));
    // A narrow curve among far outliers would be too small to drag.
    double reach = curve.reach() > 0 ? Math.min(farthest, 4 * curve.reach()) : farthest;
    high =
        curve.period() > 0
            ? Math.max(curve.reach(), curve.period() / 2)
            : reach > 0 ? ROOM * reach : 1;
    low = curve.twoSided() ? -high : 0;
    boolean isWhole =
        attribute.kind().isWhole()
            || positions.length > 0 && Arrays.stream(positions).allMatch(at -> at == Math.rint(at));
    step = Math.max(isWhole ? 1 : 0, roundStep(high / 200));
    // Bins that hold unequal numbers of whole values would draw a comb.
    binWidth = isWhole ? 2 * Math.ceil((high / BINS - 1) / 2) + 1 : high / BINS;
    bins = new int[2 * BINS + 3];
    for (double at : positions) {
      if (Math.abs(at) <= high) {
        // On one side, the bin around 0 is only half as wide as the others.
        int bin = (int) Math.rint(at / binWidth);
        bins[BINS + 1 + bin] += bin == 0 && !curve.twoSided() ? 2 : 1;
      }
    }
    String unit =
        attribute.kind() == Kind.ORDERED
            ? ", in steps"
            : attribute.unit().map(one -> ", in " + one + "s").orElse("");
    title =
        (curve.twoSided() ? "the case's value minus the query's" : "distance of the two values")
            + unit;
  }

  /** The finest move of a point. */
  double step() {
    return step;
  }

  /** The nearest whole number of steps on the axis. */
  double snapped(double at) {
    return Numbers.round(Math.rint(Math.max(low, Math.min(high, at)) / step) * step, 12) + 0.0;
  }

  double end() {
    return high;
  }

  Point pixelOf(ScorePoint point, Point size) {
    Rectangle area = area(size);
    return new Point(x(point.at(), area), y(point.similarity(), area));
  }

  ScorePoint pointAt(int x, int y, Point size) {
    Rectangle area = area(size);
    double score = 1 - (double) (y - area.y) / area.height;
    // A point that is dragged along the floor or the ceiling stays on it.
    boolean isAtEdge = Math.abs(score - Math.rint(score)) * area.height < 2 * HANDLE;
    return new ScorePoint(
        snapped(low + (high - low) * (x - area.x) / area.width),
        SimilarityCurve.hundredths(isAtEdge ? Math.rint(score) : score));
  }

  /**
   * @param selected the point to stand out; none has a handle if it is negative
   */
  void draw(GC gc, Control on, SimilarityCurve curve, int selected) {
    Rectangle area = area(on.getSize());
    boolean isDark = Widgets.isDark(on.getParent());
    Color faint = isDark ? new Color(0x50, 0x56, 0x5C) : new Color(0xD5, 0xDA, 0xE0);
    Color ink = isDark ? new Color(0xD0, 0xD4, 0xD8) : new Color(0x44, 0x48, 0x4C);
    Color accent = isDark ? new Color(0x6C, 0xB4, 0xFF) : new Color(0x15, 0x65, 0xC0);
    gc.setBackground(faint);
    drawBars(gc, area);
    drawAxes(gc, area, faint, ink);
    gc.setAntialias(SWT.ON);
    gc.setForeground(accent);
    gc.setLineWidth(2);
    List<ScorePoint> line = new ArrayList<>(curve.points());
    line.add(0, new ScorePoint(low, line.get(0).similarity()));
    line.add(new ScorePoint(high, line.get(line.size() - 1).similarity()));
    gc.drawPolyline(
        line.stream()
            .flatMapToInt(point -> IntStream.of(x(point.at(), area), y(point.similarity(), area)))
            .toArray());
    for (int index = 0; selected >= 0 && index < curve.points().size(); index++) {
      Point at = pixelOf(curve.points().get(index), on.getSize());
      int radius = curve.isFixed(index) ? 2 : HANDLE;
      gc.setBackground(index == selected ? accent : on.getParent().getBackground());
      gc.fillOval(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
      gc.drawOval(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
      if (index == selected && on.isFocusControl()) {
        gc.drawOval(at.x - 2 * HANDLE, at.y - 2 * HANDLE, 4 * HANDLE, 4 * HANDLE);
      }
    }
  }

  private void drawBars(GC gc, Rectangle area) {
    int tallest = Math.max(1, Arrays.stream(bins).max().orElse(0));
    for (int bin = 0; bin < bins.length; bin++) {
      double middle = (bin - BINS - 1) * binWidth;
      int left = x(Math.max(low, middle - binWidth / 2), area);
      int right = x(Math.min(high, middle + binWidth / 2), area);
      int top = y(0.9 * bins[bin] / tallest, area);
      if (bins[bin] > 0) {
        gc.fillRectangle(left, top, Math.max(1, right - left - 1), area.y + area.height - top);
      }
    }
  }

  private void drawAxes(GC gc, Rectangle area, Color faint, Color ink) {
    int bottom = area.y + area.height;
    for (double score : new double[] {0, 0.5, 1}) {
      String label = Numbers.exact(score);
      Point extent = gc.stringExtent(label);
      gc.setForeground(score == 0 ? ink : faint);
      gc.drawLine(area.x, y(score, area), area.x + area.width, y(score, area));
      gc.setForeground(ink);
      gc.drawString(label, area.x - extent.x - 10, y(score, area) - extent.y / 2, true);
    }
    int widest = gc.stringExtent("-" + Numbers.exact(snapped(high))).x + 30;
    double tick = Math.max(step, roundStep((high - low) * widest / area.width));
    for (double count = Math.ceil(low / tick); count * tick <= high; count++) {
      String label = Numbers.exact(Numbers.round(count * tick, 12) + 0.0);
      int x = x(count * tick, area);
      gc.drawLine(x, bottom, x, bottom + 4);
      gc.drawString(label, x - gc.stringExtent(label).x / 2, bottom + 6, true);
    }
    String whole = title + " (bars: pairs of cases)";
    String fitting = gc.stringExtent(whole).x <= area.width ? whole : title;
    Point extent = gc.stringExtent(fitting);
    gc.drawString(
        fitting, Math.max(0, area.x + (area.width - extent.x) / 2), bottom + 6 + extent.y, true);
  }

  private static Rectangle area(Point size) {
    return new Rectangle(42, 12, Math.max(1, size.x - 66), Math.max(1, size.y - 56));
  }

  private int x(double at, Rectangle area) {
    return area.x + (int) Math.round(area.width * (at - low) / (high - low));
  }

  private static int y(double score, Rectangle area) {
    return area.y + (int) Math.round(area.height * (1 - score));
  }

  /** The least of 1, 2 or 5 times a power of ten that is no smaller. */
  private static double roundStep(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    return power
        * IntStream.of(1, 2, 5).filter(factor -> factor * power >= least).findFirst().orElse(10);
  }
}
