package org.casewright.discovery.find.numbers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
  NumberRules(
      TermFit fit,
      Predicate<Term> isLeftOut,
      Rounding rounding,
      CaseBase cases,
      Attribute solution) {
    scale = rounding.scale();
    terms =
        fit.terms().stream()
            .filter(isLeftOut.negate())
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
    joinMembers(byTerm, solution);
    for (Term gap : terms) {
      if (!gap.isInteraction() && gap.effect() instanceof StepEffect step && step.tellsIfKnown()) {
        join(gap, step.ofHaving(fit.coefficients(gap)), byTerm, rounding, cases);
      }
    }
    rules = byTerm.values().stream().flatMap(List::stream).toList();
  }

  /** Lists all members of an attribute in one table, which takes the first one's place. */
  private void joinMembers(Map<Term, List<Rule>> byTerm, Attribute solution) {
    Map<Attribute, List<Term>> byAttribute =
        terms.stream()
            .filter(Term::isMember)
            .collect(Collectors.groupingBy(term -> term.effect().by()));
    byAttribute.forEach(
        (by, members) -> {
          Map<String, Double> entries = new LinkedHashMap<>();
          for (Term member : members) {
            Objects.requireNonNull(byTerm.put(member, List.of()))
                .forEach(own -> entries.putAll(((Change.BySymbol) own.changes().get(0)).entries()));
          }
          if (!entries.isEmpty()) {
            byTerm.put(
                members.get(0),
                Effect.rule(List.of(), scale.table(solution, by, entries).forEachMember()));
          }
        });
  }

  /**
   * Makes the effect of being unknown an entry of its attribute's table or curve, if there is one.
   * It was fitted against the known values as they come, and so starts from their mean.
   */
  private void join(
      Term gap, double effect, Map<Term, List<Rule>> byTerm, Rounding rounding, CaseBase cases) {
    for (Term term : terms) {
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
        Column column = cases.column(listing.by());
        IntStream.range(0, terms.size())
            .filter(other -> !terms.get(other).isInteraction() && !terms.get(other).equals(gap))
            .filter(other -> terms.get(other).effect().by().equals(gap.effect().by()))
            .forEach(other -> fillGaps(heights.get(other), column));
      }
    }
  }

  private static void fillGaps(double[] heights, Column column) {
    double usual = mean(Arrays.stream(heights));
    Arrays.setAll(heights, row -> column.isKnown(row) ? heights[row] : usual);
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
