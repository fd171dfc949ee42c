package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;

/** Terms with their fitted coefficients. */
record NumberRules(Effects effects, List<Term> terms, List<double[]> coefficients) {
  /** Adapts the sources' solutions, in place. */
  double[] adapt(int target, int[] sources, double[] solutions) {
    double[] active = new double[effects.width()];
    for (int at = 0; at < terms.size(); at++) {
      Term term = terms.get(at);
      double[] own = coefficients.get(at);
      if (term.conjunction().holds(target)) {
        for (int column = 0; column < own.length; column++) {
          active[effects.start(term.effect()) + column] += own[column];
        }
      }
    }
    double[] shifts = effects.shifts(target, sources, active);
    Arrays.setAll(solutions, rank -> effects.scale().apply(solutions[rank], shifts[rank]));
    return solutions;
  }

  /** The rules that hold everywhere come first. */
  List<Rule> rules(String solution) {
    return IntStream.range(0, terms.size())
        .boxed()
        .sorted(Comparator.comparingInt(at -> terms.get(at).conjunction().size()))
        .flatMap(
            at ->
                effects
                    .get(terms.get(at).effect())
                    .rules(solution, terms.get(at).conjunction(), coefficients.get(at))
                    .stream())
        .filter(rule -> !changesNothing(rule.changes().get(0)))
        .toList();
  }

  /** Later terms can take over from an earlier one, until rounding leaves nothing of it. */
  private static boolean changesNothing(Change change) {
    if (change instanceof Change.FactorCurve curve) {
      return curve.knots().stream().map(Change.Knot::height).distinct().count() == 1;
    }
    if (change instanceof Change.FactorTable table) {
      return new HashSet<>(table.entries().values()).size() == 1;
    }
    return change instanceof Change.Factor factor && factor.factor() == 1
        || change instanceof Change.PerUnit rate && rate.amount() == 0
        || change instanceof Change.Amount amount && amount.amount() == 0
        || change instanceof Change.Ratio ratio && Math.abs(ratio.power()) < 1e-3;
  }
}
