package org.casewright.checking.gain;

import org.casewright.runtime.Numbers;

/**
 * What a change of rules does to the held-out answers.
 *
 * @param fixed the answers that come closer to the truth; for a symbol, those that become right
 * @param broken those that move away from it
 * @param before the mean error without the change
 * @param saved by how much the mean error falls; negative if it rises
 * @param noise the standard error of {@code saved}, with equal cases counted as one observation
 * @param largest the most that any one case, with those equal to it, adds to {@code saved}
 * @param numeric whether the change is to a number, and so is told as a share of the error
 */
public record Gain(
    int fixed,
    int broken,
    double before,
    double saved,
    double noise,
    double largest,
    boolean numeric) {
  /** So many standard errors set a change of the error apart from chance. */
  private static final double CLEARLY = 2;

  /** The share of the error that is saved; negative if it rises, and infinite if from nothing. */
  public double share() {
    return saved == 0 ? 0 : saved / before;
  }

  public boolean harms() {
    return saved < 0;
  }

  /** Whether the error falls by more than chance would explain. */
  public boolean clearlyHelps() {
    return saved > CLEARLY * noise;
  }

  /** Whether the error rises by more than chance would explain. */
  public boolean clearlyHarms() {
    return saved < -CLEARLY * noise;
  }

  /** As in {@code fixes 14, breaks 1}, or for a number {@code lowers the error by 12%}. */
  public String describe() {
    if (fixed + broken == 0) {
      return "changes no answer";
    }
    return numeric && before > 0
        ? (harms() ? "raises" : "lowers")
            + " the error by "
            + Numbers.percent(Numbers.round(Math.abs(share()), 2))
        : "fixes " + Numbers.grouped(fixed) + ", breaks " + Numbers.grouped(broken);
  }
}
