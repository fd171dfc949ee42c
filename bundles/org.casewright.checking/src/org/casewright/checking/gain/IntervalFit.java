package org.casewright.checking.gain;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.checking.gain.Calibrator.Observation;
import org.casewright.runtime.limits.IntervalModel;
import org.casewright.runtime.limits.IntervalModel.Power;
import org.casewright.runtime.vocabulary.Range;

/**
 * Normalised conformal prediction. Each error is divided by a scale that grows with the sources'
 * disagreement and distance, and a quantile of these ratios makes the scale an interval. Of a few
 * such scales, that with the best interval score is taken.
 */
final class IntervalFit {
  private static final double[] EXPONENTS = {0.25, 0.5, 1};
  private static final double[] SIZE_EXPONENTS = {0, 0.5, 1};

  /** With fewer answers, the best scale would be so by chance. */
  private static final int ENOUGH_TO_CHOOSE = 50;

  private static final double MISSED = 1 - IntervalModel.COVERAGE;

  private final double[] errors;
  private final double[] disagreements;
  private final double[] distances;
  private final double[] sizes;
  private final boolean hasSize;

  /** A power with its value for each answer. */
  private record ScaleFactor(Power power, double[] values) {}

  /**
   * @param hasSize whether errors may grow with the answer, as those of a date cannot
   */
  IntervalFit(List<Observation> observed, boolean hasSize) {
    this.errors = observed.stream().mapToDouble(Observation::error).toArray();
    this.disagreements = observed.stream().mapToDouble(Observation::disagreement).toArray();
    this.distances = observed.stream().mapToDouble(one -> 1 - one.similarity()).toArray();
    this.sizes =
        observed.stream().mapToDouble(one -> Math.abs(((Range) one.answer()).low())).toArray();
    this.hasSize = hasSize;
  }

  /**
   * @param widening the factor by which new cases err more than these
   */
  IntervalModel best(double widening) {
    boolean chooses = errors.length >= ENOUGH_TO_CHOOSE;
    double[] exponents = chooses ? EXPONENTS : new double[] {0.5};
    List<ScaleFactor> byDistance = factors(distances, mean(distances), exponents);
    List<ScaleFactor> bySize =
        factors(sizes, mean(sizes) / 10, chooses && hasSize ? SIZE_EXPONENTS : new double[] {0});
    Optional<IntervalModel> best = Optional.empty();
    double least = Double.POSITIVE_INFINITY;
    for (ScaleFactor disagreement : factors(disagreements, mean(errors), exponents)) {
      for (ScaleFactor distance : byDistance) {
        for (ScaleFactor size : bySize) {
          double[] scales = new double[errors.length];
          Arrays.setAll(
              scales, at -> disagreement.values()[at] * distance.values()[at] * size.values()[at]);
          double multiple = multiple(scales);
          double score = score(scales, multiple);
          if (best.isEmpty() || score < least) {
            least = score;
            best =
                Optional.of(
                    new IntervalModel(
                        widening * multiple, disagreement.power(), distance.power(), size.power()));
          }
        }
      }
    }
    return best.orElseThrow();
  }

  private double multiple(double[] scales) {
    double[] ratios = new double[errors.length];
    Arrays.setAll(ratios, at -> errors[at] / scales[at]);
    return conformalBound(ratios);
  }

  /** What the next of such ratios stays within as often as an interval should hold. Sorts them. */
  static double conformalBound(double[] ratios) {
    Arrays.sort(ratios);
    int rank = (int) Math.ceil(IntervalModel.COVERAGE * (ratios.length + 1));
    // Even the greatest of so few is too often passed, so an exponential tail is assumed beyond it.
    return rank <= ratios.length
        ? ratios[rank - 1]
        : ratios[ratios.length - 1] * -Math.log(MISSED) / Math.log(ratios.length + 1.0);
  }

  /** Winkler's: the widths, and a penalty for the distance by which each truth is missed. */
  private double score(double[] scales, double multiple) {
    double sum = 0;
    for (int at = 0; at < errors.length; at++) {
      double halfWidth = multiple * scales[at];
      sum += halfWidth + Math.max(0, errors[at] - halfWidth) / MISSED;
    }
    return sum;
  }

  private static List<ScaleFactor> factors(double[] values, double unit, double[] exponents) {
    return Arrays.stream(exponents)
        .mapToObj(exponent -> new Power(unit > 0 ? unit : 1, exponent))
        .map(power -> new ScaleFactor(power, Arrays.stream(values).map(power::of).toArray()))
        .toList();
  }

  private static double mean(double[] values) {
    return Arrays.stream(values).average().orElse(0);
  }
}
