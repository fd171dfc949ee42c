package org.casewright.checking.diff;

import java.util.ArrayList;
import java.util.List;

/**
 * An answer that the two versions give differently.
 *
 * @param saved by how much its error falls; NaN if the truth is not known, and infinite if only one
 *     version gives a number
 * @param shift how far a number moves, as a share of the older answer; the furthest of several, and
 *     NaN if both have none
 * @param losesNumber whether the newer version gives none where the older gave one
 * @param rules the added, changed and removed rules that took effect in either answer
 * @param otherSources whether the answers rest on different cases, or on cases that have changed
 */
public record MovedAnswer(
    AnswerPair pair,
    double saved,
    double shift,
    boolean losesNumber,
    List<String> rules,
    boolean otherSources) {
  public boolean isBetter() {
    return saved > 0;
  }

  public boolean isWorse() {
    return saved < 0;
  }

  /** Empty if the truth is not known. */
  public String effect() {
    if (Double.isNaN(saved)) {
      return "";
    }
    return isBetter() ? "better" : isWorse() ? "worse" : "neither";
  }

  /** At least one. */
  public List<String> causes() {
    List<String> causes = new ArrayList<>(rules.stream().map(name -> "rule " + name).toList());
    if (otherSources) {
      causes.add("other sources");
    }
    return causes.isEmpty() ? List.of("other changes") : causes;
  }
}
