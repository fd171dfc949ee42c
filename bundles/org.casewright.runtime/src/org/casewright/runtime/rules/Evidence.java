package org.casewright.runtime.rules;

/** On how many pairs of cases a rule fires, and how many of their targets show its change. */
public record Evidence(long pairs, long confirmed) {
  public double confidence() {
    return pairs == 0 ? 0 : (double) confirmed / pairs;
  }
}
