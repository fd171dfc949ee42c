package org.casewright.runtime.similarity;

import java.util.Optional;
import org.casewright.runtime.vocabulary.Value;

/** The attributes over which a similarity is the weighted mean. */
public enum Compared {
  /** Those that the query states. A gap in a case then earns it nothing. */
  STATED_BY_QUERY,

  /** Those that the case or the query knows: equation (2) of the diagnosis paper. */
  KNOWN_TO_EITHER;

  public boolean includes(Optional<Value> source, Optional<Value> query) {
    return query.isPresent() || this == KNOWN_TO_EITHER && source.isPresent();
  }
}
