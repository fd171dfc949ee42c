package org.casewright.discovery.find.pairs;

import java.util.List;
import org.casewright.runtime.rules.Rule;

/** Rules for one attribute of the solution, in a form that adapts many pairs quickly. */
public interface RuleModel {
  /** What the sources propose once the accepted rules and these have fired. */
  SourceAnswers answers(int target, int[] sources);

  /** The rules, still without names, evidence and explanations. */
  default List<Rule> rules() {
    return List.of();
  }
}
