package org.casewright.runtime.diagnosis.reasoning;

import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.estimators.Estimator;
import org.casewright.runtime.diagnosis.estimators.FeatureSpace;

/** One estimator, and the part that it looks at. Each is only equal to itself. */
public final class BaseEstimator {
  private final Part part;
  private final FeatureSpace space;
  private final Estimator estimator;

  BaseEstimator(Part part, FeatureSpace space, Estimator estimator) {
    this.part = part;
    this.space = space;
    this.estimator = estimator;
  }

  public Part part() {
    return part;
  }

  FeatureSpace space() {
    return space;
  }

  Estimator estimator() {
    return estimator;
  }
}
