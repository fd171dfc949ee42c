package org.casewright.checking.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

  /** The cases that have none of these values. */
  public static CaseBase without(List<StrayValue> strays, CaseBase cases) {
    Set<Integer> rows = strays.stream().map(StrayValue::row).collect(Collectors.toSet());
    return rows.isEmpty()
        ? cases
        : cases.select(
            IntStream.range(0, cases.size()).filter(row -> !rows.contains(row)).toArray());
  }
}
