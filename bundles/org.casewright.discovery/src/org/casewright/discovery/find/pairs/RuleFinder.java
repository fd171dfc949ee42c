package org.casewright.discovery.find.pairs;

import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** One attribute of the solution, and the way to find rules for it. */
public interface RuleFinder {
  /** The accepted rules alone. */
  RuleModel unlearned();

  /** Each row's solution as a point in space, for a first look at what matters; none if unknown. */
  double[] coordinates(int row);

  /** Rules to choose from, without names, evidence and explanations. */
  List<Rule> propose(Pairing pairs, Progress progress);
}
