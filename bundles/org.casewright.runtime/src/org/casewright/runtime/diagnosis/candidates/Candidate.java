package org.casewright.runtime.diagnosis.candidates;

import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.diagnosis.cases.Subcase;

/**
 * A candidate case. Nothing in it may be changed.
 *
 * @param diagnoses each is in some subcase, or implied by one that is
 * @param hypothesis the diagnoses that it was built to cover; its own if there were none
 */
public record Candidate(List<Subcase> subcases, BitSet diagnoses, BitSet hypothesis) {
  public static Candidate of(List<Subcase> subcases) {
    BitSet all = diagnosesOf(subcases);
    return new Candidate(subcases, all, all);
  }

  public static BitSet diagnosesOf(List<Subcase> subcases) {
    BitSet all = new BitSet();
    subcases.forEach(subcase -> all.or(subcase.diagnoses()));
    return all;
  }

  /** How well all that its subcases have fits the hypothesis. */
  public double coverage() {
    return Overlap.coverage(diagnosesOf(subcases), hypothesis);
  }
}
