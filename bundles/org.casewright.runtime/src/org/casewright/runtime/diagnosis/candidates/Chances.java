package org.casewright.runtime.diagnosis.candidates;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;

/**
 * Each diagnosis's calibrated chance for one query.
 *
 * @param cutOff the chance from which naming a diagnosis raises the expected F1
 */
public record Chances(double[] byDiagnosis, double cutOff) {
  public double gain(int diagnosis) {
    return byDiagnosis[diagnosis] - cutOff;
  }

  public int[] likeliestFirst(BitSet diagnoses) {
    return diagnoses.stream()
        .boxed()
        .sorted(Comparator.comparingDouble(diagnosis -> -byDiagnosis[diagnosis]))
        .mapToInt(diagnosis -> diagnosis)
        .toArray();
  }

  /** The quality of a candidate: by how much its diagnoses together exceed the cut-off. */
  public double quality(BitSet diagnoses) {
    double quality = 0;
    for (int diagnosis = diagnoses.nextSetBit(0);
        diagnosis >= 0;
        diagnosis = diagnoses.nextSetBit(diagnosis + 1)) {
      quality += gain(diagnosis);
    }
    return quality;
  }

  /** Roughly the intersection accuracy to expect of an answer, were diagnoses independent. */
  public double expectedAccuracy(BitSet diagnoses) {
    if (diagnoses.isEmpty()) {
      return Arrays.stream(byDiagnosis).reduce(1, (none, chance) -> none * (1 - chance));
    }
    double hits = diagnoses.stream().mapToDouble(diagnosis -> byDiagnosis[diagnosis]).sum();
    return Overlap.mean(
        hits, diagnoses.cardinality(), Math.max(1, Arrays.stream(byDiagnosis).sum()));
  }
}
