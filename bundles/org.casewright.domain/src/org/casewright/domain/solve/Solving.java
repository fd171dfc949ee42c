package org.casewright.domain.solve;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.AnswerBounds;
import org.casewright.runtime.solve.CaseReasoner;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Description;

/** A domain prepared for solving: once, however many queries follow. Safe for any thread. */
public final class Solving extends CaseReasoner {
  private final Domain domain;

  /**
   * @param adapt without it, the most similar cases are retrieved and no rule fires
   */
  public Solving(Domain domain, boolean adapt) {
    super(
        new Solver(
            domain.casesToRank(),
            new RuleSet(domain.vocabulary(), adapt ? domain.knowledge().rules() : List.of()),
            domain.knowledge().retrieval(),
            boundsOf(domain)),
        domain.entailment(),
        commonClasses(domain.stated()),
        Place.of(domain.source().file()));
    this.domain = domain;
  }

  /** What a test expects is possible, whatever the cases show. */
  public static AnswerBounds boundsOf(Domain domain) {
    return new AnswerBounds(domain.cases().solved())
        .including(domain.knowledge().tests().stream().map(RuleTest::expected).toList());
  }

  public Domain domain() {
    return domain;
  }

  /** Adapts one of the domain's cases to a problem, whether or not it is the one to retrieve. */
  public Answer adapt(int row, Description problem, Progress progress) {
    return adapt(domain.cases().get(row), problem, progress);
  }
}
