package org.casewright.runtime.diagnosis.candidates;

import java.util.BitSet;
import java.util.Collection;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.vocabulary.Taxonomy;

/** How far two sets of diagnoses agree: equations (3) and (4) of the diagnosis paper. */
public final class Overlap {
  /** What a diagnosis scores against its direct parent or child. */
  private static final double RELATED = 0.5;

  private Overlap() {}

  /** Intersection coverage, equation (3). */
  public static double coverage(BitSet candidate, BitSet hypothesis) {
    return mean(
        BitSets.and(candidate, hypothesis).cardinality(),
        candidate.cardinality(),
        hypothesis.cardinality());
  }

  /** Intersection accuracy, equation (4). Each diagnosis counts its best match in the other set. */
  public static double accuracy(
      Collection<String> first, Collection<String> second, Taxonomy taxonomy) {
    if (first.isEmpty() || second.isEmpty()) {
      return mean(0, first.size(), second.size());
    }
    return (matches(first, second, taxonomy) / first.size()
            + matches(second, first, taxonomy) / second.size())
        / 2;
  }

  /** The mean of the shares that the common diagnoses have in two sets of these sizes. */
  public static double mean(double common, double first, double second) {
    if (first == 0 || second == 0) {
      return first == second ? 1 : 0;
    }
    return (common / first + common / second) / 2;
  }

  private static double matches(
      Collection<String> diagnoses, Collection<String> others, Taxonomy taxonomy) {
    double sum = 0;
    for (String diagnosis : diagnoses) {
      if (others.contains(diagnosis)) {
        sum++;
      } else if (taxonomy.concepts().contains(diagnosis)) {
        sum +=
            others.stream().mapToDouble(other -> match(diagnosis, other, taxonomy)).max().orElse(0);
      }
    }
    return sum;
  }

  private static double match(String first, String second, Taxonomy taxonomy) {
    if (taxonomy.equivalents(first).contains(second)) {
      return 1;
    }
    return isChild(first, second, taxonomy) || isChild(second, first, taxonomy) ? RELATED : 0;
  }

  /** Under any of the names of either, since a table's spelling hangs on the ontology's. */
  private static boolean isChild(String child, String parent, Taxonomy taxonomy) {
    return taxonomy.entails(child, parent)
        && taxonomy.ancestors(child).stream()
            .filter(name -> taxonomy.entails(name, child))
            .flatMap(name -> taxonomy.parents(name).stream())
            .anyMatch(taxonomy.equivalents(parent)::contains);
  }
}
