package org.casewright.core.pairs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.similarity.Neighbours;

/**
 * Finds a case's neighbours among the problems that differ from its own. Between equal problems
 * there is nothing to adapt, and in a table with many of them they would crowd out all others.
 */
public final class DistinctProblems {
  /** Of the cases with one problem, a target meets at most so many; targets take turns. */
  private static final int MOST_CASES_A_PROBLEM = 3;

  private final EqualCases problems;
  private final Neighbours search;

  public DistinctProblems(CaseBase cases) {
    this(cases, EqualCases.inProblem(cases));
  }

  public DistinctProblems(CaseBase cases, EqualCases problems) {
    this.problems = problems;
    search = new Neighbours(cases.select(problems.representatives()));
  }

  int size() {
    return problems.size();
  }

  /** Every case of the k nearest other problems and of all that tie, the most similar first. */
  public List<Neighbour> nearestTo(int row, int k) {
    return casesOf(search.nearestTo(problems.groupOf()[row], k));
  }

  private List<Neighbour> casesOf(List<Neighbour> nearestProblems) {
    List<Neighbour> cases = new ArrayList<>();
    for (Neighbour problem : nearestProblems) {
      for (int member : problems.rowsOf()[problem.row()]) {
        cases.add(new Neighbour(member, problem.similarity()));
      }
    }
    return cases;
  }

  /** Each target with cases of its k nearest problems and of all that tie, as {source, target}. */
  List<int[]> pairs(int[] targets, int k, Progress progress) {
    List<List<Neighbour>> nearest =
        search.nearestToEach(
            Arrays.stream(targets).map(row -> problems.groupOf()[row]).toArray(), k, progress);
    List<int[]> pairs = new ArrayList<>();
    for (int at = 0; at < targets.length; at++) {
      for (Neighbour problem : nearest.get(at)) {
        int[] sources = problems.rowsOf()[problem.row()];
        for (int turn = 0; turn < Math.min(sources.length, MOST_CASES_A_PROBLEM); turn++) {
          pairs.add(new int[] {sources[(targets[at] + turn) % sources.length], targets[at]});
        }
      }
    }
    return pairs;
  }
}
