package org.casewright.checking;

/**
 * What a check does besides analysing the rules.
 *
 * @param tests runs the tests
 * @param cases looks for general cases that overlap, for problems that none covers, and for numeric
 *     rules that overshoot together
 * @param evidence measures each rule on the cases
 * @param gaps looks for frequent differences between neighbours that no rule handles
 * @param everyNote lists each note of the analysis, where many of one kind would be summed up
 */
public record CheckOptions(
    boolean tests, boolean cases, boolean evidence, boolean gaps, boolean everyNote) {
  /** Quick enough for each keystroke. */
  public static final CheckOptions ANALYSIS = new CheckOptions(false, false, false, false, false);

  public static final CheckOptions USUAL = new CheckOptions(true, true, false, false, false);
  public static final CheckOptions FULL = new CheckOptions(true, true, true, true, false);
}
