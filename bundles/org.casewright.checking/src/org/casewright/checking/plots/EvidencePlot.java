package org.casewright.checking.plots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.casewright.checking.gain.Errors;
import org.casewright.core.pairs.Pairs;
import org.casewright.core.sampling.Sample;
import org.casewright.reports.Plot;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.rules.evidence.EvidencePairs.PairVerdict;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** The near pairs that confirm and contradict a rule, by how the two problems differ. */
final class EvidencePlot {
  private static final int MOST_DOTS = 300;
  private static final int MOST_BARS = 8;

  /** Equal pairs are moved apart by up to this share of the plotted range. */
  private static final double JITTER = 0.008;

  private final CaseBase cases;
  private final Rule rule;
  private final EvidencePairs reach;

  EvidencePlot(CaseMatcher matcher, Rule rule) {
    this.cases = matcher.cases();
    this.rule = rule;
    this.reach = matcher.reach(rule);
  }

  Plot plot(Pairs near) {
    Pairs confirming = reach.examples(PairVerdict.CONFIRMS, near);
    Pairs contradicting = reach.examples(PairVerdict.CONTRADICTS, near);
    if (confirming.size() + contradicting.size() == 0) {
      Evidence all = reach.evidence();
      return new Plot.Tallies(
          all.pairs() == 0 ? "It fires on no pair of cases" : "It fires on no near pair",
          "pairs",
          List.of(new Plot.PairTally("all pairs", all.confirmed(), all.pairs() - all.confirmed())));
    }
    // A difference between the two problems tells more than a setting that both share.
    List<Attribute> tested =
        Stream.of(Subject.SOURCE, Subject.TARGET)
            .flatMap(subject -> rule.conditions().stream().filter(one -> one.subject() == subject))
            .map(one -> cases.vocabulary().attribute(one.attribute()))
            .filter(attribute -> attribute.kind() != Kind.SET)
            .toList();
    Attribute shown =
        tested.stream()
            .filter(
                one -> Stream.of(confirming, contradicting).anyMatch(pairs -> differs(one, pairs)))
            .findFirst()
            .orElse(cases.vocabulary().attribute(rule.changes().get(0).attribute()));
    return Errors.isNumeric(shown) && isExact(shown, confirming) && isExact(shown, contradicting)
        ? scatter(shown, confirming, contradicting)
        : tallies(shown, confirming, contradicting);
  }

  private boolean differs(Attribute attribute, Pairs pairs) {
    Column column = cases.column(attribute.name());
    return pairs
            .where((source, target) -> !column.value(source).equals(column.value(target)))
            .size()
        > 0;
  }

  private boolean isExact(Attribute attribute, Pairs pairs) {
    double[] numbers = ShiftColumns.numbers(attribute.name(), cases);
    return pairs.where((source, target) -> Double.isNaN(numbers[source] + numbers[target])).size()
        == 0;
  }

  private Plot scatter(Attribute attribute, Pairs confirming, Pairs contradicting) {
    double[] numbers = ShiftColumns.numbers(attribute.name(), cases);
    double share = Math.min(1, (double) MOST_DOTS / (confirming.size() + contradicting.size()));
    List<Pairs> verdicts = List.of(confirming, contradicting);
    double[] x =
        verdicts.stream()
            .flatMapToInt(pairs -> Arrays.stream(pairs.sources()))
            .mapToDouble(row -> numbers[row])
            .toArray();
    double[] y =
        verdicts.stream()
            .flatMapToInt(pairs -> Arrays.stream(pairs.targets()))
            .mapToDouble(row -> numbers[row])
            .toArray();
    Random random = new Random(1);
    List<Plot.Series> series = new ArrayList<>();
    for (Pairs pairs : verdicts) {
      int[] drawn = Sample.of(pairs.size(), (int) Math.ceil(share * pairs.size()));
      series.add(
          new Plot.Series(
              Plot.PairTally.legend(series.isEmpty(), pairs.size()),
              jittered(
                  Arrays.stream(drawn).mapToDouble(at -> numbers[pairs.sources()[at]]), x, random),
              jittered(
                  Arrays.stream(drawn).mapToDouble(at -> numbers[pairs.targets()[at]]),
                  y,
                  random)));
    }
    return new Plot.Scatter(
        (share < 1 ? "A sample of the near pairs by " : "Near pairs by ") + attribute.name(),
        ValueAxes.of("in the source", attribute, x),
        ValueAxes.of("in the target", attribute, y),
        series,
        Optional.empty(),
        false);
  }

  private static double[] jittered(DoubleStream points, double[] all, Random random) {
    DoubleSummaryStatistics range = Arrays.stream(all).summaryStatistics();
    double reach = JITTER * (range.getMax() - range.getMin());
    return points.map(point -> point + reach * random.nextDouble(-1, 1)).toArray();
  }

  private Plot tallies(Attribute attribute, Pairs confirming, Pairs contradicting) {
    Map<String, Plot.PairTally> byChange = new TreeMap<>();
    for (Pairs pairs : List.of(confirming, contradicting)) {
      int confirms = pairs == confirming ? 1 : 0;
      for (int at = 0; at < pairs.size(); at++) {
        String label =
            value(attribute, pairs.sources()[at]) + " → " + value(attribute, pairs.targets()[at]);
        byChange.merge(label, new Plot.PairTally(label, confirms, 1 - confirms), EvidencePlot::sum);
      }
    }
    List<Plot.PairTally> bars =
        new ArrayList<>(
            byChange.values().stream()
                .sorted(Comparator.comparingLong(bar -> -bar.confirming() - bar.contradicting()))
                .toList());
    if (bars.size() > MOST_BARS) {
      List<Plot.PairTally> rare = bars.subList(MOST_BARS - 1, bars.size());
      Plot.PairTally rest =
          rare.stream().reduce(new Plot.PairTally("others", 0, 0), EvidencePlot::sum);
      rare.clear();
      bars.add(rest);
    }
    return new Plot.Tallies("Near pairs by " + attribute.name(), "near pairs", bars);
  }

  private String value(Attribute attribute, int row) {
    return cases.column(attribute.name()).value(row).map(attribute::show).orElse("unknown");
  }

  private static Plot.PairTally sum(Plot.PairTally first, Plot.PairTally second) {
    return new Plot.PairTally(
        first.label(),
        first.confirming() + second.confirming(),
        first.contradicting() + second.contradicting());
  }
}
