package org.casewright.rules.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Evidence;

/**
 * Which way a rule's numeric changes move one attribute, against the way the cases go. Mostly the
 * rule raises it just when a score of the target exceeds a score of the source, and then all pairs
 * can be counted by sorting.
 */
final class Trend {
  /** Scores are rounded to so many digits, lest rounding errors pass for a change. */
  private static final double SCALE = 1e9;

  private final List<Change> changes;
  private final List<double[]> terms;
  private final double[] values;
  private final boolean onlyFactors;
  private final boolean separable;
  private final double[] asSource;
  private final double[] asTarget;

  Trend(CaseBase cases, String attribute, List<Change> changes) {
    this.changes = changes;
    this.terms = changes.stream().map(change -> ShiftColumns.terms(change, cases)).toList();
    this.values = ShiftColumns.numbers(attribute, cases);
    this.onlyFactors =
        changes.stream()
            .allMatch(
                change ->
                    Shift.multiplies(change)
                        && !(change instanceof Change.Factor fixed && fixed.factor() <= 0));
    this.separable =
        onlyFactors
            || changes.stream()
                .noneMatch(change -> Shift.multiplies(change) && Shift.by(change).isPresent());
    this.asSource = new double[values.length];
    this.asTarget = new double[values.length];
    for (int row = 0; separable && row < values.length; row++) {
      score(row);
    }
  }

  boolean isSeparable() {
    return separable;
  }

  int observed(int source, int target) {
    return (int) Math.signum(values[target] - values[source]);
  }

  int predicted(int source, int target) {
    if (separable) {
      return (int) Math.signum(asTarget[target] - asSource[source]) * orientation(source);
    }
    double factor = 1;
    double amount = 0;
    for (int i = 0; i < changes.size(); i++) {
      double size = Shift.size(changes.get(i), terms.get(i)[source], terms.get(i)[target]);
      if (Shift.multiplies(changes.get(i))) {
        factor *= size;
      } else {
        amount += size;
      }
    }
    return (int) Math.signum(values[source] * factor + amount - values[source]);
  }

  Evidence count(BitSet sources, BitSet targets, BitSet showing) {
    long pairs = 0;
    long confirmed = 0;
    for (int side : new int[] {-1, 1}) {
      pairs += countBeyond(sources, targets, side, false);
      confirmed += countBeyond(sources, showing, side, true);
    }
    for (int row = sources.nextSetBit(0); row >= 0; row = sources.nextSetBit(row + 1)) {
      pairs -= targets.get(row) && predicted(row, row) != 0 ? 1 : 0;
    }
    return new Evidence(pairs, confirmed);
  }

  /** A factor above 1 lowers a negative number, and leaves 0. */
  private int orientation(int source) {
    return onlyFactors ? (int) Math.signum(values[source]) : 1;
  }

  private void score(int row) {
    double own = 0;
    double fixedFactor = 1;
    double fixedAmount = 0;
    for (int i = 0; i < changes.size(); i++) {
      Change change = changes.get(i);
      if (change instanceof Change.Factor factor) {
        fixedFactor *= factor.factor();
      } else if (change instanceof Change.Amount amount) {
        fixedAmount += amount.amount();
      } else {
        own +=
            onlyFactors
                ? Math.log(Shift.size(change, 1, terms.get(i)[row]))
                : Shift.size(change, 0, terms.get(i)[row]);
      }
    }
    double fixed =
        onlyFactors ? Math.log(fixedFactor) : (fixedFactor - 1) * values[row] + fixedAmount;
    asTarget[row] = Math.rint(own * SCALE);
    asSource[row] = Math.rint((own - fixed) * SCALE);
  }

  /**
   * The pairs whose target's score lies on this side of the source's, and, if asked, whose value
   * moves accordingly. Targets enter a Fenwick tree over the values as the sweep passes them.
   */
  private long countBeyond(BitSet sources, BitSet targets, int side, boolean agreeing) {
    int[] from = sorted(sources, asSource, side);
    int[] to = sorted(targets, asTarget, side);
    double[] ranks =
        Arrays.stream(to).mapToDouble(row -> values[row]).sorted().distinct().toArray();
    int[] tree = new int[ranks.length + 1];
    int entered = 0;
    long count = 0;
    for (int source : from) {
      for (;
          entered < to.length && side * asTarget[to[entered]] > side * asSource[source];
          entered++) {
        for (int node = Arrays.binarySearch(ranks, values[to[entered]]) + 1;
            node < tree.length;
            node += node & -node) {
          tree[node]++;
        }
      }
      int direction = side * orientation(source);
      int found = Arrays.binarySearch(ranks, values[source]);
      int below = found < 0 ? -found - 1 : found;
      if (direction != 0 && !agreeing) {
        count += entered;
      } else if (direction != 0) {
        count +=
            direction < 0
                ? prefix(tree, below)
                : entered - prefix(tree, found < 0 ? below : below + 1);
      }
    }
    return count;
  }

  private static int prefix(int[] tree, int length) {
    int sum = 0;
    for (int node = length; node > 0; node -= node & -node) {
      sum += tree[node];
    }
    return sum;
  }

  private static int[] sorted(BitSet rows, double[] scores, int side) {
    return rows.stream()
        .boxed()
        .sorted(Comparator.comparingDouble(row -> -side * scores[row]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
