package org.casewright.checking.gain;

import java.util.Map;
import java.util.SplittableRandom;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** Deals problems into folds by their content, so equal ones share a fold in any case base . */
public final class ProblemFolds {
  private ProblemFolds() {}

  public static int of(Description problem, int folds) {
    long hash = 0;
    for (Map.Entry<String, Value> entry : problem.values().entrySet()) {
      // The sum of plain hashes would put the problems of a grid into stripes.
      hash += new SplittableRandom(entry.hashCode()).nextLong();
    }
    return new SplittableRandom(hash).nextInt(folds);
  }
}
