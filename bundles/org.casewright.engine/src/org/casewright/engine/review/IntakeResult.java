package org.casewright.engine.review;

import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Verdict;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.RuleWords;

/**
 * What reading a workbook did.
 *
 * @param lines all verdicts afterwards, as their file holds them
 * @param recorded those that are new or changed
 * @param known how many had been read before
 */
public record IntakeResult(
    SortedSet<String> lines, List<Verdict> recorded, int known, List<Diagnostic> warnings) {
  /** As in {@code Recorded 3 verdicts by Ann: 2 accepted, 1 rejected.} */
  public String summary() {
    String before =
        known == 0 ? "" : " " + Numbers.count(known, "verdict") + " had been read before.";
    if (recorded.isEmpty()) {
      return "The workbook holds no new verdict." + before;
    }
    List<String> reviewers =
        recorded.stream().map(one -> one.getSignature().getReviewer()).distinct().toList();
    return "Recorded "
        + Numbers.count(recorded.size(), "verdict")
        + " by "
        + RuleWords.series(reviewers, "and")
        + Stream.of(Decision.values())
            .filter(decision -> count(decision) > 0)
            .map(decision -> count(decision) + " " + decision.getLiteral())
            .collect(Collectors.joining(", ", ": ", "."))
        + before;
  }

  private long count(Decision decision) {
    return recorded.stream().filter(one -> one.getDecision() == decision).count();
  }
}
