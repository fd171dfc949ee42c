package org.casewright.core.axioms;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Value;

/**
 * A partition class: the diagnoses of one problem area, and the findings that bear on them.
 *
 * @param diagnoses concepts; each stands for those below it too
 */
public record Partition(String name, List<String> diagnoses, List<Finding> findings) {

  /** An attribute, or only those of its values that entail the given one. */
  public record Finding(String attribute, Optional<Value> only) {}
}
