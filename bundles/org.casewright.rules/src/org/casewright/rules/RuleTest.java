package org.casewright.rules;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Description;

/**
 * An analyst's example of what the rules should do.
 *
 * @param source the case to adapt; without one, the target is solved as any query is
 * @param target what differs from the source's problem, or the whole problem if there is no source
 * @param demands of a target that is solved, as they are written
 * @param expected the solution's values, for the attributes that it names
 * @param diagnoses whether the target is diagnosed, and not solved
 */
public record RuleTest(
    String name,
    Optional<String> source,
    Description target,
    List<String> demands,
    Description expected,
    boolean diagnoses) {
  public RuleTest(
      String name,
      Optional<String> source,
      Description target,
      List<String> demands,
      Description expected) {
    this(name, source, target, demands, expected, false);
  }

  public RuleTest(String name, Optional<String> source, Description target, Description expected) {
    this(name, source, target, List.of(), expected);
  }

  /** The word that the test begins with. */
  public String keyword() {
    return source.isPresent() ? "adapt" : diagnoses ? "diagnose" : "solve";
  }
}
