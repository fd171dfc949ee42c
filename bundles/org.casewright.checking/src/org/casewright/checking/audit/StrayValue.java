package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;

/** A number so far from all others of its attribute that nothing should be learned from it. */
public record StrayValue(int row, Attribute attribute, double value) {
  /** Those of the problems and the solutions. An audit lists each as an outlier. */
  public static List<StrayValue> in(CaseBase cases) {
    List<StrayValue> strays = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      ValueSpread.of(cases, attribute)
          .ifPresent(
              spread -> {
                double[] points = ((NumberColumn) cases.column(attribute.name())).points();
                IntStream.range(0, points.length)
                    .filter(row -> spread.isIsolated(points[row]))
                    .forEach(row -> strays.add(new StrayValue(row, attribute, points[row])));
              });
    }
    return strays;
  }
}
