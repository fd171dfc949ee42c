package org.casewright.runtime.vocabulary;

import java.util.List;
import java.util.Optional;

/**
 * A partition class: the diagnoses of one problem area, and the findings that bear on them.
 *
 * @param diagnoses concepts, each standing for those below it too, or attributes of the solution
 */
public record Partition(String name, List<String> diagnoses, List<FindingSelector> findings) {

  /** An attribute, or only those of its values that entail the given one. */
  public record FindingSelector(String attribute, Optional<Value> only) {}
}
