package org.casewright.discovery.accept;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.rules.Rule;

/**
 * Rows accepted in turn. Nothing has been written yet, so it also serves as a preview.
 *
 * @param rows in the order of accepting
 * @param after the review with their rules
 */
public record Acceptance(List<AcceptedRow> rows, GainReview after) {
  /**
   * One row's turn.
   *
   * @param rating after the rows before it; never an estimate
   * @param rule the very rule to be written, or the one that is present; empty if there is none
   * @param error of the held-out answers after this turn
   */
  public record AcceptedRow(int row, Rating rating, Optional<Rule> rule, double error) {}

  /** Those that are new, to be added to the file in this order. */
  public List<Rule> rules() {
    return rows.stream()
        .filter(row -> row.rating().standing() != Standing.PRESENT)
        .flatMap(row -> row.rule().stream())
        .toList();
  }
}
