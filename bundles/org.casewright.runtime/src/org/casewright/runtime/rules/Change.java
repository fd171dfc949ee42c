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
   * Multiplies by the factor of the target's symbol over the factor of the source's. The table must
   * list both symbols, or an ancestor of each; the nearest counts.
   */
  record FactorTable(String attribute, String by, Map<String, Double> factors) implements Change {}

  /**
   * A table of factors over a number, date or level: straight between its ascending knots, and flat
   * beyond the first and the last.
   */
  record FactorCurve(String attribute, String by, List<Knot> knots) implements Change {}

  /** One entry of a curve. */
  record Knot(double at, double factor) {}
}
