package org.casewright.discovery.learn;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.checking.audit.StrayValue;
import org.casewright.checking.gain.Errors;
import org.casewright.checking.gain.Gain;
import org.casewright.discovery.accept.GainfulRules;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Side;

/** Carries what was fitted to the training cases over to the cases that solving will use. */
final class Adoption {
  private final CaseBase all;
  private final TrainingCases training;
  private final List<Rule> accepted;
  private final boolean isRetrievalDeclared;
  private final Progress progress;

  /** Finished knowledge, and by name the gain of each learned rule. */
  record Adopted(Learned learned, Map<String, Gain> gains) {}

  Adoption(
      CaseBase all,
      TrainingCases training,
      List<Rule> accepted,
      boolean isRetrievalDeclared,
      Progress progress) {
    this.all = StrayValue.without(training.strays(), all);
    this.training = training;
    this.accepted = accepted;
    this.isRetrievalDeclared = isRetrievalDeclared;
    this.progress = progress;
  }

  /** Repeated rows need more neighbours. */
  Learned forAllCases(Learned fitted) {
    return isRetrievalDeclared
        ? fitted
        : new Learned(fitted.vocabulary(), training.amongAll(fitted.retrieval()), fitted.rules());
  }

  /**
   * Empty if no rule gains.
   *
   * @param drafted with only the new rules for numbers, still unfinished
   */
  Optional<Adopted> withRules(Learned drafted, int mostRules) {
    if (drafted.rules().isEmpty()
        && all.vocabulary().attributes(Side.SOLUTION).stream().allMatch(Errors::isNumeric)) {
      return Optional.empty();
    }
    Retrieval retrieval = forAllCases(drafted).retrieval();
    GainfulRules gainful =
        GainfulRules.of(
            new Learned(drafted.vocabulary(), retrieval, accepted).on(all),
            drafted.rules(),
            mostRules,
            progress);
    return gainful.gains().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Adopted(
                new Learned(drafted.vocabulary(), retrieval, gainful.rules()), gainful.gains()));
  }
}
