package org.casewright.diagnosis.evaluation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.casewright.diagnosis.DiagnosisCounts;
import org.casewright.runtime.diagnosis.Strategy;

/**
 * How one strategy did: a row of the paper's Table 1, and what stands behind it.
 *
 * @param threshold the mean over the folds
 * @param used how often each strategy was in use, which varies only if it was left to be chosen
 */
public record StrategyScore(
    String method, double threshold, Map<Strategy, Integer> used, List<Attempt> attempts) {
  /** The paper reports the mean of so many of the most accurate answers. */
  public static final int BEST = 40;

  /** What would be solved at one threshold, and at what mean accuracy. */
  public record Point(double threshold, double shareSolved, double accuracy) {}

  public int solved() {
    return (int) accuracies().count();
  }

  public double shareSolved() {
    return (double) solved() / attempts.size();
  }

  /** The mean intersection accuracy of the solved cases; NaN if there are none. */
  public double accuracy() {
    return accuracies().average().orElse(Double.NaN);
  }

  public double accuracyOfBest() {
    return accuracies().sorted().skip(Math.max(0, solved() - BEST)).average().orElse(Double.NaN);
  }

  /** Over all cases and diagnoses; an unsolved case names none. */
  public DiagnosisCounts overall() {
    return byDiagnosis().values().stream().reduce(DiagnosisCounts.NONE, DiagnosisCounts::plus);
  }

  public SortedMap<String, DiagnosisCounts> byDiagnosis() {
    SortedMap<String, DiagnosisCounts> tallies = new TreeMap<>();
    for (Attempt attempt : attempts) {
      attempt
          .truth()
          .forEach(
              name -> tallies.merge(name, new DiagnosisCounts(0, 0, 1), DiagnosisCounts::plus));
      attempt
          .named()
          .forEach(
              name ->
                  tallies.merge(
                      name,
                      new DiagnosisCounts(attempt.truth().contains(name) ? 1 : 0, 1, 0),
                      DiagnosisCounts::plus));
    }
    return tallies;
  }

  /** One point for each threshold at which more cases are solved, from the highest down. */
  public List<Point> curve() {
    List<Attempt> ranked =
        attempts.stream()
            .filter(attempt -> attempt.verdict().similarity() >= 0)
            .sorted(Comparator.comparingDouble(attempt -> -attempt.verdict().similarity()))
            .toList();
    List<Point> curve = new ArrayList<>();
    double sum = 0;
    for (int count = 1; count <= ranked.size(); count++) {
      double similarity = ranked.get(count - 1).verdict().similarity();
      sum += ranked.get(count - 1).accuracy();
      if (count == ranked.size() || ranked.get(count).verdict().similarity() < similarity) {
        curve.add(new Point(similarity, (double) count / attempts.size(), sum / count));
      }
    }
    return curve;
  }

  private DoubleStream accuracies() {
    return attempts.stream()
        .filter(attempt -> attempt.verdict().solved())
        .mapToDouble(Attempt::accuracy);
  }
}
