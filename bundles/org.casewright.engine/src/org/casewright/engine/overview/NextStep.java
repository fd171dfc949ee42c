package org.casewright.engine.overview;

import java.util.List;
import org.casewright.checking.CheckResult;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.engine.consult.Purpose;

/** What is most worth doing next with a domain. The first that is due counts. */
public enum NextStep {
  ADD_CASES("There are no solved cases yet. Add some, or name a table in Source."),
  CHOOSE_SOLUTION(
      "The solution named below is only a guess. Confirm it, or choose another on the Attributes page."),
  MEND_CASES(
      "Some cases are very likely wrong. They would bend every rule, so look at them first."),
  MEND_RULES("A rule has a flaw, or a test fails."),
  GROUP_DIAGNOSES("Group the diagnoses with the findings that bear on them."),
  FIND_RULES("Learn similarities and rules from the cases. Or mine candidates, and review each."),
  EVALUATE("Measure the domain as it now stands, on cases that it has not seen."),
  TRY_QUERIES("Try some queries of your own, and save the good answers as tests."),
  EXPORT("The domain is clean and evaluated. Export it for the system that you run.");

  private final String reason;

  NextStep(String reason) {
    this.reason = reason;
  }

  public String reason() {
    return reason;
  }

  /**
   * @param isEvaluated whether an evaluation of the files as they stand is kept
   */
  public static NextStep of(
      Domain domain, List<Suspicion> suspicions, CheckResult check, boolean isEvaluated) {
    Knowledge knowledge = domain.knowledge();
    boolean diagnoses = Purpose.suiting(domain) == Purpose.DIAGNOSE;
    if (domain.cases().solved().size() == 0) {
      return ADD_CASES;
    }
    if (domain.diagnostics().stream().anyMatch(note -> note.code().equals("default-solution"))) {
      return CHOOSE_SOLUTION;
    }
    if (suspicions.stream().anyMatch(Suspicion::isGrave)) {
      return MEND_CASES;
    }
    if (!Glance.flaws(check).isEmpty()) {
      return MEND_RULES;
    }
    if (diagnoses && knowledge.partitions().isEmpty()) {
      return GROUP_DIAGNOSES;
    }
    // Learning may rightly end without a rule, and then leaves its retrieval.
    if (!diagnoses && knowledge.rules().isEmpty() && !knowledge.retrieval().learned()) {
      return FIND_RULES;
    }
    if (!isEvaluated) {
      return EVALUATE;
    }
    return knowledge.tests().isEmpty() && !diagnoses ? TRY_QUERIES : EXPORT;
  }
}
