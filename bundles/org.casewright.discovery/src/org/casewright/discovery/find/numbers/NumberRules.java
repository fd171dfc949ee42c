package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/** Fitted terms, as rules and in a form that adapts many pairs quickly. */
final class NumberRules {
  private final Scale scale;
  private final List<Term> terms;

  /** By term and row. */
  private final List<double[]> heights;

  private final List<Rule> rules;

  /**
   * The rules stand in the order of their attributes, which more cases do not change; interactions
   * last.
   */
  NumberRules(TermFit fit, Rounding rounding, CaseBase cases, Attribute solution) {
    scale = rounding.scale();
    terms =
        fit.terms().stream()
            .sorted(
                Comparator.comparing(Term::isInteraction)
                    .thenComparing(term -> cases.vocabulary().indexOf(term.effect().by().name()))
                    .thenComparing(
                        term ->
                            term.effect() instanceof StepEffect step
                                ? step.literal().feature().names().toString()
                                : ""))
            .toList();
    heights =
        terms.stream()
            .map(
                term ->
                    IntStream.range(0, cases.size())
                        .mapToDouble(term.effect().heights(fit.coefficients(term)))
                        .toArray())
            .toList();
    rules =
        terms.stream()
            .flatMap(
                term ->
                    term
                        .effect()
                        .rules(solution, term.where(), fit.coefficients(term), rounding)
                        .stream())
            .toList();
  }

  /** Adapts the sources' solutions, in place. */
  double[] adapt(int target, int[] sources, double[] solutions) {
    double[] shifts = new double[sources.length];
    for (int at = 0; at < terms.size(); at++) {
      double[] own = heights.get(at);
      boolean fires = terms.get(at).where().holds(target);
      for (int rank = 0; fires && rank < sources.length; rank++) {
        double shift = own[target] - own[sources[rank]];
        shifts[rank] += Double.isNaN(shift) ? 0 : shift;
      }
    }
    Arrays.setAll(solutions, rank -> scale.apply(solutions[rank], shifts[rank]));
    return solutions;
  }

  List<Rule> rules() {
    return rules;
  }
}
