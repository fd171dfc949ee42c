package org.casewright.runtime.rules;

import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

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

  /** A table or a curve. */
  sealed interface ByEntries extends Change {
    String by();

    /**
     * The number for a problem that does not state the value; without it, the rule does not fire.
     */
    OptionalDouble unknown();

    ByEntries withUnknown(double number);

    /** How many of its numbers could differ and make another change. */
    int freeNumbers();
  }

  /**
   * A number for each symbol. The table must list the source's symbol and the target's, or an
   * ancestor of each; the nearest counts. One with no entry but that for unknown values serves any
   * attribute, and gives each known value the factor 1, or the amount 0.
   */
  sealed interface BySymbol extends ByEntries {
    Map<String, Double> entries();

    /**
     * Whether every listed member, concept or word that a value has counts, not just one. A value
     * with none of them then has the factor 1, or the amount 0.
     */
    boolean eachMember();

    BySymbol forEachMember();

    BySymbol withEntries(Map<String, Double> others);

    @Override
    default int freeNumbers() {
      return Math.max(0, entries().size() - (eachMember() ? 0 : 1))
          + (unknown().isPresent() ? 1 : 0);
    }
  }

  /**
   * A number for each value of a number, date or level: straight between the ascending knots, and
   * flat beyond the first and the last.
   */
  sealed interface ByCurve extends ByEntries {
    List<Knot> knots();

    @Override
    default int freeNumbers() {
      return knots().size() - (unknown().isPresent() ? 0 : 1);
    }
  }

  /** Multiplies by the factor of the target's value over the factor of the source's. */
  record FactorTable(
      String attribute,
      String by,
      Map<String, Double> entries,
      OptionalDouble unknown,
      boolean eachMember)
      implements BySymbol {
    public FactorTable(String attribute, String by, Map<String, Double> entries) {
      this(attribute, by, entries, OptionalDouble.empty(), false);
    }

    @Override
    public ByEntries withUnknown(double number) {
      return new FactorTable(attribute, by, entries, OptionalDouble.of(number), eachMember);
    }

    @Override
    public BySymbol forEachMember() {
      return new FactorTable(attribute, by, entries, unknown, true);
    }

    @Override
    public BySymbol withEntries(Map<String, Double> others) {
      return new FactorTable(attribute, by, others, unknown, eachMember && !others.isEmpty());
    }
  }

  /** Adds the amount of the target's value less the amount of the source's. */
  record AmountTable(
      String attribute,
      String by,
      Map<String, Double> entries,
      OptionalDouble unknown,
      boolean eachMember)
      implements BySymbol {
    public AmountTable(String attribute, String by, Map<String, Double> entries) {
      this(attribute, by, entries, OptionalDouble.empty(), false);
    }

    @Override
    public ByEntries withUnknown(double number) {
      return new AmountTable(attribute, by, entries, OptionalDouble.of(number), eachMember);
    }

    @Override
    public BySymbol forEachMember() {
      return new AmountTable(attribute, by, entries, unknown, true);
    }

    @Override
    public BySymbol withEntries(Map<String, Double> others) {
      return new AmountTable(attribute, by, others, unknown, eachMember && !others.isEmpty());
    }
  }

  /** Multiplies by the curve's height at the target over its height at the source. */
  record FactorCurve(String attribute, String by, List<Knot> knots, OptionalDouble unknown)
      implements ByCurve {
    public FactorCurve(String attribute, String by, List<Knot> knots) {
      this(attribute, by, knots, OptionalDouble.empty());
    }

    @Override
    public ByEntries withUnknown(double number) {
      return new FactorCurve(attribute, by, knots, OptionalDouble.of(number));
    }
  }

  /** Adds the curve's height at the target less its height at the source. */
  record AmountCurve(String attribute, String by, List<Knot> knots, OptionalDouble unknown)
      implements ByCurve {
    public AmountCurve(String attribute, String by, List<Knot> knots) {
      this(attribute, by, knots, OptionalDouble.empty());
    }

    @Override
    public ByEntries withUnknown(double number) {
      return new AmountCurve(attribute, by, knots, OptionalDouble.of(number));
    }
  }

  /** One entry of a curve. */
  record Knot(double at, double height) {}
}
