package org.casewright.engine.consult;

import org.casewright.engine.Domain;
import org.casewright.engine.diagnose.DiagnosisEvaluator;

/** The two jobs that cases can do. */
public enum Task {
  ADAPT,
  DIAGNOSE;

  /** The job that the domain is plainly meant for. */
  public static Task suiting(Domain domain) {
    return DiagnosisEvaluator.suits(domain) ? DIAGNOSE : ADAPT;
  }
}
