package org.casewright.workbench.review;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.reports.Plot;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Vocabulary;

/** The fitted factors by which a rule makes a number rise or fall. */
final class FactorPlot {
  private FactorPlot() {}

  /** Empty for a rule without a curve or a table of factors. */
  static Optional<Plot> of(Rule rule, Vocabulary vocabulary) {
    return rule.changes().stream().flatMap(change -> of(change, vocabulary).stream()).findFirst();
  }

  private static Optional<Plot> of(Change change, Vocabulary vocabulary) {
    String kind = Shift.multiplies(change) ? "factor" : "amount";
    String measure = kind + " of " + change.attribute();
    if (change instanceof Change.BySymbol table) {
      List<Map.Entry<String, Double>> factors =
          table.entries().entrySet().stream()
              .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
              .toList();
      return Optional.of(
          new Plot.Bars(
              "",
              measure,
              factors.stream().map(Map.Entry::getKey).toList(),
              factors.stream().mapToDouble(Map.Entry::getValue).toArray()));
    }
    if (!(change instanceof Change.ByCurve curve)) {
      return Optional.empty();
    }
    double[] points = curve.knots().stream().mapToDouble(Change.Knot::at).toArray();
    double[] factors = curve.knots().stream().mapToDouble(Change.Knot::height).toArray();
    Attribute by = vocabulary.attribute(curve.by());
    // The numbers behind levels and dates would mean nothing on an axis.
    return Optional.of(
        by.kind() == Kind.NUMBER
            ? new Plot.Points(
                "",
                Plot.PlotAxis.linear(by.name()),
                Plot.PlotAxis.linear(kind),
                List.of(new Plot.Series(measure, points, factors)),
                true)
            : new Plot.Bars(
                "", measure, Arrays.stream(points).mapToObj(by::show).toList(), factors));
  }
}
