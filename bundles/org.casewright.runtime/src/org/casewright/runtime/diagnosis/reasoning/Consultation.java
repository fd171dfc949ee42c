package org.casewright.runtime.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.diagnosis.candidates.Chances;
import org.casewright.runtime.diagnosis.candidates.Hypotheses;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Patterns;
import org.casewright.runtime.diagnosis.cases.Subcase;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.cases.TopRows;

/** One query before one ensemble: its chances, and the cases that speak for each diagnosis. */
public final class Consultation {
  /** How many cases are cited for a diagnosis, and offered to cover it. */
  static final int SUPPORTERS = 3;

  /** So little that similarity only orders the cases whose votes are equal. */
  private static final double TIE_BREAK = 1e-9;

  final DiagnosticModel model;
  final QueryEstimates queryEstimates;
  final List<Ensemble.Stack> stacks;
  final DeclaredConstraints declared;
  final Chances chances;
  final DiagnosisDemands demands;

  /** From 0 for a complete query to 1. */
  final double partiality;

  private final Map<Part, double[]> votes = new HashMap<>();
  private final Map<Part, Map<Integer, List<Subcase>>> supporters = new HashMap<>();

  Consultation(
      DiagnosticModel model,
      Ensemble ensemble,
      QueryEstimates queryEstimates,
      DiagnosisDemands demands) {
    this.demands = demands;
    this.model = model;
    this.queryEstimates = queryEstimates;
    stacks = ensemble.examined(queryEstimates);
    declared = new DeclaredConstraints(model, queryEstimates.problem);
    chances = demands.given(declared.adjusted(ensemble.chances(queryEstimates)));
    partiality = ensemble.partiality(queryEstimates);
  }

  /** The diagnoses of the examined areas. */
  public BitSet considered() {
    BitSet considered = new BitSet();
    stacks.forEach(stack -> considered.or(stack.area().scope()));
    return considered;
  }

  /** Whether the query states less than whole cases do, so that only what it states is compared. */
  boolean isPartial() {
    return queryEstimates.in(model.whole).isPartial();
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
    possible.andNot(demands.ruledOut());
    return new Hypotheses(chances, model.learned.dependencies(), possible).best(most, neverHealthy);
  }

  private List<Subcase> findBackers(Ensemble.Stack stack, int diagnosis) {
    Subquery query = queryEstimates.in(stack.area());
    double[] voteWeights = votes.computeIfAbsent(stack.area(), area -> votesOf(stack));
    int[] holders = stack.area().holders(diagnosis);
    return Arrays.stream(TopRows.of(voteWeights, holders, SUPPORTERS))
        .filter(row -> row != queryEstimates.ownRow)
        .mapToObj(query::subcase)
        .toList();
  }

  private double[] votesOf(Ensemble.Stack stack) {
    double[] voteWeights = queryEstimates.in(stack.area()).similarities().clone();
    for (int row = 0; row < voteWeights.length; row++) {
      voteWeights[row] *= TIE_BREAK;
    }
    double[] shares = stack.shares(queryEstimates);
    for (int member = 0; member < shares.length; member++) {
      BaseEstimator taken = stack.members().get(member);
      if (shares[member] > 0) {
        taken.estimator().addVotes(queryEstimates.encodedFor(taken), shares[member], voteWeights);
      }
    }
    return voteWeights;
  }
}
