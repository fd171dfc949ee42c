package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.find.features.BinMeans;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.discovery.find.pairs.SourceAnswers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;

/** A numeric solution. Its rules multiply or add, whichever explains the cases better. */
public final class NumberRuleFinder implements RuleFinder {
  /** The evidence that a term needs at each level, in units of noise. */
  private static final double[] DEMANDS = {40, 26, 17, 11, 7};

  private static final int PROPOSING_LEVELS = 3;
  private static final int MOST_PROPOSED = 100;
  private static final int MOST_AXES = 16;

  /** An error in the logarithm matters more for a large solution: by this power of its size. */
  private static final double SIZE_MATTERS = 0.5;

  /** Factors can say more, so amounts must do this much better to be preferred. */
  private static final double AMOUNTS_MARGIN = 0.97;

  private final Attribute attribute;
  private final double[] solutions;
  private final GivenRules accepted;
  private final List<TermSearch.Axis> axes = new ArrayList<>();
  private final CaseBase cases;

  /** The most telling first. */
  private final List<Feature> ranked = new ArrayList<>();

  private final Map<Scale, Effects> offered = new ConcurrentHashMap<>();
  private Scale scale;

  public NumberRuleFinder(
      CaseBase cases, Attribute attribute, List<Feature> features, GivenRules accepted) {
    this.cases = cases;
    this.attribute = attribute;
    this.solutions = ((NumberColumn) cases.column(attribute.name())).points();
    this.accepted = accepted;
    boolean isPositive = Arrays.stream(solutions).noneMatch(solution -> solution <= 0);
    this.scale = isPositive && attribute.isPlainNumber() ? Scale.FACTORS : Scale.AMOUNTS;
    double[][] points =
        IntStream.range(0, solutions.length).mapToObj(this::coordinates).toArray(double[][]::new);
    Map<Feature, BinMeans> profiles = new LinkedHashMap<>();
    features.forEach(feature -> profiles.put(feature, new BinMeans(feature, points)));
    profiles.entrySet().stream()
        .sorted(Comparator.comparingDouble(entry -> -entry.getValue().relevance()))
        .forEach(
            entry -> {
              Feature feature = entry.getKey();
              ranked.add(feature);
              // A condition on a directed attribute could turn the solution the other way.
              if (axes.size() < MOST_AXES
                  && !attribute.directions().containsKey(feature.attribute().name())) {
                axes.add(
                    new TermSearch.Axis(
                        feature,
                        feature.isOrdered()
                            ? IntStream.range(0, feature.size()).toArray()
                            : entry.getValue().order(feature.size())));
              }
            });
  }

  @Override
  public RuleModel unlearned() {
    return model((target, sources) -> starts(target, sources), List::of);
  }

  @Override
  public double[] coordinates(int row) {
    return Double.isNaN(solutions[row]) ? new double[0] : new double[] {scale.of(solutions[row])};
  }

  /** Settles whether rules multiply or add, and gives the strictest model of the better kind. */
  public RuleModel chooseScale(Pairing pairs, int mostRules, Progress progress) {
    List<RuleModel> models =
        Stream.of(scale, Scale.AMOUNTS).distinct().toList().parallelStream()
            .map(tried -> fit(tried, pairs, 1, mostRules, progress).get(0))
            .toList();
    if (prefersAmounts(models, pairs)) {
      scale = Scale.AMOUNTS;
      return models.get(1);
    }
    return models.get(0);
  }

  @Override
  public List<RuleModel> fit(Pairing pairs, int levels, int mostRules, Progress progress) {
    return fit(scale, pairs, levels, mostRules, progress);
  }

  private List<RuleModel> fit(
      Scale tried, Pairing all, int levels, int mostRules, Progress progress) {
    Effects effects =
        offered.computeIfAbsent(
            tried, wanted -> new Effects(cases, attribute, ranked, wanted, RuleForms.ANY));
    return fit(effects, axes, all, levels, mostRules, progress);
  }

