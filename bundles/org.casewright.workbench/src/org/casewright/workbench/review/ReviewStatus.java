package org.casewright.workbench.review;

import java.util.stream.Collectors;
import org.casewright.model.Review;
import org.casewright.model.run.Decision;
import org.casewright.model.run.Verdict;
import org.casewright.workbench.kit.Icon;

/** Where a row stands in the review. */
enum ReviewStatus {
  UNDECIDED("Undecided", Icon.OPEN),
  ACCEPTED("Accepted", Icon.ACCEPT),
  REJECTED("Rejected", Icon.REJECT),
  POSTPONED("Postponed", Icon.POSTPONE),
  /** Merged verdicts disagree. */
  DISPUTED("Disputed", Icon.WARNING);

  private final String title;
  private final Icon icon;

  ReviewStatus(String title, Icon icon) {
    this.title = title;
    this.icon = icon;
  }

  static ReviewStatus of(Review review, int row) {
    if (review.verdictsOn(row).isEmpty()) {
      return UNDECIDED;
    }
    return review.decision(row).map(Decision::name).map(ReviewStatus::valueOf).orElse(DISPUTED);
  }

  static String reasons(Review review, int row) {
    return review.verdictsOn(row).stream()
        .map(Verdict::getReason)
        .filter(reason -> !reason.isEmpty())
        .collect(Collectors.joining(" / "));
  }

  String title() {
    return title;
  }

  Icon icon() {
    return icon;
  }
}
