package org.casewright.reports;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.text.DecimalFormat;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.StandardChartTheme;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.ValueMarker;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.renderer.xy.StandardXYBarPainter;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.RangeType;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.statistics.HistogramDataset;
import org.jfree.data.xy.DefaultXYDataset;

/** Turns plots into charts of one look, light or dark. */
final class Charts {
  /** Told apart by people with any common colour blindness, and on either background. */
  private static final List<Color> SERIES =
      List.of(
          new Color(0x2F86C9),
          new Color(0xE8820C),
          new Color(0x1AA179),
          new Color(0xCC79A7),
          new Color(0x8A8F98),
          new Color(0xC9B012));

  private static final int HISTOGRAM_BINS = 30;
  private static final int DOT_OPACITY = 170;

  /** In points: what a bar's name needs, and what the titles and the other axis take. */
  private static final int BAR_HEIGHT = 14;

  private static final int FRAME_HEIGHT = 80;

  private final int mostBars;
  private final Color background;
  private final Color foreground;
  private final Color grid;

  Charts(boolean dark, int height) {
    mostBars = Math.max(2, (height - FRAME_HEIGHT) / BAR_HEIGHT);
    background = new Color(dark ? 0x2F2F2F : 0xFFFFFF);
    foreground = new Color(dark ? 0xDDDDDD : 0x30343A);
    grid = new Color(dark ? 0x505050 : 0xE1E4E8);
  }

  JFreeChart chart(Plot plot) {
    if (plot instanceof Plot.Points points) {
      return points(points);
    }
    if (plot instanceof Plot.Scatter scatter) {
      return scatter(scatter);
    }
    if (plot instanceof Plot.Tallies tallies) {
      return tallies(tallies);
    }
    return plot instanceof Plot.Bars bars ? bars(bars) : histogram((Plot.Histogram) plot);
  }

  private JFreeChart points(Plot.Points points) {
    DefaultXYDataset data = new DefaultXYDataset();
    points
        .series()
        .forEach(series -> data.addSeries(series.name(), new double[][] {series.x(), series.y()}));
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(points.joined(), true);
    XYPlot area = new XYPlot(data, axis(points.x()), axis(points.y()), renderer);
    area.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    JFreeChart chart =
        styled(
            new JFreeChart(
                points.title(), JFreeChart.DEFAULT_TITLE_FONT, area, data.getSeriesCount() > 1));
    renderer.setDefaultCreateEntities(false);
    for (int series = 0; series < data.getSeriesCount(); series++) {
      double size = data.getItemCount(series) == 1 ? 10 : 5;
      renderer.setSeriesPaint(series, SERIES.get(series % SERIES.size()));
      renderer.setSeriesStroke(series, new BasicStroke(2));
      renderer.setSeriesShape(series, new Ellipse2D.Double(-size / 2, -size / 2, size, size));
    }
    return chart;
  }

