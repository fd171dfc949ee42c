package org.casewright.discovery.accept;

import java.util.ArrayList;
import java.util.List;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.Acceptance.AcceptedRow;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.Rule;

/** Tells what accepting did. */
public final class AcceptanceReport {
  private static final int DIGITS = 4;

  private AcceptanceReport() {}

  /** A line for each row, with the error after it. Rows are counted from 1. */
  public static ResultTable table(Acceptance acceptance) {
    List<List<Object>> lines = new ArrayList<>();
    for (AcceptedRow row : acceptance.rows()) {
      lines.add(
          List.of(
              row.row() + 1,
              row.rule().map(Rule::name).orElse(""),
              row.rating().describe(),
              Numbers.round(row.error(), DIGITS)));
    }
    return new ResultTable("", List.of("row", "rule", "gain", "error"), lines);
  }

  public static String summary(GainReview before, Acceptance acceptance) {
    HeldOutAnswers after = acceptance.after().answers();
    String rest = acceptance.rows().isEmpty() ? "row" : "other row";
    return "Added "
        + Numbers.count(acceptance.rules().size(), "rule")
        + ". On "
        + after.describe()
        + ", the "
        + after.measure()
        + (after.error() == before.answers().error()
            ? " stays at "
            : " goes from " + rounded(before.answers()) + " to ")
        + rounded(after)
        + "."
        + (after.error() < before.answers().error()
            ? " The rules were drawn from these cases, so new ones may gain less."
            : "")
        + (acceptance.after().isExhausted() ? " No " + rest + " surely lowers it." : "");
  }

  private static String rounded(HeldOutAnswers answers) {
    return Numbers.exact(Numbers.round(answers.error(), DIGITS));
  }
}
