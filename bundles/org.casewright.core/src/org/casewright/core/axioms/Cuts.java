package org.casewright.core.axioms;

import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;

/**
 * The cut points that the bounds in a knowledge base imply. A cut at c parts {@code < c} from
 * {@code >= c}; the cut at the next number after c therefore parts {@code <= c} from {@code > c}.
 */
public final class Cuts {
  /** So many more digits than its neighbour tell that a number was not written, but stepped to. */
  private static final int TELLING_DIGITS = 4;

  private Cuts() {}

  /** The cuts at the range's finite ends. */
  public static List<Double> around(Range range, Kind kind) {
    Range exact = kind.isWhole() ? range.whole() : range;
    List<Double> cuts = new ArrayList<>();
    if (Double.isFinite(exact.low())) {
      cuts.add(exact.lowClosed() ? exact.low() : Math.nextUp(exact.low()));
    }
    if (Double.isFinite(exact.high())) {
      double after = kind.isWhole() ? exact.high() + 1 : Math.nextUp(exact.high());
      cuts.add(exact.highClosed() ? after : exact.high());
    }
    return cuts;
  }

  /** The values on the lower side of a cut. */
  public static Range below(double cut) {
    return followsBound(cut) ? Range.atMost(Math.nextDown(cut)) : Range.below(cut);
  }

  /** The values on the upper side of a cut. */
  public static Range above(double cut) {
    return followsBound(cut) ? Range.above(Math.nextDown(cut)) : Range.atLeast(cut);
  }

  private static boolean followsBound(double cut) {
    return cut == Double.MIN_VALUE
        || cut != Math.rint(cut)
            && Double.toString(Math.nextDown(cut)).length() + TELLING_DIGITS
                <= Double.toString(cut).length();
  }
}
