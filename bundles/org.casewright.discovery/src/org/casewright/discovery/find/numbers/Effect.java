package org.casewright.discovery.find.numbers;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * One form that a rule's change can take. It moves the solution, on its scale, by coefficients
 * times the differences between target and source in a few columns.
 */
sealed interface Effect permits SlopeEffect, CurveEffect, TableEffect, StepEffect {
  Attribute by();

  default int width() {
    return 1;
  }

  /** The row's value in a column, or NaN if the rule cannot fire on it. */
  double value(int row, int column);

  /** The sign of a column's coefficient that makes the solution rise with the attribute. */
  default int risingSign(int column) {
    return 1;
  }

  /** Of two coefficients before any case is seen, in variances of the solution. */
  double covariance(int first, int second);

  /** Weights of the columns, each with a sum that must be 0 unless a direction is declared. */
  default List<double[]> zeros() {
    return List.of();
  }

  /** None if rounding leaves nothing of the effect. */
  List<Rule> rules(Attribute solution, Conjunction where, double[] coefficients, Rounding rounding);

  /** By row, what the rule reads from it, on the scale of the solution; NaN if it cannot fire. */
  default IntToDoubleFunction heights(double[] coefficients) {
    return row -> {
      double height = 0;
      for (int column = 0; column < coefficients.length; column++) {
        height += coefficients[column] * value(row, column);
      }
      return height;
    };
  }

  static List<Rule> rule(List<Condition> conditions, Change change) {
    return List.of(Rule.of("", conditions, List.of(change), ""));
  }
}
