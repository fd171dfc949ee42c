package org.casewright.diagnosis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.core.axioms.Names;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Description;

/** Reads the solutions of a case base as sets of diagnoses. */
public final class CaseDiagnoses {
  private CaseDiagnoses() {}

  /** Leaves out the cases that have no solution at all: nobody has said that they are healthy. */
  public static DiagnosedCases of(CaseBase all) {
    return of(all, Map.of(), List.of());
  }

  /**
   * Equivalent concepts are one diagnosis, which goes by its commonest name. A case also has the
   * diagnoses that its own imply.
   *
   * @param implications by concept, those that an axiom says it implies
   * @param preferred names that go before the commonest, such as those of the cases learned from
   */
  public static DiagnosedCases of(
      CaseBase all, Map<String, List<String>> implications, List<String> preferred) {
    Solutions solutions = new Solutions(all.vocabulary());
    List<List<String>> named = new ArrayList<>();
    int[] solved = new int[all.size()];
    for (int row = 0; row < all.size(); row++) {
      Description solution = all.solution(row);
      if (!solution.values().isEmpty()) {
        solved[named.size()] = row;
        named.add(solutions.diagnosesOf(solution));
      }
    }
    Map<String, Long> counts =
        named.stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    Map<String, String> usual = Names.usual(counts, preferred, all.vocabulary().taxonomy());
    Set<String> occurring = new HashSet<>(usual.values());
    occurring.addAll(preferred);
    Map<String, List<String>> brought = new HashMap<>();
    usual.forEach(
        (name, standing) ->
            brought.put(name, solutions.withImplied(standing, implications, occurring)));
    List<String> names =
        brought.values().stream().flatMap(List::stream).distinct().sorted().toList();
    int[][] diagnoses =
        named.stream()
            .map(
                one ->
                    one.stream()
                        .flatMap(name -> brought.getOrDefault(name, List.of()).stream())
                        .mapToInt(name -> Collections.binarySearch(names, name))
                        .distinct()
                        .sorted()
                        .toArray())
            .toArray(int[][]::new);
    Map<String, List<String>> implied = new HashMap<>();
    for (String name : names) {
      implied.put(
          name, solutions.withImplied(name, implications, occurring).stream().skip(1).toList());
    }
    int[] rows = Arrays.copyOf(solved, named.size());
    return new DiagnosedCases(
        rows.length == all.size() ? all : all.select(rows), rows, names, diagnoses, implied);
  }
}
