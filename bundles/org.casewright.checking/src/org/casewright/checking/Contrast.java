package org.casewright.checking;

import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.solve.Difference;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** Two cases side by side, in words. */
public record Contrast(CaseBase cases, int source, int target) {
  /** Each attribute on which their problems differ. */
  public List<String> differences() {
    List<String> differences = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      Column column = cases.column(attribute.name());
      if (!column.value(source).equals(column.value(target))) {
        differences.add(
            new Difference(attribute, column.value(source), column.value(target), false)
                .describe());
      }
    }
    return differences;
  }

  public String sourceSolution() {
    return cases.solution(source).describe(cases.vocabulary());
  }

  public String targetSolution() {
    return cases.solution(target).describe(cases.vocabulary());
  }
}
