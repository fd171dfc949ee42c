package org.casewright.diagnosis.evaluation;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.casewright.diagnosis.candidates.Overlap;
import org.casewright.diagnosis.cases.DiagnosedCases;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Patterns;
import org.casewright.diagnosis.cases.Subquery;
import org.casewright.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;

/** What whole cases achieve with nothing learned, so that no case needs more than leaving out. */
final class Baselines {
  static final String NO_KNOWLEDGE = "no knowledge";

  private final DiagnosedCases cases;
  private final Part whole;
  private final Map<Set<String>, Patterns.Pattern> solutions = new HashMap<>();

  Baselines(DiagnosedCases given) {
    cases = given.with(given.cases().vocabulary().map(Attribute::unlearned));
    whole = Part.whole(cases);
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
    Subquery query = new Subquery(whole, problem, ownRow);
    List<Neighbour> tied = query.isExamined() ? query.nearest(1) : List.of();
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

  private static boolean hasOther(Patterns.Pattern pattern, int row) {
    return pattern.rows().length > 1 || pattern.rows()[0] != row;
  }
}
