package org.casewright.diagnosis.knowledge;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;

/**
 * The diagnoses of one group of disjoint concepts.
 *
 * @param pairs the ordered pairs that lie below different concepts of the group
 * @param breaking the rows of the cases that have such a pair
 * @param holds whether it rules the pairs out
 */
public record DisjointDiagnoses(List<int[]> pairs, BitSet breaking, boolean holds) {
  /** So many cases with two of the diagnoses are no slips, unless chance would have far more. */
  private static final int FEWEST_MEANT = 2;

  private static final double SHARE_OF_CHANCE = 0.1;

  /**
   * A group that the domain file declares always holds. But ontologies often call diseases disjoint
   * to say that none is another, and not that nobody has both. The cases tell which.
   */
  public static List<DisjointDiagnoses> of(DiagnosedCases cases) {
    List<DisjointDiagnoses> groups = new ArrayList<>();
    for (Set<String> group : cases.taxonomy().disjointGroups()) {
      List<int[]> pairs = pairsOf(group, cases);
      BitSet breaking = new BitSet();
      double seen = 0;
      double byChance = 0;
      for (int[] pair : pairs) {
        BitSet both =
            BitSets.and(
                BitSet.valueOf(cases.holders(pair[0])), BitSet.valueOf(cases.holders(pair[1])));
        breaking.or(both);
        seen += both.cardinality();
        byChance += (double) cases.count(pair[0]) * cases.count(pair[1]) / cases.size();
      }
      boolean areSlips = breaking.cardinality() < FEWEST_MEANT || seen < SHARE_OF_CHANCE * byChance;
      boolean isDeclared =
          cases.implications().disjoint().stream().anyMatch(own -> group.equals(Set.copyOf(own)));
      groups.add(new DisjointDiagnoses(pairs, breaking, isDeclared || areSlips));
    }
    return groups;
  }

  /** Two diagnoses of the group that a breaking case has. */
  public int[] pairOf(int row, DiagnosedCases cases) {
    return pairs.stream()
        .filter(pair -> cases.has(row, pair[0]) && cases.has(row, pair[1]))
        .findFirst()
        .orElseThrow();
  }

  private static List<int[]> pairsOf(Set<String> group, DiagnosedCases cases) {
    Solutions solutions = new Solutions(cases.cases().vocabulary());
    List<String> names = cases.names();
    Map<Integer, String> memberOf = new TreeMap<>();
    for (int diagnosis = 0; diagnosis < names.size(); diagnosis++) {
      for (String above : cases.taxonomy().ancestors(solutions.conceptOf(names.get(diagnosis)))) {
        if (group.contains(above)) {
          memberOf.putIfAbsent(diagnosis, above);
        }
      }
    }
    List<int[]> pairs = new ArrayList<>();
    memberOf.forEach(
        (first, one) ->
            memberOf.forEach(
                (second, other) -> {
                  if (!one.equals(other)
                      && !cases.implications().areApart(names.get(first), names.get(second))) {
                    pairs.add(new int[] {first, second});
                  }
                }));
    return pairs;
  }
}
