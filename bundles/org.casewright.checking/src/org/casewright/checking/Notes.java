package org.casewright.checking;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;

/** Mined rules overlap by the hundred, and a note on each would bury the warnings. */
final class Notes {
  private static final int MOST_OF_A_KIND = 5;

  private Notes() {}

  /** Where there are many notes of one kind, the first stands for the rest, and counts them. */
  static List<Finding> summed(List<Finding> findings) {
    Map<String, List<Finding>> byCode =
        findings.stream().filter(Notes::isNote).collect(Collectors.groupingBy(Finding::code));
    List<Finding> shown = new ArrayList<>();
    for (Finding finding : findings) {
      List<Finding> alike =
          isNote(finding) ? byCode.getOrDefault(finding.code(), List.of()) : List.of();
      if (alike.size() <= MOST_OF_A_KIND) {
        shown.add(finding);
      } else if (alike.get(0) == finding) {
        String message =
            finding.diagnostic().message()
                + " There are "
                + Numbers.grouped(alike.size() - 1)
                + " more notes of this kind, which check --all lists.";
        shown.add(
            new Finding(
                new Diagnostic(
                    Severity.NOTE,
                    finding.code(),
                    Place.NOWHERE,
                    message,
                    finding.diagnostic().remedy()),
                finding.rule(),
                finding.others(),
                finding.counterexample(),
                finding.fixes()));
      }
    }
    return shown;
  }

  private static boolean isNote(Finding finding) {
    return finding.diagnostic().severity() == Severity.NOTE;
  }
}
