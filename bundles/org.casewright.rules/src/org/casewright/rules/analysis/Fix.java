package org.casewright.rules.analysis;

import org.casewright.runtime.rules.Rule;

/** A way to mend a finding, as a value that an editor can turn into a change of the text. */
public sealed interface Fix {
  /** The name of the rule to change. */
  String rule();

  String label();

  /** Takes the rule out. */
  record Delete(String rule) implements Fix {
    @Override
    public String label() {
      return "Delete rule " + rule;
    }
  }

  /** Declares the rule's priority. */
  record SetPriority(String rule, int priority) implements Fix {
    @Override
    public String label() {
      return "Give " + rule + " priority " + priority;
    }
  }

  /** Gives the rule an explanation. */
  record Explain(String rule, String explanation) implements Fix {
    @Override
    public String label() {
      return "Use a drafted explanation";
    }
  }

  /** Writes another rule in its place. */
  record Replace(String rule, Rule with, String label) implements Fix {}
}
