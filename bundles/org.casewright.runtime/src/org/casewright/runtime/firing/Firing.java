package org.casewright.runtime.firing;

import java.util.List;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Description;

/** Finds the rules whose conditions hold, as a rule engine does in place of a {@link RuleSet}. */
@FunctionalInterface
public interface Firing {
  /** A rule may come without its conditions. */
  List<Rule> matching(Description source, Description solution, Description target);
}
