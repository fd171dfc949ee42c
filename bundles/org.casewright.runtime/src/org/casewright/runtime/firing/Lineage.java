package org.casewright.runtime.firing;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.rules.Rule;

/** Which rules of a list each composite among them is made of. */
public final class Lineage {
  private final List<Rule> rules;
  private final Map<String, Integer> positions = new HashMap<>();

  public Lineage(List<Rule> rules) {
    this.rules = rules;
    for (int position = 0; position < rules.size(); position++) {
      positions.put(rules.get(position).name(), position);
    }
  }

  /** The positions of the rule's steps, and of theirs. */
  public BitSet stepsOf(int position) {
    BitSet steps = new BitSet();
    Deque<String> open = new ArrayDeque<>(rules.get(position).steps());
    while (!open.isEmpty()) {
      int step = positions.getOrDefault(open.remove(), position);
      if (step != position && !steps.get(step)) {
        steps.set(step);
        open.addAll(rules.get(step).steps());
      }
    }
    return steps;
  }
}
