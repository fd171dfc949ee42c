package org.casewright.reports;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTick;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.TextAnchor;

/** An axis with given names in place of numbers, as for levels, dates and symbols. */
final class MarkedAxis extends NumberAxis {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_NAME = 26;

  private final transient List<Plot.AxisMark> marks;

  MarkedAxis(String label, List<Plot.AxisMark> marks) {
    super(label);
    this.marks = marks;
  }

  @Override
  @NonNullByDefault({})
  public List<NumberTick> refreshTicks(
      Graphics2D graphics, AxisState state, Rectangle2D area, RectangleEdge edge) {
    TextAnchor anchor =
        RectangleEdge.isTopOrBottom(edge) ? TextAnchor.TOP_CENTER : TextAnchor.CENTER_RIGHT;
    FontMetrics font = graphics.getFontMetrics(getTickLabelFont());
    List<NumberTick> ticks = new ArrayList<>();
    double lastMiddle = Double.NEGATIVE_INFINITY;
    double lastExtent = 0;
    for (Plot.AxisMark mark : marks) {
      String name = shortened(mark.name());
      double middle = valueToJava2D(mark.at(), area, edge);
      double extent =
          RectangleEdge.isTopOrBottom(edge) ? font.stringWidth(name + "  ") : font.getAscent();
      // A name that would run into the one before is left out.
      if (getRange().contains(mark.at())
          && Math.abs(middle - lastMiddle) >= (extent + lastExtent) / 2) {
        ticks.add(new NumberTick(mark.at(), name, anchor, anchor, 0));
        lastMiddle = middle;
        lastExtent = extent;
      }
    }
    return ticks;
  }

  private static String shortened(String name) {
    return name.length() <= LONGEST_NAME ? name : name.substring(0, LONGEST_NAME - 1) + "…";
  }
}