  private JFreeChart scatter(Plot.Scatter scatter) {
    DefaultXYDataset data = new DefaultXYDataset();
    Stream.concat(scatter.dots().stream(), scatter.fit().stream())
        .forEach(series -> data.addSeries(series.name(), new double[][] {series.x(), series.y()}));
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    XYPlot area = new XYPlot(data, axis(scatter.x()), axis(scatter.y()), renderer);
    area.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
    JFreeChart chart =
        styled(new JFreeChart(scatter.title(), JFreeChart.DEFAULT_TITLE_FONT, area, true));
    renderer.setDefaultCreateEntities(false);
    renderer.setDrawOutlines(false);
    int fit = scatter.dots().size();
    for (int series = 0; series < fit; series++) {
      Color colour = SERIES.get(series % SERIES.size());
      renderer.setSeriesPaint(
          series, new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), DOT_OPACITY));
      renderer.setSeriesShape(series, new Ellipse2D.Double(-2.5, -2.5, 5, 5));
    }
    renderer.setSeriesPaint(fit, SERIES.get(fit % SERIES.size()));
    renderer.setSeriesStroke(fit, new BasicStroke(2.5f));
    renderer.setSeriesShape(fit, new Rectangle2D.Double(-2, -7, 4, 14));
    renderer.setSeriesShapesVisible(fit, scatter.grouped());
    renderer.setSeriesLinesVisible(fit, !scatter.grouped());
    if (scatter.grouped()) {
      area.setOrientation(PlotOrientation.HORIZONTAL);
      area.getDomainAxis().setInverted(true);
      area.getDomainAxis().setRange(-0.5, scatter.x().marks().size() - 0.5);
    }
    return chart;
  }

  private JFreeChart tallies(Plot.Tallies tallies) {
    List<Plot.PairTally> bars = tallies.bars();
    String confirming =
        Plot.PairTally.legend(true, bars.stream().mapToLong(Plot.PairTally::confirming).sum());
    String contradicting =
        Plot.PairTally.legend(false, bars.stream().mapToLong(Plot.PairTally::contradicting).sum());
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    for (Plot.PairTally bar : bars.stream().limit(mostBars).toList()) {
      data.addValue(bar.confirming(), confirming, bar.label());
      data.addValue(bar.contradicting(), contradicting, bar.label());
    }
    JFreeChart chart =
        ChartFactory.createStackedBarChart(
            titled(tallies.title(), bars.size()),
            null,
            null,
            data,
            PlotOrientation.HORIZONTAL,
            true,
            false,
            false);
    CategoryPlot area = chart.getCategoryPlot();
    area.setRangeAxis(axis(Plot.PlotAxis.count(tallies.measure())));
    styled(chart);
    area.getRenderer().setSeriesPaint(0, SERIES.get(0));
    area.getRenderer().setSeriesPaint(1, SERIES.get(1));
    area.getDomainAxis().setMaximumCategoryLabelWidthRatio(0.45f);
    return chart;
  }

  private JFreeChart bars(Plot.Bars bars) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    for (int bar = 0; bar < Math.min(bars.values().length, mostBars); bar++) {
      data.addValue(bars.values()[bar], bars.measure(), bars.labels().get(bar));
    }
    JFreeChart chart =
        styled(
            ChartFactory.createBarChart(
                titled(bars.title(), bars.values().length),
                null,
                bars.measure(),
                data,
                PlotOrientation.HORIZONTAL,
                false,
                false,
                false));
    chart.getCategoryPlot().getRenderer().setSeriesPaint(0, SERIES.get(0));
    chart.getCategoryPlot().getDomainAxis().setMaximumCategoryLabelWidthRatio(0.45f);
    return chart;
  }

  /** Bars whose names would run into each other are left out. */
  private String titled(String title, int bars) {
    return bars <= mostBars
        ? title
        : (title.isEmpty() ? "Room" : title + ": room")
            + " for "
            + mostBars
            + " of "
            + bars
            + " bars";
  }

  private JFreeChart histogram(Plot.Histogram histogram) {
    double[] known = Arrays.stream(histogram.values()).filter(Double::isFinite).toArray();
    HistogramDataset data = new HistogramDataset();
    if (known.length > 0) {
      data.addSeries(histogram.measure(), known, HISTOGRAM_BINS);
    }
    JFreeChart chart =
        styled(
            ChartFactory.createHistogram(
                histogram.title(),
                histogram.measure(),
                "cases",
                data,
                PlotOrientation.VERTICAL,
                false,
                false,
                false));
    chart.getXYPlot().getRenderer().setSeriesPaint(0, SERIES.get(0));
    for (double mark : histogram.marks()) {
      chart.getXYPlot().addDomainMarker(new ValueMarker(mark, SERIES.get(1), new BasicStroke(2)));
    }
    return chart;
  }

  private static ValueAxis axis(Plot.PlotAxis scale) {
    DecimalFormat plain = new TickFormat();
    if (scale.scale() == Plot.AxisScale.LOGARITHMIC) {
      LogAxis axis = new LogAxis(scale.label());
      axis.setNumberFormatOverride(plain);
      axis.setTickUnit(new NumberTickUnit(1, plain, 9));
      axis.setMinorTickMarksVisible(true);
      return axis;
    }
    NumberAxis axis =
        scale.marks().isEmpty()
            ? new NumberAxis(scale.label())
            : new MarkedAxis(scale.label(), scale.marks());
    axis.setNumberFormatOverride(plain);
    axis.setAutoRangeIncludesZero(scale.scale() != Plot.AxisScale.LINEAR);
    // Dots at zero would be cut in half by an axis that ends there.
    axis.setAutoRangeStickyZero(scale.scale() == Plot.AxisScale.FROM_ZERO);
    if (scale.scale() == Plot.AxisScale.FROM_ZERO) {
      axis.setRangeType(RangeType.POSITIVE);
    }
    if (scale.scale() == Plot.AxisScale.COUNT) {
      axis.setStandardTickUnits(NumberAxis.createIntegerTickUnits());
      axis.setAutoRangeMinimumSize(1);
    }
    return axis;
  }

  private JFreeChart styled(JFreeChart chart) {
    StandardChartTheme theme = new StandardChartTheme("Casewright");
    theme.setExtraLargeFont(new Font(Font.SANS_SERIF, Font.BOLD, 13));
    theme.setLargeFont(new Font(Font.SANS_SERIF, Font.PLAIN, 12));
    theme.setRegularFont(new Font(Font.SANS_SERIF, Font.PLAIN, 11));
    theme.setChartBackgroundPaint(background);
    theme.setPlotBackgroundPaint(background);
    theme.setLegendBackgroundPaint(background);
    theme.setPlotOutlinePaint(grid);
    theme.setDomainGridlinePaint(grid);
    theme.setRangeGridlinePaint(grid);
    theme.setTitlePaint(foreground);
    theme.setAxisLabelPaint(foreground);
    theme.setTickLabelPaint(foreground);
    theme.setLegendItemPaint(foreground);
    theme.setBarPainter(new StandardBarPainter());
    theme.setXYBarPainter(new StandardXYBarPainter());
    theme.apply(chart);
    return chart;
  }
}
