package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Errors;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** A number so far from all others of its attribute that it may be a slip of the keys. */
public record StrayValue(int row, Attribute attribute, double value) {
  /** A stray value lies so many times as far from the median as any value that is none. */
  private static final double FAR = 3;

  private static final int LEAST_VALUES = 20;

  /** More values that lie far out together are a kind of case, and no slips. */
  private static final int MOST_STRAYS = 3;

  private static final int VALUES_A_SLIP = 100;

  /** Those of the problems and the solutions. */
  static List<StrayValue> in(CaseBase cases) {
    List<StrayValue> strays = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      if (attribute.side() != Side.INFO && Errors.isNumeric(attribute)) {
        double[] points = ((NumberColumn) cases.column(attribute.name())).points();
        double[] sorted = Arrays.stream(points).filter(Double::isFinite).sorted().toArray();
        if (sorted.length >= LEAST_VALUES) {
          double reach = reach(sorted);
          // A positive number that has lost some digits is near the others but for its ratio.
          boolean hasRatios = sorted[0] > 0 && attribute.isPlainNumber();
          double median = sorted[sorted.length / 2];
          double least =
              hasRatios
                  ? median / Math.exp(reach(Arrays.stream(sorted).map(Math::log).toArray()))
                  : Double.NEGATIVE_INFINITY;
          IntStream.range(0, points.length)
              .filter(row -> Math.abs(points[row] - median) > reach || points[row] < least)
              .forEach(row -> strays.add(new StrayValue(row, attribute, points[row])));
        }
      }
    }
    return strays;
  }

  /** The distance from the median beyond which values stray. */
  private static double reach(double[] sorted) {
    double median = sorted[sorted.length / 2];
    double[] distances =
        Arrays.stream(sorted).map(value -> Math.abs(value - median)).sorted().toArray();
    for (int strays = Math.min(MOST_STRAYS, 1 + sorted.length / VALUES_A_SLIP);
        strays > 0;
        strays--) {
      double usual = distances[distances.length - 1 - strays];
      if (usual > 0 && distances[distances.length - strays] > FAR * usual) {
        return FAR * usual;
      }
    }
    return Double.POSITIVE_INFINITY;
  }
}
