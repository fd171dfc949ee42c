package org.casewright.runtime.diagnosis.estimators;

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
  double[] chances(EncodedQuery query);

  /** Shares out the weight among the cases whose vote the chances are, adding to their rows. */
  default void addVotes(EncodedQuery query, double weight, double[] byRow) {}

  /** Without what only serves to ask it about its own cases. */
  default Estimator forNewQueries() {
    return this;
  }
}
