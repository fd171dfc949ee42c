package org.casewright.discovery.find.numbers;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/** A factor or an amount for each symbol, beside the most frequent. */
record TableEffect(Feature feature, Scale scale) implements Effect {
  private static final double SPREAD = 0.3;

  @Override
  public Attribute by() {
    return feature.attribute();
  }

  @Override
  public int width() {
    return feature.names().size();
  }

  @Override
  public double value(int row, int column) {
    return feature.bins()[row] >= width() ? Double.NaN : feature.bins()[row] == column ? 1 : 0;
  }

  @Override
  public int risingSign(int column) {
    return feature.isYes(column) ? 1 : -1;
  }

  @Override
  public double covariance(int first, int second) {
    return first == second ? SPREAD * SPREAD : 0;
  }

  @Override
  public List<Rule> rules(
      Attribute solution, Conjunction where, double[] coefficients, Rounding rounding) {
    Map<String, Double> entries = new LinkedHashMap<>();
    IntStream.range(0, width())
        .boxed()
        .sorted(Comparator.comparingDouble(bin -> coefficients[bin]))
        .forEach(
            bin ->
                entries.put(
                    feature.names().get(bin),
                    rounding.noticedSize(coefficients[bin] - coefficients[0])));
    if (Set.copyOf(entries.values()).size() < 2) {
      return List.of();
    }
    return Effect.rule(where.conditions(), scale.table(solution, by(), entries));
  }
}
