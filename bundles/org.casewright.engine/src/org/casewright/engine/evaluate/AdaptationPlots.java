package org.casewright.engine.evaluate;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.discovery.evaluate.Comparison;
import org.casewright.discovery.evaluate.HeldOutCase;
import org.casewright.discovery.evaluate.Method;
import org.casewright.discovery.evaluate.RuleEffect;
import org.casewright.reports.Plot;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;

/** The plots for one attribute of the solution. */
final class AdaptationPlots {
  private static final int MOST_BARS = 15;

  private AdaptationPlots() {}

  static List<Plot> of(Comparison comparison, List<RuleEffect> effects) {
    if (comparison.trials().isEmpty()) {
      return List.of();
    }
    Attribute attribute = comparison.attribute();
    List<Plot> plots = new ArrayList<>();
    plots.add(
        new Plot.Bars(
            "Error on " + attribute.name(),
            Errors.measure(attribute),
            Arrays.stream(Method.values()).map(Method::label).toList(),
            Arrays.stream(Method.values()).mapToDouble(comparison::error).toArray()));
    if (attribute.kind() == Kind.NUMBER) {
      plots.add(
          new Plot.Points(
              "Answers against the true " + attribute.name(),
              Plot.PlotAxis.linear("truth"),
              Plot.PlotAxis.linear("answer"),
              Stream.of(Method.RETRIEVAL, Method.ADAPTED)
                  .map(
                      method ->
                          new Plot.Series(
                              method.label(),
                              numbers(comparison, HeldOutCase::truth),
                              numbers(comparison, trial -> trial.answer(method))))
                  .toList(),
              false));
    } else if (!Errors.isNumeric(attribute) && attribute.kind() != Kind.SET) {
      plots.add(byTruth(comparison));
    }
    List<RuleEffect> own =
        effects.stream().filter(effect -> effect.attribute().equals(attribute.name())).toList();
    List<RuleEffect> largest =
        own.stream()
            .sorted(Comparator.comparingDouble(effect -> -Math.abs(effect.saved())))
            .limit(MOST_BARS)
            .sorted(Comparator.comparingDouble(effect -> -effect.saved()))
            .toList();
    if (!largest.isEmpty()) {
      plots.add(
          new Plot.Bars(
              "Rules with most effect on "
                  + attribute.name()
                  + " ("
                  + largest.size()
                  + " of "
                  + own.size()
                  + ")",
              "rise of the error without the rule",
              largest.stream().map(effect -> effect.rule().name()).toList(),
              largest.stream()
                  .mapToDouble(effect -> effect.saved() / comparison.trials().size())
                  .toArray()));
    }
    return plots;
  }

  private static Plot byTruth(Comparison comparison) {
    Attribute attribute = comparison.attribute();
    Map<String, List<HeldOutCase>> groups =
        comparison.trials().stream()
            .collect(
                Collectors.groupingBy(
                    trial -> attribute.show(trial.truth().get(attribute.name()).orElseThrow()),
                    TreeMap::new,
                    Collectors.toList()));
    List<Map.Entry<String, List<HeldOutCase>>> largest =
        groups.entrySet().stream()
            .sorted(Comparator.comparingInt(group -> -group.getValue().size()))
            .limit(MOST_BARS)
            .toList();
    return new Plot.Bars(
        "Error with rules, by the true "
            + attribute.name()
            + (largest.size() < groups.size() ? " (the " + largest.size() + " most frequent)" : ""),
        Errors.measure(attribute),
        largest.stream()
            .map(group -> group.getKey() + " (" + group.getValue().size() + ")")
            .toList(),
        largest.stream()
            .mapToDouble(
                group -> new Comparison(attribute, group.getValue(), 0).error(Method.ADAPTED))
            .toArray());
  }

  private static double[] numbers(
      Comparison comparison, Function<HeldOutCase, Description> solution) {
    return comparison.trials().stream()
        .mapToDouble(
            trial ->
                solution.apply(trial).range(comparison.attribute().name()).orElseThrow().middle())
        .toArray();
  }
}
