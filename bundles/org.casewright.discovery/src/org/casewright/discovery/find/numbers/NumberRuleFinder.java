package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Errors;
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

/** A numeric solution. */
public final class NumberRuleFinder implements RuleFinder {
  private static final int MOST_PROPOSED = 100;
  private static final int MOST_CONDITIONS = 16;

  /** An error in the logarithm matters more for a large solution: by this power of its size. */
  private static final double SIZE_MATTERS = 0.5;

  /** Factors keep an answer's sign, so amounts must do this much better to be preferred. */
  private static final double AMOUNTS_MARGIN = 0.97;

  private static final int FAR_SOURCES = 8;
  private static final double FAR_SHARE = 0.5;

  /** Effects that also hold between far cases may do this much worse between near ones. */
  private static final double WHOLE_MARGIN = 1.02;

  private final CaseBase cases;
  private final Attribute attribute;
  private final double[] solutions;
  private final GivenRules accepted;
  private final Scale plainScale;

  /** The most telling first. */
  private final List<Feature> ranked;

  public NumberRuleFinder(
      CaseBase cases, Attribute attribute, List<Feature> features, GivenRules accepted) {
    this.cases = cases;
    this.attribute = attribute;
    this.solutions = ((NumberColumn) cases.column(attribute.name())).points();
    this.accepted = accepted;
    boolean isPositive = Arrays.stream(solutions).noneMatch(solution -> solution <= 0);
    this.plainScale = isPositive && attribute.isPlainNumber() ? Scale.FACTORS : Scale.AMOUNTS;
    double[][] points =
        IntStream.range(0, solutions.length).mapToObj(this::coordinates).toArray(double[][]::new);
    this.ranked =
        features.stream()
            .map(feature -> Map.entry(feature, -new BinMeans(feature, points).relevance()))
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .toList();
  }

  @Override
  public RuleModel unlearned() {
    return model(this::starts, List.of());
  }

  @Override
  public double[] coordinates(int row) {
    return Double.isNaN(solutions[row])
        ? new double[0]
        : new double[] {plainScale.of(solutions[row])};
  }

  @Override
  public List<Rule> propose(Pairing pairs, Progress progress) {
    return fit(pairs, MOST_PROPOSED, progress).rules();
  }

  /** At most so many rules, which multiply or add, whichever explains the cases better. */
  public RuleModel fit(Pairing pairs, int mostRules, Progress progress) {
    // Factors leave a zero as it is, so a few zeros do not rule them out.
    boolean scales =
        attribute.isPlainNumber() && Arrays.stream(solutions).noneMatch(one -> one < 0);
    List<Scale> tried = scales ? List.of(Scale.AMOUNTS, Scale.FACTORS) : List.of(Scale.AMOUNTS);
    List<RuleModel> models =
        tried.parallelStream().map(scale -> fit(scale, pairs, mostRules, progress)).toList();
    double[] errors = models.stream().mapToDouble(model -> error(model, pairs)).toArray();
    int best = scales && errors[0] >= AMOUNTS_MARGIN * errors[1] ? 1 : 0;
    // Near cases hardly differ in what matters most, so only far ones show its whole effect.
    RuleModel whole =
        fit(tried.get(best), pairs.withFarSources(FAR_SOURCES, FAR_SHARE), mostRules, progress);
    double flattery = (double) models.get(best).rules().size() / Math.max(1, pairs.size());
    return error(whole, pairs) <= (WHOLE_MARGIN + flattery) * errors[best]
        ? whole
        : models.get(best);
  }

  private RuleModel fit(Scale scale, Pairing all, int mostRules, Progress progress) {
    Pairing pairs = all.among(row -> Double.isFinite(scale.of(solutions[row])));
    double spread = Effects.deviation(Arrays.stream(solutions).map(scale::of).toArray());
    if (pairs.size() == 0 || !(spread > 0)) {
      return unlearned();
    }
    List<Effect> effects =
        Effects.offered(cases, ranked.stream().filter(this::isUnstated).toList(), scale);
    Regression regression = regression(effects, scale, pairs, spread);
    Cancellation cancellation =
        new Cancellation(attribute, row -> scale.of(solutions[row]), pairs.targets(), spread);
    TermFit fit =
        new TermSearch(regression, cancellation, mostRules, progress)
            .select(
                effects.stream().map(effect -> Term.of(effect, attribute)).toList(), conditions());
    NumberRules rules =
        new NumberRules(
            fit,
            this::isDisabledEntry,
            new Rounding(scale, regression.usualError()),
            cases,
            attribute);
    return model(
        (target, sources) -> rules.adapt(target, sources, starts(target, sources)), rules.rules());
  }

  private boolean isUnstated(Feature feature) {
    return accepted.accepted().stream()
        .noneMatch(rule -> StatedEffects.hasTrend(rule, attribute, feature));
  }

  /** Such an entry is still fitted, or its effect would be put down to other members. */
  private boolean isDisabledEntry(Term term) {
    return term.effect() instanceof StepEffect step
        && accepted.disabled().stream()
            .anyMatch(
                rule ->
                    StatedEffects.hasTrend(rule, attribute, step.literal().feature())
                        || StatedEffects.hasStep(rule, attribute, step.literal().feature()));
  }

  /**
   * A condition on a number would make answers jump at its cut, and one on a directed attribute
   * could turn the solution the other way.
   */
  private List<Feature> conditions() {
    return ranked.stream()
        .filter(one -> !one.tellsIfKnown() && !Errors.isNumeric(one.attribute()))
        .filter(one -> !attribute.directions().containsKey(one.attribute().name()))
        .limit(MOST_CONDITIONS)
        .toList();
  }

  private Regression regression(List<Effect> effects, Scale scale, Pairing pairs, double spread) {
    double[] errors = new double[pairs.size()];
    double[] importance = new double[pairs.size()];
    for (int at = 0; at < errors.length; at++) {
      int target = pairs.targets()[at];
      double[] starts = starts(target, pairs.sources()[at]);
      double retrieved = 0;
      for (int rank = 0; rank < starts.length; rank++) {
        retrieved += pairs.shares()[at][rank] * scale.of(starts[rank]);
      }
      // An accepted rule may have taken the solution below zero, where no factor can mend it.
      boolean isUsable = Double.isFinite(retrieved);
      errors[at] = isUsable ? scale.of(solutions[target]) - retrieved : 0;
      importance[at] = isUsable && scale == Scale.FACTORS ? Math.exp(SIZE_MATTERS * retrieved) : 1;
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

  private RuleModel model(BiFunction<Integer, int[], double[]> adapt, List<Rule> rules) {
    return new RuleModel() {
      @Override
      public SourceAnswers answers(int target, int[] sources) {
        return Double.isNaN(solutions[target])
            ? SourceAnswers.UNSCORED
            : new Estimates(solutions[target], adapt.apply(target, sources));
      }

      @Override
      public List<Rule> rules() {
        return rules;
      }
    };
  }
}
