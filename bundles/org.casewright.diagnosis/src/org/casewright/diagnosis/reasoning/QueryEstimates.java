package org.casewright.diagnosis.reasoning;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Subquery;
import org.casewright.runtime.vocabulary.Description;

/** One query, with what each part and estimator has made of it so far. For one thread at a time. */
final class QueryEstimates {
  final Description problem;

  /** The row of the case that is asked as a query, or -1. */
  final int ownRow;

  private final Map<Part, Subquery> subqueries = new HashMap<>();
  private final Map<PreparedKnowledge.BaseEstimator, double[]> estimates = new IdentityHashMap<>();

  private Optional<Description> partitioned = Optional.empty();

  QueryEstimates(Description problem, int ownRow) {
    this.problem = problem;
    this.ownRow = ownRow;
  }

  Subquery in(Part part) {
    return subqueries.computeIfAbsent(part, fresh -> new Subquery(part, problem, ownRow));
  }

  /** What the estimator makes of one diagnosis of its part. */
  double estimate(PreparedKnowledge.BaseEstimator member, int diagnosis) {
    return estimates(member)[member.part().localOf(diagnosis)];
  }

  double[] estimates(PreparedKnowledge.BaseEstimator member) {
    return estimates.computeIfAbsent(
        member, fresh -> member.estimator().chances(in(member.part())));
  }

  /** The query's findings that lie in some partition: all that subcases could share with it. */
  Description within(PreparedKnowledge knowledge) {
    if (partitioned.isEmpty()) {
      partitioned =
          Optional.of(
              knowledge.merger.merge(
                  knowledge.parts.stream().map(part -> in(part).findings()).toList(), problem));
    }
    return partitioned.get();
  }

  /** Frees what takes memory for every case. */
  void forget() {
    subqueries.values().forEach(Subquery::forget);
  }
}
