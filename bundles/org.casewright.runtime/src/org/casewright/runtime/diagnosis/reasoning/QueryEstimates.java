package org.casewright.runtime.diagnosis.reasoning;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Subquery;
import org.casewright.runtime.diagnosis.estimators.EncodedQuery;
import org.casewright.runtime.vocabulary.Description;

/** One query, with what each part and estimator has made of it so far. For one thread at a time. */
public final class QueryEstimates {
  final Description problem;

  /** The row of the case that is asked as a query, or -1. */
  public final int ownRow;

  private final boolean mayBePartial;
  private final Map<Part, EncodedQuery> encoded = new HashMap<>();

  private final Map<Part, Subquery> subqueries = new HashMap<>();
  private final Map<BaseEstimator, double[]> estimates = new IdentityHashMap<>();

  private Optional<Description> partitioned = Optional.empty();

  /**
   * @param mayBePartial whether findings that the query lacks may just not have been asked for yet
   */
  public QueryEstimates(Description problem, int ownRow, boolean mayBePartial) {
    this.mayBePartial = mayBePartial;
    this.problem = problem;
    this.ownRow = ownRow;
  }

  public Subquery in(Part part) {
    return subqueries.computeIfAbsent(
        part, fresh -> new Subquery(part, problem, ownRow, mayBePartial));
  }

  EncodedQuery encodedFor(BaseEstimator member) {
    return encoded.computeIfAbsent(
        member.part(), part -> new EncodedQuery(in(part), member.space()));
  }

  /** What the estimator makes of one diagnosis of its part. */
  public double estimate(BaseEstimator member, int diagnosis) {
    return estimates(member)[member.part().localOf(diagnosis)];
  }

  public double[] estimates(BaseEstimator member) {
    return estimates.computeIfAbsent(
        member, fresh -> member.estimator().chances(encodedFor(member)));
  }

  /** The query's findings that lie in some partition: all that subcases could share with it. */
  Description within(DiagnosticModel model) {
    if (partitioned.isEmpty()) {
      partitioned =
          Optional.of(
              model.merger.merge(
                  model.parts.stream().map(part -> in(part).findings()).toList(), problem));
    }
    return partitioned.get();
  }

  /** Frees what takes memory for every feature. */
  public void forgetVectors() {
    encoded.clear();
  }

  /** Frees what takes memory for every case. */
  public void forget() {
    subqueries.values().forEach(Subquery::forget);
  }
}
