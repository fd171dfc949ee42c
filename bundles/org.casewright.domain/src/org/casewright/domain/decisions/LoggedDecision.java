package org.casewright.domain.decisions;

/**
 * A decision, and the case that it has met.
 *
 * @param position among all the domain's decisions
 * @param row among the cases before any was set aside; {@link #LAPSED} if it has met none
 */
public record LoggedDecision(int position, CaseDecision decision, int row) {
  public static final int LAPSED = -1;

  public boolean is(CaseDecision.Action action) {
    return decision.action() == action;
  }
}
