package org.casewright.runtime.firing;

import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.rules.Rule;

/**
 * Two rules whose edits of one attribute cannot both apply.
 *
 * @param first the winner, unless the clash is undecided
 */
public record Clash(String attribute, Rule first, Rule second, Ground ground) {

  /** What decides a clash, in the order in which they are tried. */
  public enum Ground {
    PRIORITY,
    SPECIFICITY,
    CONFIDENCE,
    UNDECIDED
  }

  /** Ranks two rules that clash, given where each fires. */
  public static Clash between(
      String attribute, Rule one, Footprint onePrint, Rule other, Footprint otherPrint) {
    Ground ground = Ground.PRIORITY;
    int order = Integer.compare(one.priority(), other.priority());
    if (order == 0) {
      ground = Ground.SPECIFICITY;
      order = Boolean.compare(onePrint.implies(otherPrint), otherPrint.implies(onePrint));
    }
    if (order == 0 && one.evidence().isPresent() && other.evidence().isPresent()) {
      ground = Ground.CONFIDENCE;
      order =
          Double.compare(one.evidence().get().confidence(), other.evidence().get().confidence());
    }
    return order < 0
        ? new Clash(attribute, other, one, ground)
        : new Clash(attribute, one, other, order == 0 ? Ground.UNDECIDED : ground);
  }

  public boolean stands() {
    return ground == Ground.UNDECIDED;
  }

  /** As a sentence. */
  public String describe() {
    String overrules = first.name() + " overrules " + second.name() + " on " + attribute;
    return switch (ground) {
      case PRIORITY -> overrules + " by its priority.";
      case SPECIFICITY -> overrules + " because it is more specific.";
      case CONFIDENCE -> overrules + " by its higher confidence.";
      case UNDECIDED ->
          first.name()
              + " and "
              + second.name()
              + " clash on "
              + attribute
              + ", so neither changes it.";
    };
  }
}
