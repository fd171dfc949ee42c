package org.casewright.tables.cells;

import java.util.DoubleSummaryStatistics;
import org.casewright.runtime.text.NumberSpelling;

/** Tells whether the bare numbers of a column can be in the unit that its other cells state. */
final class BareNumbers {
  /** A unit and the next larger one are rarely closer than pounds and kilograms. */
  private static final double LEEWAY = 2;

  private final DoubleSummaryStatistics bare = new DoubleSummaryStatistics();
  private final DoubleSummaryStatistics withUnit = new DoubleSummaryStatistics();

  void add(double value, boolean hasUnit) {
    // Zero is the same in every unit.
    if (value != 0 && !Double.isNaN(value)) {
      (hasUnit ? withUnit : bare).accept(Math.abs(value));
    }
  }

  /**
   * Whether they may well be in another: the heading has one in brackets, or the cells with the
   * unit are the fewer, and all of quite another size.
   */
  boolean doubt(String unit, String heading) {
    if (bare.getCount() == 0
        || withUnit.getCount() == 0
        || NumberSpelling.unitKey(HeadingUnit.of(heading)).equals(NumberSpelling.unitKey(unit))) {
      return false;
    }
    return HeadingUnit.isBracketed(heading) && Character.isLetter(unit.charAt(0))
        || withUnit.getCount() < bare.getCount()
            && (withUnit.getMin() > LEEWAY * bare.getMax()
                || withUnit.getMax() * LEEWAY < bare.getMin());
  }
}
