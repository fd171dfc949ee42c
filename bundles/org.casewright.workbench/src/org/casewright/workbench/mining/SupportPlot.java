package org.casewright.workbench.mining;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.casewright.discovery.mine.MinSupport;
import org.casewright.discovery.mine.SupportLadder.Rung;
import org.casewright.reports.Plot;
import org.casewright.workbench.kit.PlotCanvas;
import org.eclipse.swt.widgets.Composite;

/** How many itemsets each support gives. A click picks the support nearest to it. */
final class SupportPlot {
  static final long MOST_ITEMSETS = 100_000;

  private final PlotCanvas canvas;
  private List<Rung> rungs = List.of();

  SupportPlot(Composite parent, Consumer<MinSupport> picked) {
    canvas = new PlotCanvas(parent);
    canvas.onClick(
        (picture, at) ->
            rungs.stream()
                .min(
                    Comparator.comparingDouble(
                        rung -> Math.abs(Math.log(percent(rung) / picture.valueAt(at.x)))))
                .ifPresent(rung -> picked.accept(rung.support())));
  }

  void show(List<Rung> curve) {
    rungs = curve.stream().filter(rung -> rung.itemsets() > 0).toList();
    if (rungs.isEmpty()) {
      canvas.clear();
      return;
    }
    Plot.Series counts =
        new Plot.Series(
            "itemsets",
            rungs.stream().mapToDouble(SupportPlot::percent).toArray(),
            rungs.stream().mapToDouble(Rung::itemsets).toArray());
    canvas.show(
        new Plot.Points(
            "Itemsets by least support",
            Plot.Scale.log("least support in %"),
            Plot.Scale.log("itemsets"),
            List.of(counts),
            true));
  }

  private static double percent(Rung rung) {
    return rung.support().percent().orElseThrow().doubleValue();
  }
}
