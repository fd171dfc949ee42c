package org.casewright.discovery.find.numbers;

import java.util.List;
import java.util.Map;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * A fixed factor or amount for having a member of a set, a concept or a word, or for being unknown.
 * Each is fitted and dropped on its own, and those of one attribute then make one table.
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

  /** The effect of having the member, or of being unknown, on the scale. */
  double ofHaving(double[] coefficients) {
    return literal.equals(literal.feature().only(0)) ? coefficients[0] : -coefficients[0];
  }

  /** A table with this one entry. */
  @Override
  public List<Rule> rules(
      Attribute solution, Conjunction where, double[] coefficients, Rounding rounding) {
    double size = rounding.size(ofHaving(coefficients));
    Map<String, Double> entries =
        tellsIfKnown() ? Map.of() : Map.of(literal.feature().names().get(0), size);
    Change.BySymbol table = scale.table(solution, by(), entries);
    return size == scale.size(0)
        ? List.of()
        : Effect.rule(
            where.conditions(), tellsIfKnown() ? table.withUnknown(size) : table.forEachMember());
  }
}
