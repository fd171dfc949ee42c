package org.casewright.checking.plots;

import java.util.List;
import org.casewright.core.pairs.Pairs;
import org.casewright.reports.Plot;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.rules.Rule;

/** Plots any rule with the cases behind it. Safe for any thread. */
public final class RulePlots {
  private final CaseMatcher matcher;
  private final Pairs near;

  /**
   * @param near the pairs that are evidence for a change of symbols
   */
  public RulePlots(CaseMatcher matcher, Pairs near) {
    this.matcher = matcher;
    this.near = near;
  }

  /**
   * The effect of its first numeric change among the cases, or else the pairs for and against it.
   *
   * @param rules those whose effects are taken out of the cases; the rule itself may be among them
   */
  public Plot of(Rule rule, List<Rule> rules) {
    List<Rule> others = rules.stream().filter(other -> !other.name().equals(rule.name())).toList();
    return rule.changes().stream()
        .filter(Shift::isNumeric)
        .findFirst()
        .flatMap(change -> new EffectPlot(matcher, rule, change, others).plot())
        .orElseGet(() -> new EvidencePlot(matcher, rule).plot(near));
  }
}
