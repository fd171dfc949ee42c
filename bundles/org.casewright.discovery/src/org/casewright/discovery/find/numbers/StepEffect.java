package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * A fixed factor or amount for coming to pass a test, and its reverse for ceasing to. It serves for
 * what no table can list: a member of a set, a concept, or that a value is unknown.
 */
record StepEffect(Literal literal, Scale scale) implements Effect {
  private static final double SPREAD = 0.4;

  @Override
  public Attribute by() {
    return literal.feature().attribute();
  }

  @Override
  public double value(int row, int column) {
    return literal.feature().bins()[row] == Feature.UNKNOWN
        ? Double.NaN
        : literal.holds(row) ? 1 : 0;
  }

  @Override
  public int risingSign(int column) {
    if (literal.feature().tellsIfKnown()) {
      return 0;
    }
    return literal.feature().isYes(Long.numberOfTrailingZeros(literal.mask())) ? 1 : -1;
  }

  @Override
  public double covariance(int first, int second) {
    return SPREAD * SPREAD;
  }

  boolean tellsIfKnown() {
    return literal.feature().tellsIfKnown();
  }

  /** Of one that {@link #tellsIfKnown}: the effect of being unknown, on the scale. */
  double ofUnknown(double[] coefficients) {
    return literal.equals(literal.feature().only(0)) ? coefficients[0] : -coefficients[0];
  }

  @Override
  public int ruleCount() {
    return tellsIfKnown() ? 1 : 2;
  }

  @Override
  public List<Rule> rules(
      Attribute solution, Conjunction where, double[] coefficients, Rounding rounding) {
    if (tellsIfKnown()) {
      double size = rounding.size(ofUnknown(coefficients));
      Change.ByEntries table =
          scale == Scale.FACTORS
              ? new Change.FactorTable(solution.name(), by().name(), Map.of())
              : new Change.AmountTable(solution.name(), by().name(), Map.of());
      return size == scale.size(0)
          ? List.of()
          : Effect.rule(where.conditions(), table.withUnknown(size));
    }
    List<Rule> rules = new ArrayList<>();
    for (Literal to : List.of(literal, literal.negated())) {
      double size = rounding.size(to == literal ? coefficients[0] : -coefficients[0]);
      if (size == scale.size(0)) {
        return List.of();
      }
      rules.addAll(
          Effect.rule(
              where.conditions(to.negated(), to),
              scale == Scale.FACTORS
                  ? new Change.Factor(solution.name(), size)
                  : new Change.Amount(solution.name(), size)));
    }
    return rules;
  }
}
