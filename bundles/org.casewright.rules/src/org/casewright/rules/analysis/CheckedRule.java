package org.casewright.rules.analysis;

import java.util.List;
import java.util.Optional;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.rules.Rule;

/**
 * All that can be said of a rule without looking at the others.
 *
 * @param stated as written, which is how firing ranks it
 * @param entailed with the conditions that the ontology adds; empty if the rule cannot fire
 * @param problems the part of that which is about source and target
 */
record CheckedRule(
    RuleProfile stated,
    Optional<Footprint> entailed,
    RuleOutcome outcome,
    Footprint problems,
    List<EditTransition> transitions,
    List<Finding> findings) {
  Rule rule() {
    return stated.rule();
  }

  String name() {
    return stated.name();
  }

  Footprint footprint() {
    return entailed.get();
  }
}
