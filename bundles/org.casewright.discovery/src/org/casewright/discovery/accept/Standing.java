package org.casewright.discovery.accept;

/** Where a row stands in a review. Rows are ranked in this order. */
public enum Standing {
  /** Its gain is more than chance and the choice among many rules would explain. */
  GAINS,

  /** It lowers the error, but perhaps by chance. */
  MAY_GAIN,

  /** It leaves the error as it is. A right rule is still knowledge. */
  NEUTRAL,

  /** Retrieval is guided, and the gain is only an estimate, from the nearest sources. */
  ESTIMATED,

  /** It lies beyond the rows of a large run whose gain is measured. */
  UNRATED,

  /** The domain has its rule already. */
  PRESENT,

  /** It changes no solution, rests on unknown values, or shows no trend of a number. */
  NO_RULE,

  /** It raises the error. */
  HARMS
}
