package org.casewright.runtime.diagnosis.candidates;

import java.util.BitSet;
import java.util.List;

/**
 * Which diagnoses rule each other out, and which never come without another. Each list is by
 * diagnosis. Nothing in it may be changed.
 *
 * @param required a diagnosis is among its own
 */
public record Dependencies(List<BitSet> excluded, List<BitSet> required) {
  /** This diagnosis and all that always come with it. */
  public BitSet requiredBy(int diagnosis) {
    return required.get(diagnosis);
  }

  /** Whether the diagnosis, with all that it requires, can join the others. */
  public boolean fits(int diagnosis, BitSet others) {
    BitSet joining = required.get(diagnosis);
    for (int one = joining.nextSetBit(0); one >= 0; one = joining.nextSetBit(one + 1)) {
      if (excluded.get(one).intersects(others)) {
        return false;
      }
    }
    return true;
  }

  /** Whether none of the diagnoses rules out another. */
  public boolean allows(BitSet diagnoses) {
    return diagnoses.stream().noneMatch(one -> excluded.get(one).intersects(diagnoses));
  }
}
