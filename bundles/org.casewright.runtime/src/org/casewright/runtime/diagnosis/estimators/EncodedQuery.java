package org.casewright.runtime.diagnosis.estimators;

import java.util.List;
import org.casewright.runtime.diagnosis.cases.Subquery;

/** A query within one part, as the estimators take it. For one thread. */
public final class EncodedQuery {
  private static final int COMPLETIONS = 40;

  private final Subquery subquery;
  private final FeatureSpace space;
  private List<float[]> vectors = List.of();

  public EncodedQuery(Subquery subquery, FeatureSpace space) {
    this.subquery = subquery;
    this.space = space;
  }

  public Subquery subquery() {
    return subquery;
  }

  /**
   * One vector, unless the query is partial. Then there are several, each completed from another
   * matching subcase, and an estimate is the mean over them: multiple imputation.
   */
  List<float[]> vectors() {
    if (vectors.isEmpty()) {
      int[] donors = subquery.isPartial() ? subquery.matching().sample(COMPLETIONS) : new int[0];
      vectors =
          donors.length == 0
              ? List.of(space.of(subquery.findings()))
              : space.completed(subquery.findings(), donors);
    }
    return vectors;
  }
}
