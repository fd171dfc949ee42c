package org.casewright.checking.audit;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;

/** Where the values of a number usually lie, and how far a value is from them. */
final class ValueSpread {
  /** An isolated value lies so many times as far from the median as any value that is not. */
  private static final double GAP = 3;

  private static final int LEAST_VALUES = 20;

  /** More values that lie far out together may be a kind of case. */
  private static final int MOST_ISOLATED = 3;

  private static final int VALUES_A_SLIP = 100;

  /** So many values on each side may be wrong without shifting what counts as usual. */
  private static final double TAIL = 0.03;

  private static final int LEAST_TAIL = 2;
  private static final double LARGEST_TAIL = 0.25;
  private static final double LOWEST_TENTH = 0.1;

  /** Beside numbers so many times its size, a negative one is a code such as -1. */
  private static final double OTHER_SCALE = 100;

  private final double[] sorted;
  private final double median;
  private final double reach;
  private final double least;

  /**
   * Without a value that most cases have, such as 0, since it tells nothing of the others' size.
   */
  private final double[] varying;

  private final boolean hasRatios;
  private final int tail;
  private final boolean mayBeNegative;

  private ValueSpread(Attribute attribute, double[] sorted) {
    this.sorted = sorted;
    median = sorted[sorted.length / 2];
    reach = reach(sorted);
    // A positive number that has lost some digits is near the others but for its ratio.
    least =
        sorted[0] > 0 && attribute.isPlainNumber()
            ? median / Math.exp(reach(Arrays.stream(sorted).map(Math::log).toArray()))
            : Double.NEGATIVE_INFINITY;
    double[] others = Arrays.stream(sorted).filter(value -> value != median).toArray();
    varying = 2 * others.length < sorted.length ? others : sorted;
    tail =
        (int) Math.min(Math.max(LEAST_TAIL, TAIL * sorted.length), LARGEST_TAIL * varying.length);
    hasRatios = attribute.isPlainNumber() && varying.length > 0 && varying[varying.length / 2] != 0;
    int negative = (int) Arrays.stream(sorted).filter(value -> value < 0).count();
    // Negative values that belong run on into the others without a gap.
    mayBeNegative =
        negative == 0
            || negative > tail
            || !attribute.isPlainNumber()
            || sorted[negative] - sorted[negative - 1]
                    <= sorted[negative + (int) (LOWEST_TENTH * sorted.length)] - sorted[negative]
                && sorted[negative] < OTHER_SCALE * -sorted[0];
  }

  /** Empty for what is no number, or has too few values to tell. */
  static Optional<ValueSpread> of(CaseBase cases, Attribute attribute) {
    if (attribute.side() == Side.INFO || !Errors.isNumeric(attribute)) {
      return Optional.empty();
    }
    double[] sorted =
        Arrays.stream(((NumberColumn) cases.column(attribute.name())).points())
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return sorted.length < LEAST_VALUES
        ? Optional.empty()
        : Optional.of(new ValueSpread(attribute, sorted));
  }

  /** Whether it is one of very few beyond a wide gap, and so all but surely a slip. */
  boolean isIsolated(double value) {
    return Math.abs(value - median) > reach || value < least;
  }

  boolean hasWrongSign(double value) {
    return value < 0 && !mayBeNegative;
  }

  /** All but the outermost values. */
  Range usual() {
    return new Range(sorted[tail], true, sorted[sorted.length - 1 - tail], true);
  }

  /**
   * By value, how many times as far from the middle it lies as the usual ones on its side do. Large
   * values count by their ratio, so that the long tail of prices or counts is not taken for slips.
   */
  DoubleUnaryOperator excess() {
    if (varying.length < LEAST_VALUES) {
      return value -> 0;
    }
    double middle = scaled(varying[varying.length / 2]);
    double below = middle - scaled(varying[tail]);
    double above = scaled(varying[varying.length - 1 - tail]) - middle;
    Range usual = usual();
    return value -> {
      // The few values beside a prevailing one may lie close together, which makes none of them
      // odd.
      boolean isNear =
          varying != sorted
              && Math.abs(value - median)
                  < 2 * Math.max(usual.high() - median, median - usual.low());
      if (usual.contains(value) || isNear) {
        return 0;
      }
      double distance = scaled(value) - middle;
      double width = distance < 0 ? Math.max(below, above / 2) : Math.max(above, below / 2);
      return width > 0 ? Math.abs(distance) / width : 0;
    };
  }

  private double scaled(double value) {
    if (!hasRatios) {
      return value;
    }
    double size = Math.abs(value / varying[varying.length / 2]);
    return Math.copySign(Math.log(size + Math.hypot(size, 1)), value);
  }

  /** The distance from the median beyond which values are isolated. */
  private static double reach(double[] sorted) {
    double median = sorted[sorted.length / 2];
    double[] distances =
        Arrays.stream(sorted).map(value -> Math.abs(value - median)).sorted().toArray();
    for (int beyond = Math.min(MOST_ISOLATED, 1 + sorted.length / VALUES_A_SLIP);
        beyond > 0;
        beyond--) {
      double usual = distances[distances.length - 1 - beyond];
      if (usual > 0 && distances[distances.length - beyond] > GAP * usual) {
        return GAP * usual;
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
