package org.casewright.runtime.diagnosis;

import java.util.Locale;

/** What puts one candidate before another. The other measure breaks ties. */
public enum CandidateRanking {
  /** Similarity to the query, as in the paper. */
  SIMILARITY,
  /** The chances of its diagnoses. */
  QUALITY;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
