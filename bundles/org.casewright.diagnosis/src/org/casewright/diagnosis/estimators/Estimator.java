package org.casewright.diagnosis.estimators;

import org.casewright.diagnosis.cases.Subquery;

/**
 * One way to estimate the chances of a part's diagnoses. Asked about one of the part's own cases,
 * it answers as if it had not seen that case. Safe for any thread.
 */
public sealed interface Estimator permits LogisticModels, Forest, NeighbourVote {
  /** What an estimator goes by. */
  enum EstimatorKind {
    /** The log-odds that the diagnostic profiles give the query's findings. */
    PROFILE,
    /** The vote of the cases that randomised trees sort together with the query. */
    TREE_VOTE,
    /** The vote of the most similar cases. */
    NEIGHBOUR_VOTE
  }

  EstimatorKind method();

  /** By the part's local numbers. */
  double[] chances(Subquery query);

  /** Shares out the weight among the cases whose vote the chances are, adding to their rows. */
  default void addVotes(Subquery query, double weight, double[] byRow) {}
}
