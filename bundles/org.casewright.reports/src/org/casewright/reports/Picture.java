package org.casewright.reports;

import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;

/** A drawn plot. Drawing needs no display, and may happen on any thread. */
public final class Picture {
  private final JFreeChart chart;
  private final BufferedImage image;
  private final Rectangle2D dataArea;

  /**
   * @param width in points, as is the height
   * @param zoom pixels to a point
   */
  public Picture(Plot plot, int width, int height, double zoom, boolean dark) {
    chart = new Charts(dark, height).chart(plot);
    ChartRenderingInfo layout = new ChartRenderingInfo(null);
    image =
        chart.createBufferedImage(
            (int) (width * zoom), (int) (height * zoom), width, height, layout);
    dataArea = layout.getPlotInfo().getDataArea();
  }

  public BufferedImage image() {
    return image;
  }

  public byte[] png() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // Left to itself, ImageIO would go through a temporary file.
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** The value under a horizontal position, in points. Not for bars. */
  public double valueAt(double x) {
    XYPlot area = chart.getXYPlot();
    return area.getDomainAxis().java2DToValue(x, dataArea, area.getDomainAxisEdge());
  }

  /** Which of the series' points is drawn nearest to a position, if any is within reach. */
  public OptionalInt pointNear(Plot.Series series, double x, double y, double reach) {
    XYPlot area = chart.getXYPlot();
    OptionalInt nearest = OptionalInt.empty();
    double least = reach;
    for (int i = 0; i < series.x().length; i++) {
      double distance =
          Math.hypot(
              area.getDomainAxis().valueToJava2D(series.x()[i], dataArea, area.getDomainAxisEdge())
                  - x,
              area.getRangeAxis().valueToJava2D(series.y()[i], dataArea, area.getRangeAxisEdge())
                  - y);
      if (distance < least) {
        least = distance;
        nearest = OptionalInt.of(i);
      }
    }
    return nearest;
  }
}
