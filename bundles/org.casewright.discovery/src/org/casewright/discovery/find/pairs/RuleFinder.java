package org.casewright.discovery.find.pairs;

import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** One attribute of the solution, and the way to learn rules for it. */
public interface RuleFinder {
  /** How many demands on evidence there are to choose from; level 0 is the strictest. */
  int LEVELS = 5;

  /** The accepted rules alone. */
  RuleModel unlearned();

  /** Each row's solution as a point in space, for a first look at what matters; none if unknown. */
  double[] coordinates(int row);

  /** A model for each of the first levels, each of at most so many rules. */
  List<RuleModel> fit(Pairing pairs, int levels, int mostRules, Progress progress);

  /**
   * Rules for an analyst to choose from, without names, evidence and explanations. Each is meant to
   * be of use without the others.
   */
  List<Rule> propose(Pairing pairs, Progress progress);
}
