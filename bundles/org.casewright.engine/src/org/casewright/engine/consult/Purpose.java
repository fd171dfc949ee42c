package org.casewright.engine.consult;

import org.casewright.domain.Domain;
import org.casewright.engine.diagnose.DiagnosisEvaluator;

/** The two jobs that cases can do. */
public enum Purpose {
  ADAPT,
  DIAGNOSE;

  /** The job that the domain is plainly meant for. */
  public static Purpose suiting(Domain domain) {
    return DiagnosisEvaluator.suits(domain) ? DIAGNOSE : ADAPT;
  }
}
