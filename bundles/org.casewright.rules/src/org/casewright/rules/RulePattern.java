package org.casewright.rules;

import java.util.List;
import org.casewright.runtime.rules.Rule;

/**
 * A rule with variables, which are concept names that start with {@code ?}. Its explanation is a
 * template in which each variable gives way to the concept that it matched.
 */
public record RulePattern(Rule template, List<Bound> bounds) {

  /** One must entail the other; either may be a variable. */
  public record Bound(String specific, String general) {}

  public static boolean isVariable(String concept) {
    return concept.startsWith("?");
  }
}
