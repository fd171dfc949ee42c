package org.casewright.diagnosis.knowledge;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.diagnosis.cases.Bits;
import org.casewright.diagnosis.cases.DiagnosedCases;

/** Which diagnoses rule each other out, and which never come without another. */
public final class Dependencies {
  /** A dependency counts once chance alone would have broken it in so many cases. */
  private static final double EXPECTED_EXCEPTIONS = 6;

  private final BitSet[] excluded;
  private final BitSet[] required;

  /** Learns them from the cases; concepts that are declared disjoint exclude each other too. */
  public Dependencies(DiagnosedCases cases) {
    int count = cases.names().size();
    excluded = IntStream.range(0, count).mapToObj(diagnosis -> new BitSet()).toArray(BitSet[]::new);
    required = IntStream.range(0, count).mapToObj(Bits::of).toArray(BitSet[]::new);
    boolean single =
        cases.cases().vocabulary().attributes(Side.SOLUTION).stream()
                .allMatch(attribute -> attribute.kind() != Kind.SET)
            && cases.cases().vocabulary().attributes(Side.SOLUTION).size() == 1;
    for (int first = 0; first < count; first++) {
      for (int second = 0; second < count; second++) {
        int both = Bits.countCommon(cases.holders(first), cases.holders(second));
        double expected = (double) cases.count(first) * cases.count(second) / cases.size();
        if (both == 0 && first != second) {
          excluded[first].set(
              second,
              single
                  || expected >= EXPECTED_EXCEPTIONS
                  || cases
                      .taxonomy()
                      .areDisjoint(cases.names().get(first), cases.names().get(second)));
        } else if (both == cases.count(first) && both - expected >= EXPECTED_EXCEPTIONS) {
          required[first].set(second);
        }
      }
    }
  }

  /** The diagnoses that cannot hold with this one. Not to be changed. */
  public BitSet excludedBy(int diagnosis) {
    return excluded[diagnosis];
  }

  /** This diagnosis and all that always come with it. Not to be changed. */
  public BitSet requiredBy(int diagnosis) {
    return required[diagnosis];
  }

  /** Whether the diagnosis, with all that it requires, can join the others. */
  public boolean fits(int diagnosis, BitSet others) {
    BitSet joining = required[diagnosis];
    for (int one = joining.nextSetBit(0); one >= 0; one = joining.nextSetBit(one + 1)) {
      if (excluded[one].intersects(others)) {
        return false;
      }
    }
    return true;
  }
}
