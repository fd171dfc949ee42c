package org.casewright.mining;

/** Which closed itemsets are wanted. */
public enum Keep {
  /** Those with a change in the problem and a change in the solution. */
  CHANGING,
  ALL
}
