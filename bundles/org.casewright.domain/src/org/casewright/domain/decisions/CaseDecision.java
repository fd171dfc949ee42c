package org.casewright.domain.decisions;

import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;

/**
 * A decision about one case. It knows the case by its values, since rows move.
 *
 * @param id the case's name when the decision was made
 * @param values its problem and solution then, as {@link #shown} spells them
 * @param copies how many cases were just like it then, itself included
 * @param corrections by attribute, the right value; empty if that is unknown
 */
public record CaseDecision(
    Action action,
    String id,
    Map<String, String> values,
    int copies,
    Map<String, Optional<Value>> corrections,
    String reason) {
  private static final String UNKNOWN = "?";

  /** What becomes of the case. */
  public enum Action {
    SET_ASIDE("set-aside"),
    CONFIRM("confirm"),
    CORRECT("correct");

    private final String keyword;

    Action(String keyword) {
      this.keyword = keyword;
    }

    public String keyword() {
      return keyword;
    }
  }

  /** The same decision, with other right values. */
  CaseDecision correcting(Map<String, Optional<Value>> others) {
    return new CaseDecision(action, id, values, copies, others, reason);
  }

  static String shown(Attribute attribute, Optional<Value> value) {
    return value.map(attribute::show).orElse(UNKNOWN);
  }
}
