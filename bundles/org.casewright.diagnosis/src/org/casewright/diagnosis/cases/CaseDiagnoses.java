package org.casewright.diagnosis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Names;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Implications;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Description;

/** Reads the solutions of a case base as sets of diagnoses. */
public final class CaseDiagnoses {
  private CaseDiagnoses() {}

  /** Leaves out the cases that have no solution at all: nobody has said that they are healthy. */
  public static DiagnosedCases of(CaseBase all) {
    return of(all, List.of(), List.of());
  }

  /**
   * Equivalent concepts are one diagnosis, which goes by its commonest name. A case also has the
   * diagnoses that the axioms conclude.
   *
   * @param preferred names that go before the commonest, such as those of the cases learned from
   */
  public static DiagnosedCases of(CaseBase all, List<Axiom> axioms, List<String> preferred) {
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
    Implications implications = ImplicationReader.read(axioms, all.vocabulary(), occurring);
    List<String> names =
        Stream.concat(usual.values().stream(), implications.meanings().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    int[][] diagnoses = new int[named.size()][];
    for (int at = 0; at < diagnoses.length; at++) {
      List<String> stated =
          named.get(at).stream().map(name -> usual.getOrDefault(name, name)).toList();
      Description problem = implications.isEmpty() ? Description.EMPTY : all.problem(solved[at]);
      diagnoses[at] =
          implications.closure(stated, problem, all.vocabulary().taxonomy()).diagnoses().stream()
              .mapToInt(name -> Collections.binarySearch(names, name))
              .toArray();
    }
    int[] rows = Arrays.copyOf(solved, named.size());
    return new DiagnosedCases(
        rows.length == all.size() ? all : all.select(rows), rows, names, diagnoses, implications);
  }
}
