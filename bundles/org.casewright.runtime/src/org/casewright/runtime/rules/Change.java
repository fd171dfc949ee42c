package org.casewright.runtime.rules;

import java.util.List;
import java.util.Map;

/**
 * What a rule does to one attribute of the solution. A numeric change that reads a problem
 * attribute, {@code by}, needs its exact value in source and target, or the rule does not fire.
 */
public sealed interface Change {
  String attribute();

  /** Deletes the stated decisions that entail the concept. */
  record Remove(String attribute, String concept) implements Change {}

  /** Adds a decision to a set, or gives any other attribute this symbol or level. */
  record Add(String attribute, String concept) implements Change {}

  /** Adds a fixed amount, which may be negative. */
  record Amount(String attribute, double amount) implements Change {}

  /** Adds {@code amount * (target.by - source.by)}. */
  record PerUnit(String attribute, double amount, String by) implements Change {}

  /** Multiplies by a fixed factor. */
  record Factor(String attribute, double factor) implements Change {}

  /** Multiplies by {@code (target.by / source.by)} to a power; both must be positive. */
  record Ratio(String attribute, String by, double power) implements Change {}

  /**
   * A number for each symbol. The table must list the source's symbol and the target's, or an
   * ancestor of each; the nearest counts.
   */
  sealed interface BySymbol extends Change {
    String by();

    Map<String, Double> entries();
  }

  /**
   * A number for each value of a number, date or level: straight between the ascending knots, and
   * flat beyond the first and the last.
   */
  sealed interface ByCurve extends Change {
    String by();

    List<Knot> knots();
  }

  /** Multiplies by the factor of the target's symbol over the factor of the source's. */
  record FactorTable(String attribute, String by, Map<String, Double> entries)
      implements BySymbol {}

  /** Adds the amount of the target's symbol less the amount of the source's. */
  record AmountTable(String attribute, String by, Map<String, Double> entries)
      implements BySymbol {}

  /** Multiplies by the curve's height at the target over its height at the source. */
  record FactorCurve(String attribute, String by, List<Knot> knots) implements ByCurve {}

  /** Adds the curve's height at the target less its height at the source. */
  record AmountCurve(String attribute, String by, List<Knot> knots) implements ByCurve {}

  /** One entry of a curve. */
  record Knot(double at, double height) {}
}
