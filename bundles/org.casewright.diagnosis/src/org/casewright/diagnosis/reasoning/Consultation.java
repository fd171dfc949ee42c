package org.casewright.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.diagnosis.candidates.Chances;
import org.casewright.diagnosis.candidates.Hypotheses;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Patterns;
import org.casewright.diagnosis.cases.Subcase;
import org.casewright.diagnosis.cases.Subquery;
import org.casewright.runtime.similarity.LinearScan;

/** One query before one ensemble: its chances, and the cases that speak for each diagnosis. */
final class Consultation {
  /** How many cases are cited for a diagnosis, and offered to cover it. */
  static final int SUPPORTERS = 3;

  /** So little that similarity only orders the cases whose votes are equal. */
  private static final double TIE_BREAK = 1e-9;

  final PreparedKnowledge knowledge;
  final QueryEstimates queryEstimates;
  final List<Ensemble.Stack> stacks;
  final Chances chances;
  private final Map<Part, double[]> votes = new HashMap<>();
  private final Map<Part, Map<Integer, List<Subcase>>> supporters = new HashMap<>();

  Consultation(PreparedKnowledge knowledge, Ensemble ensemble, QueryEstimates queryEstimates) {
    this.knowledge = knowledge;
    this.queryEstimates = queryEstimates;
    stacks = ensemble.examined(queryEstimates);
    chances = ensemble.chances(queryEstimates);
  }

  /** The subcases with the diagnosis that had the most weight in the stack's votes. */
  List<Subcase> supporters(Ensemble.Stack stack, int diagnosis) {
    return supporters
        .computeIfAbsent(stack.area(), area -> new HashMap<>())
        .computeIfAbsent(diagnosis, fresh -> findBackers(stack, diagnosis));
  }

  /** The l best hypotheses over the examined areas. */
  List<BitSet> hypotheses(int most) {
    BitSet possible = new BitSet();
    List<BitSet> neverHealthy = new ArrayList<>();
    for (Ensemble.Stack stack : stacks) {
      Patterns patterns = stack.area().patterns();
      possible.or(patterns.occurring());
      if (patterns.healthy().isEmpty()) {
        neverHealthy.add(patterns.occurring());
      }
    }
    return new Hypotheses(chances, knowledge.dependencies, possible).best(most, neverHealthy);
  }

  private List<Subcase> findBackers(Ensemble.Stack stack, int diagnosis) {
    Subquery query = queryEstimates.in(stack.area());
    double[] voteWeights = votes.computeIfAbsent(stack.area(), area -> votesOf(stack));
    int[] holders = stack.area().holders(diagnosis);
    return LinearScan.nearest(voteWeights, holders, SUPPORTERS).stream()
        .limit(SUPPORTERS)
        .map(backer -> query.subcase(backer.row()))
        .toList();
  }

  private double[] votesOf(Ensemble.Stack stack) {
    double[] voteWeights = queryEstimates.in(stack.area()).similarities().clone();
    for (int row = 0; row < voteWeights.length; row++) {
      voteWeights[row] *= TIE_BREAK;
    }
    for (int member = 0; member < stack.members().size(); member++) {
      PreparedKnowledge.BaseEstimator taken = stack.members().get(member);
      if (stack.shares()[member] > 0) {
        taken
            .estimator()
            .addVotes(queryEstimates.in(taken.part()), stack.shares()[member], voteWeights);
      }
    }
    return voteWeights;
  }
}
