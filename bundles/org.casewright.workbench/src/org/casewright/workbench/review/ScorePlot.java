package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntConsumer;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.reports.Plot;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Runner;
import org.eclipse.swt.widgets.Composite;

/**
 * Confidence against support for the listed rows. It marks the selected one, and a click selects.
 */
final class ScorePlot {
  private static final int REACH = 12;

  /** Points that are closer than this share of an axis would be drawn over each other. */
  private static final int RESOLUTION = 80;

  private final PlotCanvas canvas;
  private final Runner runner;
  private Optional<Cloud> cloud = Optional.empty();
  private int[] listed = new int[0];
  private OptionalInt marked = OptionalInt.empty();

  private record Cloud(ItemsetTable table, int[] rows, Plot.Series series) {}

  ScorePlot(Composite parent, IntConsumer picked) {
    canvas = new PlotCanvas(parent);
    runner = Runner.quiet(canvas);
    canvas.onClick(
        (picture, at) ->
            cloud.ifPresent(
                shown ->
                    picture
                        .pointNear(shown.series(), at.x, at.y, REACH)
                        .ifPresent(point -> picked.accept(shown.rows()[point]))));
  }

  void show(ItemsetTable table, int[] rows) {
    if (cloud.filter(old -> old.table() == table).isPresent() && Arrays.equals(rows, listed)) {
      return;
    }
    listed = rows;
    cloud = Optional.empty();
    runner.run(
        "Plotting",
        progress -> cloudOf(table, rows),
        made -> {
          cloud = Optional.of(made);
          draw();
        });
  }

  void mark(OptionalInt row) {
    if (!marked.equals(row)) {
      marked = row;
      draw();
    }
  }

  private void draw() {
    cloud.ifPresent(
        shown -> {
          List<Plot.Series> series = new ArrayList<>(List.of(shown.series()));
          series.add(
              series(
                  "selected",
                  shown.table(),
                  marked.stream()
                      .filter(row -> row < shown.table().size() && hasPoint(shown.table(), row))
                      .toArray()));
          if (shown.rows().length == 0) {
            canvas.clear();
          } else {
            canvas.show(
                new Plot.Points(
                    "",
                    new Plot.PlotAxis(
                        "support in %",
                        isWide(shown.series().x())
                            ? Plot.AxisScale.LOGARITHMIC
                            : Plot.AxisScale.LINEAR),
                    Plot.PlotAxis.linear("confidence in %"),
                    series,
                    false));
          }
        });
  }

  /** A logarithmic axis is labelled only at powers of ten. */
  private static boolean isWide(double[] values) {
    return Arrays.stream(values).max().orElse(1) > 100 * Arrays.stream(values).min().orElse(1);
  }

  /** A found rule has no support of its own. */
  private static boolean hasPoint(ItemsetTable table, int row) {
    return table.score(row).fired() > 0 && table.foundRule(row).isEmpty();
  }

  private static Cloud cloudOf(ItemsetTable table, int[] rows) {
    Set<Long> taken = new HashSet<>();
    int[] distinct =
        Arrays.stream(rows)
            .filter(row -> hasPoint(table, row))
            .filter(
                row ->
                    taken.add(
                        Math.round(Math.log10(table.support(row)) * RESOLUTION) * (RESOLUTION + 1)
                            + Math.round(table.score(row).confidence() * RESOLUTION)))
            .toArray();
    return new Cloud(table, distinct, series("itemsets", table, distinct));
  }

  private static Plot.Series series(String name, ItemsetTable table, int[] rows) {
    return new Plot.Series(
        name,
        Arrays.stream(rows).mapToDouble(row -> 100 * table.share(row)).toArray(),
        Arrays.stream(rows).mapToDouble(row -> 100 * table.score(row).confidence()).toArray());
  }
}
