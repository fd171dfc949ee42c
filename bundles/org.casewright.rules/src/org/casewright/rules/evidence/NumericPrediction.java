package org.casewright.rules.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.core.pairs.Pairs;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.Lineage;
import org.casewright.runtime.rules.Rule;

/** What numeric rules together make of one number of the solution, on pairs with exact values. */
public final class NumericPrediction {
  private final Pairs pairs;
  private final double[] values;
  private final List<NumericContribution> contributions;
  private final double[] factors;
  private final double[] amounts;

  /**
   * How a rule does on the pairs where another moves the value the same way.
   *
   * @param worse on how many of them the result would be closer without the rule
   * @param with the sum of their errors
   * @param without the same if the rule is left out
   */
  public record Joint(Rule other, int pairs, int worse, double with, double without) {}

  /**
   * @param pairs as {@link #exact} leaves them
   * @param given of the attribute, on these pairs
   */
  public NumericPrediction(
      CaseBase cases, String attribute, Pairs pairs, List<NumericContribution> given) {
    this.pairs = pairs;
    this.values = ShiftColumns.numbers(attribute, cases);
    this.contributions = withoutReplacedSteps(given);
    this.factors = new double[pairs.size()];
    this.amounts = new double[pairs.size()];
    Arrays.fill(factors, 1);
    for (NumericContribution push : contributions) {
      for (int i = 0; i < push.positions().length; i++) {
        factors[push.positions()[i]] *= push.factors()[i];
        amounts[push.positions()[i]] += push.amounts()[i];
      }
    }
  }

  /** Of those rules that change the attribute, on those pairs that have exact values of it. */
  public static NumericPrediction of(
      List<Rule> rules, String attribute, Pairs given, CaseMatcher matcher) {
    Pairs pairs = exact(given, attribute, matcher.cases());
    return new NumericPrediction(
        matcher.cases(),
        attribute,
        pairs,
        rules.stream()
            .filter(rule -> !Shift.on(attribute, rule).isEmpty())
            .map(rule -> NumericContribution.of(rule, attribute, pairs, matcher))
            .toList());
  }

  /** The pairs in which both cases have an exact value of the attribute. */
  public static Pairs exact(Pairs pairs, String attribute, CaseBase cases) {
    double[] numbers = ShiftColumns.numbers(attribute, cases);
    return pairs.where((source, target) -> !Double.isNaN(numbers[source] + numbers[target]));
  }

  public Pairs pairs() {
    return pairs;
  }

  /** In the order in which they were given. */
  public List<NumericContribution> contributions() {
    return contributions;
  }

  /** The source's value. */
  public double start(int pair) {
    return values[pairs.sources()[pair]];
  }

  /** What the target's value has more than the rules give. */
  public double shortfall(int pair) {
    return shortfall(pair, 1, 0);
  }

  /** The same with one more factor and amount. */
  public double shortfall(int pair, double factor, double amount) {
    return values[pairs.targets()[pair]]
        - (start(pair) * factors[pair] * factor + amounts[pair] + amount);
  }

  /**
   * How one of the {@link #pushes} does beside each of the others, worked out as it is asked for.
   */
  public Stream<Joint> joints(NumericContribution push) {
    int[] positions = push.positions();
    double[] with = new double[positions.length];
    double[] without = new double[positions.length];
    for (int i = 0; i < positions.length; i++) {
      with[i] = Math.abs(shortfall(positions[i]));
      without[i] = Math.abs(shortfall(positions[i], 1 / push.factors()[i], -push.amounts()[i]));
    }
    return contributions.stream()
        .filter(
            other ->
                other != push
                    && (push.raising().intersects(other.raising())
                        || push.lowering().intersects(other.lowering())))
        .map(other -> joint(push, other, with, without));
  }

  private static Joint joint(
      NumericContribution push, NumericContribution other, double[] with, double[] without) {
    int shared = 0;
    int worse = 0;
    double errorWith = 0;
    double errorWithout = 0;
    for (int i = 0; i < with.length; i++) {
      // A factor of 0 cannot be taken out again.
      if (push.agreesWith(other, push.positions()[i]) && Double.isFinite(without[i])) {
        shared++;
        worse += with[i] > without[i] ? 1 : 0;
        errorWith += with[i];
        errorWithout += without[i];
      }
    }
    return new Joint(other.rule(), shared, worse, errorWith, errorWithout);
  }

  /** Where a composite fires, its steps stand back. */
  private static List<NumericContribution> withoutReplacedSteps(List<NumericContribution> given) {
    Lineage lineage = new Lineage(given.stream().map(NumericContribution::rule).toList());
    List<NumericContribution> acting = new ArrayList<>(given);
    for (int composite = 0; composite < given.size(); composite++) {
      for (int step : lineage.stepsOf(composite).stream().toArray()) {
        BitSet barred = BitSets.of(given.get(composite).positions());
        acting.set(step, acting.get(step).without(barred));
      }
    }
    return acting;
  }
}
