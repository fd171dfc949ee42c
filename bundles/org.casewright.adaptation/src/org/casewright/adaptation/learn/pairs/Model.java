package org.casewright.adaptation.learn.pairs;

import java.util.List;
import org.casewright.rules.Rule;

/** Rules for one attribute of the solution, in a form that adapts many pairs quickly. */
public interface Model {
  /** What the sources propose once the accepted rules and these have fired. */
  Answers answers(int target, int[] sources);

  /** The rules, still without names, evidence and explanations. */
  List<Rule> rules();
}
