package org.casewright.rules.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.casewright.core.pairs.Pairs;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;

/**
 * What one rule does to one number of the solution, on those of some pairs on which it fires.
 *
 * @param positions those pairs' places in their list, ascending
 * @param factors for each of them, the product of the rule's factors
 * @param amounts for each of them, the sum of its amounts
 * @param raising the places at which it raises the source's value
 * @param lowering the places at which it lowers it
 */
public record NumericContribution(
    Rule rule,
    int[] positions,
    double[] factors,
    double[] amounts,
    BitSet raising,
    BitSet lowering) {
  public static NumericContribution of(
      Rule rule, String attribute, Pairs pairs, CaseMatcher matcher) {
    BitSet sources = matcher.sources(rule);
    BitSet targets = matcher.targets(rule);
    int[] positions =
        IntStream.range(0, pairs.size())
            .filter(at -> sources.get(pairs.sources()[at]) && targets.get(pairs.targets()[at]))
            .toArray();
    double[] factors = new double[positions.length];
    double[] amounts = new double[positions.length];
    Arrays.fill(factors, 1);
    for (Change change : Shift.on(attribute, rule)) {
      double[] terms = ShiftColumns.terms(change, matcher.cases());
      for (int i = 0; i < positions.length; i++) {
        double size =
            Shift.size(
                change, terms[pairs.sources()[positions[i]]], terms[pairs.targets()[positions[i]]]);
        factors[i] *= Shift.multiplies(change) ? size : 1;
        amounts[i] += Shift.multiplies(change) ? 0 : size;
      }
    }
    double[] values = ShiftColumns.numbers(attribute, matcher.cases());
    BitSet raising = new BitSet();
    BitSet lowering = new BitSet();
    for (int i = 0; i < positions.length; i++) {
      double before = values[pairs.sources()[positions[i]]];
      double after = before * factors[i] + amounts[i];
      raising.set(positions[i], after > before);
      lowering.set(positions[i], after < before);
    }
    return new NumericContribution(rule, positions, factors, amounts, raising, lowering);
  }

  /** Whether both move the value the same way at this place. */
  boolean agreesWith(NumericContribution other, int position) {
    return raising.get(position)
        ? other.raising.get(position)
        : lowering.get(position) && other.lowering.get(position);
  }

  /** The same, but for the places where it stands back. */
  NumericContribution without(BitSet barred) {
    int[] kept =
        IntStream.range(0, positions.length).filter(i -> !barred.get(positions[i])).toArray();
    BitSet up = BitSets.andNot(raising, barred);
    BitSet down = BitSets.andNot(lowering, barred);
    return new NumericContribution(
        rule,
        Arrays.stream(kept).map(i -> positions[i]).toArray(),
        Arrays.stream(kept).mapToDouble(i -> factors[i]).toArray(),
        Arrays.stream(kept).mapToDouble(i -> amounts[i]).toArray(),
        up,
        down);
  }
}
