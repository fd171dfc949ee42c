package org.casewright.diagnosis.knowledge;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Solutions;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;

/** Which diagnoses rule each other out, and which never come without another. */
public final class Dependencies {
  /** A dependency counts once chance alone would have broken it in so many cases. */
  private static final double EXPECTED_EXCEPTIONS = 6;

  private final BitSet[] excluded;
  private final BitSet[] required;

  /**
   * Learns them from the cases. The values of one symbol exclude each other too, and so do disjoint
   * concepts.
   */
  public Dependencies(DiagnosedCases cases) {
    int count = cases.names().size();
    excluded = IntStream.range(0, count).mapToObj(diagnosis -> new BitSet()).toArray(BitSet[]::new);
    required = IntStream.range(0, count).mapToObj(BitSets::of).toArray(BitSet[]::new);
    List<Attribute> owners =
        cases.names().stream().map(new Solutions(cases.cases().vocabulary())::ownerOf).toList();
    boolean disjointExclude = disjointNeverMeet(cases);
    for (int first = 0; first < count; first++) {
      for (int second = 0; second < count; second++) {
        int both = BitSets.countCommon(cases.holders(first), cases.holders(second));
        double expected = (double) cases.count(first) * cases.count(second) / cases.size();
        if (both == 0 && first != second) {
          excluded[first].set(
              second,
              owners.get(first).kind() != Kind.SET && owners.get(first).equals(owners.get(second))
                  || expected >= EXPECTED_EXCEPTIONS
                  || disjointExclude && areDisjoint(cases, first, second));
        } else if (both == cases.count(first) && both - expected >= EXPECTED_EXCEPTIONS) {
          required[first].set(second);
        }
      }
    }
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

  /**
   * Ontologies often call diseases disjoint, which says that none is the other, and not that nobody
   * has both. One case with two such diagnoses shows that this is what is meant.
   */
  private static boolean disjointNeverMeet(DiagnosedCases cases) {
    int count = cases.taxonomy().disjointGroups().isEmpty() ? 0 : cases.names().size();
    return IntStream.range(0, count)
        .noneMatch(
            first ->
                IntStream.range(0, first)
                    .anyMatch(
                        second ->
                            BitSets.countCommon(cases.holders(first), cases.holders(second)) > 0
                                && areDisjoint(cases, first, second)));
  }

  private static boolean areDisjoint(DiagnosedCases cases, int first, int second) {
    return cases.taxonomy().areDisjoint(cases.names().get(first), cases.names().get(second));
  }
}
