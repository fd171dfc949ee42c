package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.casewright.rules.evidence.ShiftColumns;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Change;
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
    Map<Term, List<Rule>> byTerm = new LinkedHashMap<>();
    for (Term term : terms) {
      byTerm.put(
          term, term.effect().rules(solution, term.where(), fit.coefficients(term), rounding));
    }
    for (Term gap : terms) {
      if (!gap.isInteraction() && gap.effect() instanceof StepEffect step && step.tellsIfKnown()) {
        join(gap, step.ofUnknown(fit.coefficients(gap)), byTerm, rounding, cases);
      }
    }
    rules = byTerm.values().stream().flatMap(List::stream).toList();
  }

  /**
   * Makes the effect of being unknown an entry of its attribute's table or curve, if there is one.
   * It was fitted against the known values as they come, and so starts from their mean.
   */
  private void join(
      Term gap, double effect, Map<Term, List<Rule>> byTerm, Rounding rounding, CaseBase cases) {
    for (int at = 0; at < terms.size(); at++) {
      Term term = terms.get(at);
      List<Rule> own = byTerm.getOrDefault(term, List.of());
      if (term != gap
          && !term.isInteraction()
          && term.effect().by().equals(gap.effect().by())
          && own.size() == 1
          && own.get(0).changes().get(0) instanceof Change.ByEntries listing) {
        double usual = mean(Arrays.stream(ShiftColumns.terms(listing, cases)).map(scale::of));
        byTerm.put(
            term, Effect.rule(List.of(), listing.withUnknown(rounding.size(usual + effect))));
        byTerm.remove(gap);
        double[] known = heights.get(at);
        double height = mean(Arrays.stream(known));
        Column column = cases.column(listing.by());
        Arrays.setAll(known, row -> column.isKnown(row) ? known[row] : height);
      }
    }
  }

  private static double mean(DoubleStream values) {
    return values.filter(Double::isFinite).average().orElse(0);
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
