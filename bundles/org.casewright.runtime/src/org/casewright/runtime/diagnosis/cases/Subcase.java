package org.casewright.runtime.diagnosis.cases;

import java.util.BitSet;
import org.casewright.runtime.vocabulary.Description;

/** One case as one part sees it, with its similarity to a query within that part. */
public record Subcase(Part part, int row, double similarity) {
  public Patterns.Pattern pattern() {
    return part.patterns().of(row);
  }

  /** Not to be changed. */
  public BitSet diagnoses() {
    return pattern().diagnoses();
  }

  public Description findings() {
    return part.subcases().problem(row);
  }
}
