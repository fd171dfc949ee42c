package org.casewright.workbench.mining;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.support.SupportLevels.SupportLevel;
import org.casewright.reports.Plot;
import org.casewright.workbench.kit.PlotCanvas;
import org.eclipse.swt.widgets.Composite;

/** How many itemsets each support gives. A click picks the support nearest to it. */
final class SupportPlot {
  static final long MOST_ITEMSETS = 100_000;

  private final PlotCanvas canvas;
  private List<SupportLevel> levels = List.of();

  SupportPlot(Composite parent, Consumer<MinSupport> picked) {
    canvas = new PlotCanvas(parent);
    canvas.onClick(
        (picture, at) ->
            levels.stream()
                .min(
                    Comparator.comparingDouble(
                        level -> Math.abs(Math.log(percent(level) / picture.valueAt(at.x)))))
                .ifPresent(level -> picked.accept(level.support())));
  }

  void show(List<SupportLevel> curve) {
    levels = curve.stream().filter(level -> level.itemsets() > 0).toList();
    if (levels.isEmpty()) {
      canvas.clear();
      return;
    }
    Plot.Series counts =
        new Plot.Series(
            "itemsets",
            levels.stream().mapToDouble(SupportPlot::percent).toArray(),
            levels.stream().mapToDouble(SupportLevel::itemsets).toArray());
    canvas.show(
        new Plot.Points(
            "Itemsets by least support",
            Plot.PlotAxis.log("least support in %"),
            Plot.PlotAxis.log("itemsets"),
            List.of(counts),
            true));
  }

  private static double percent(SupportLevel level) {
    return level.support().percent().orElseThrow().doubleValue();
  }
}
