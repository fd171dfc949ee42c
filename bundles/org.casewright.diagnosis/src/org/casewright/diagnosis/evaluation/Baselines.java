package org.casewright.diagnosis.evaluation;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.core.pairs.EqualCases;
import org.casewright.runtime.diagnosis.candidates.Overlap;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Patterns;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.similarity.LinearScan;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;

/**
 * What whole cases achieve with nothing learned, so that leaving a case out, with all that have its
 * problem, is enough.
 */
final class Baselines {
  static final String NO_KNOWLEDGE = "no knowledge";

  private final DiagnosedCases cases;
  private final Part whole;

  /** By row, a number that the cases with the same problem share. */
  private final int[] problems;

  private final Map<Set<String>, Patterns.Pattern> solutions = new HashMap<>();

  Baselines(DiagnosedCases given) {
    cases = given.with(given.cases().vocabulary().map(Attribute::unlearned));
    whole = Part.whole(cases);
    problems = EqualCases.inProblem(cases.cases()).groupOf();
    whole
        .patterns()
        .all()
        .forEach(
            pattern -> solutions.put(new HashSet<>(cases.names(pattern.diagnoses())), pattern));
  }

  /**
   * The paper's experiment E0: the solution of the most similar case, or of most that tie.
   *
   * @param ownRow the query's row among the cases, or -1
   */
  Diagnoser.Prediction nearest(Description problem, int ownRow, double threshold) {
    Subquery query = new Subquery(whole, problem, -1, false);
    int[] others =
        ownRow < 0
            ? whole.rows()
            : Arrays.stream(whole.rows())
                .filter(row -> problems[row] != problems[ownRow])
                .toArray();
    List<Neighbour> tied =
        query.isExamined() ? LinearScan.nearest(query.similarities(), others, 1) : List.of();
    SortedMap<List<String>, Integer> votes = new TreeMap<>(Comparator.comparing(Object::toString));
    tied.forEach(one -> votes.merge(cases.names(cases.diagnosisSet(one.row())), 1, Integer::sum));
    return votes.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(
            most ->
                new Diagnoser.Prediction(
                    most.getKey(), tied.get(0).similarity(), tied.get(0).similarity() >= threshold))
        .orElse(new Diagnoser.Prediction(List.of(), -1, false));
  }

  /** The best accuracy that any one other case has against these diagnoses. */
  double perfectRetrieval(List<String> truth, int ownRow) {
    Set<String> wanted = new HashSet<>(truth);
    if (solutions.containsKey(wanted) && hasOther(solutions.get(wanted), ownRow)) {
      return 1;
    }
    return solutions.entrySet().stream()
        .filter(solution -> hasOther(solution.getValue(), ownRow))
        .mapToDouble(solution -> Overlap.accuracy(solution.getKey(), wanted, cases.taxonomy()))
        .max()
        .orElse(0);
  }

  private boolean hasOther(Patterns.Pattern pattern, int ownRow) {
    return ownRow < 0
        || Arrays.stream(pattern.rows()).anyMatch(row -> problems[row] != problems[ownRow]);
  }
}
