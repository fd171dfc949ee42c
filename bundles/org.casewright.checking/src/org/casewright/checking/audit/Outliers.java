package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;

/** Finds the numbers and dates that can hardly be true. */
final class Outliers {
  /** A value at this {@link ValueSpread#excess} is as likely a slip as not. */
  private static final double EVEN_ODDS = 3.2;

  private static final double LEAST_EXCESS = 2.5;
  private static final int STEEPNESS = 4;
  private static final double OF_ISOLATED = 0.9;
  private static final double OF_WRONG_SIGN = 0.8;

  private Outliers() {}

  static List<Suspicion> in(CaseBase cases, Attribute attribute) {
    if (!Errors.isNumeric(attribute)) {
      return List.of();
    }
    Optional<ValueSpread> spread = ValueSpread.of(cases, attribute);
    DoubleUnaryOperator excess = spread.map(ValueSpread::excess).orElse(value -> 0);
    Range bounds = attribute.bounds().orElse(Range.ALL);
    double[] points = ((NumberColumn) cases.column(attribute.name())).points();
    List<Suspicion> found = new ArrayList<>();
    for (int row = 0; row < points.length; row++) {
      double value = points[row];
      if (!Double.isFinite(value) || cases.isGeneral(row)) {
        continue;
      }
      if (!bounds.contains(value)) {
        found.add(suspicion(cases, row, attribute, 1, "its bounds are " + attribute.show(bounds)));
      } else if (spread.isPresent()) {
        double certainty = certainty(spread.get(), value, excess.applyAsDouble(value));
        if (certainty > 0) {
          Range usual = spread.get().usual();
          String others =
              usual.isPoint()
                  ? "nearly all cases have " + attribute.show(usual)
                  : "nearly all cases have "
                      + attribute.show(usual.low())
                      + " to "
                      + attribute.show(usual.high());
          found.add(suspicion(cases, row, attribute, certainty, others));
        }
      }
    }
    return found;
  }

  private static double certainty(ValueSpread spread, double value, double excess) {
    double odds = excess < LEAST_EXCESS ? 0 : Math.pow(excess / EVEN_ODDS, STEEPNESS);
    double least =
        spread.isIsolated(value) ? OF_ISOLATED : spread.hasWrongSign(value) ? OF_WRONG_SIGN : 0;
    return 1 - (1 - least) / (1 + odds);
  }

  private static Suspicion suspicion(
      CaseBase cases, int row, Attribute attribute, double certainty, String objection) {
    List<String> names = Suspicion.names(cases, row);
    return new Suspicion(
        Suspicion.Fault.OUTLIER,
        names,
        names,
        Optional.of(attribute),
        Optional.empty(),
        certainty,
        attribute.describe(cases.column(attribute.name()).value(row).orElseThrow())
            + ", but "
            + objection
            + ".");
  }
}
