package org.casewright.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.casewright.model.run.Signature;
import org.casewright.model.run.Verdict;
import org.casewright.reports.ResultTable;

/** Who has said what, as a table. */
public final class VerdictReport {
  private VerdictReport() {}

  /**
   * A line for each verdict, and for each declared rule that has none. What is gone has only its
   * key.
   */
  public static ResultTable table(ReviewSubject subject, List<Verdict> verdicts) {
    SortedMap<Integer, List<Verdict>> byRow = subject.byRow(verdicts);
    for (int row : subject.alwaysListed()) {
      byRow.putIfAbsent(row, List.of());
    }
    List<List<Object>> lines = new ArrayList<>();
    byRow.forEach(
        (row, given) -> {
          Object label = subject.label(row);
          if (given.isEmpty()) {
            lines.add(List.of(label, "", "open", "", "", "", ""));
          }
          given.forEach(
              one ->
                  lines.add(line(label, one, subject.isCurrent(one, row) ? "current" : "changed")));
        });
    verdicts.stream()
        .filter(one -> !one.isSuperseded() && subject.rowOf(one).isEmpty())
        .forEach(one -> lines.add(line("", one, "gone")));
    return new ResultTable(
        "",
        List.of(subject.noun(), "verdict", "state", "reviewer", "time", "remark", "key"),
        lines);
  }

  private static List<Object> line(Object label, Verdict verdict, String state) {
    Signature signature = verdict.getSignature();
    return List.of(
        label,
        verdict.getDecision().getLiteral(),
        state,
        signature == null ? "" : signature.getReviewer(),
        signature == null ? "" : signature.getTime(),
        verdict.getReason(),
        label.equals("") ? verdict.getKey() : "");
  }
}