  @Override
  public List<Rule> propose(Pairing pairs, Progress progress) {
    List<Feature> open =
        ranked.stream().filter(one -> !accepted.hasTrend(attribute, one.attribute())).toList();
    List<TermSearch.Axis> symbolic =
        axes.stream().filter(axis -> !axis.feature().isOrdered()).toList();
    // Factors leave a zero as it is, so a few zeros do not rule them out.
    boolean scales =
        attribute.isPlainNumber() && Arrays.stream(solutions).noneMatch(one -> one < 0);
    List<RuleModel> models =
        (scales ? List.of(Scale.FACTORS, Scale.AMOUNTS) : List.of(Scale.AMOUNTS))
            .parallelStream()
                .map(tried -> new Effects(cases, attribute, open, tried, RuleForms.CONTINUOUS))
                .map(
                    effects ->
                        fit(effects, symbolic, pairs, PROPOSING_LEVELS, MOST_PROPOSED, progress)
                            .get(PROPOSING_LEVELS - 1))
                .toList();
    return models.get(prefersAmounts(models, pairs) ? 1 : 0).rules();
  }

  /** Of a model with factors, and perhaps one with amounts. */
  private static boolean prefersAmounts(List<RuleModel> models, Pairing pairs) {
    return models.size() > 1
        && error(models.get(1), pairs) < AMOUNTS_MARGIN * error(models.get(0), pairs);
  }

  private List<RuleModel> fit(
      Effects effects,
      List<TermSearch.Axis> conditions,
      Pairing all,
      int levels,
      int mostRules,
      Progress progress) {
    Scale tried = effects.scale();
    Pairing pairs = all.among(row -> Double.isFinite(tried.of(solutions[row])));
    double spread = Effects.deviation(Arrays.stream(solutions).map(tried::of).toArray());
    if (pairs.size() == 0 || spread == 0) {
      return Collections.nCopies(levels, unlearned());
    }
    Regression regression = regression(effects, pairs, spread);
    TermSearch search = new TermSearch(effects, conditions, regression, mostRules);
    List<RuleModel> models = new ArrayList<>();
    for (int level = 0; level < levels; level++) {
      search.extend(DEMANDS[level], progress);
      NumberRules rules = regression.rules();
      models.add(
          model(
              (target, sources) -> rules.adapt(target, sources, starts(target, sources)),
              () -> rules.rules(attribute.name())));
    }
    return models;
  }

  private Regression regression(Effects effects, Pairing pairs, double spread) {
    double[] errors = new double[pairs.size()];
    double[] importance = new double[pairs.size()];
    for (int at = 0; at < errors.length; at++) {
      int target = pairs.targets()[at];
      double[] starts = starts(target, pairs.sources()[at]);
      double retrieved = 0;
      for (int rank = 0; rank < starts.length; rank++) {
        retrieved += pairs.shares()[at][rank] * effects.scale().of(starts[rank]);
      }
      // An accepted rule may have taken the solution below zero, where no factor can mend it.
      boolean isUsable = Double.isFinite(retrieved);
      errors[at] = isUsable ? effects.scale().of(solutions[target]) - retrieved : 0;
      importance[at] =
          isUsable && effects.scale() == Scale.FACTORS ? Math.exp(SIZE_MATTERS * retrieved) : 1;
    }
    double mean = Arrays.stream(importance).average().orElse(1);
    return new Regression(
        effects, pairs, errors, Arrays.stream(importance).map(one -> one / mean).toArray(), spread);
  }

  private double[] starts(int target, int[] sources) {
    double[] starts = new double[sources.length];
    for (int rank = 0; rank < starts.length; rank++) {
      starts[rank] =
          accepted.mayChange(attribute, sources[rank], target)
              ? accepted
                  .adapt(attribute, sources[rank], target)
                  .map(value -> ((Range) value).middle())
                  .orElse(Double.NaN)
              : solutions[sources[rank]];
    }
    return starts;
  }

  private static double error(RuleModel model, Pairing pairs) {
    return IntStream.range(0, pairs.size())
        .mapToDouble(
            at ->
                model
                    .answers(pairs.targets()[at], pairs.sources()[at])
                    .error(pairs.shares()[at], Retrieval.Average.MEAN))
        .sum();
  }

  private RuleModel model(BiFunction<Integer, int[], double[]> adapt, Supplier<List<Rule>> rules) {
    return new RuleModel() {
      @Override
      public SourceAnswers answers(int target, int[] sources) {
        return Double.isNaN(solutions[target])
            ? SourceAnswers.UNSCORED
            : new Estimates(solutions[target], adapt.apply(target, sources));
      }

      @Override
      public List<Rule> rules() {
        return rules.get();
      }
    };
  }
}
