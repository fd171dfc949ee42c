package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.checking.gain.Errors;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.GainfulRules;
import org.casewright.rules.itemsets.RuleNames;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Side;

/** Carries what was fitted to the training cases over to all cases, which solving will use. */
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
    this.all = all;
    this.training = training;
    this.accepted = accepted;
    this.isRetrievalDeclared = isRetrievalDeclared;
    this.progress = progress;
  }

  /** Repeated rows need more neighbours, and stray values may need a median to outvote them. */
  Learned forAllCases(Learned fitted) {
    if (isRetrievalDeclared) {
      return fitted;
    }
    Retrieval usual = training.amongAll(fitted.retrieval());
    Retrieval robust =
        new Retrieval(usual.neighbours(), usual.sharpness(), Retrieval.Average.MEDIAN, true);
    boolean needsMedian =
        !training.strays().isEmpty()
            && !usual.equals(robust)
            && error(fitted, robust) < error(fitted, usual);
    return new Learned(fitted.vocabulary(), needsMedian ? robust : usual, fitted.rules());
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
    List<Rule> firing = new ArrayList<>(accepted);
    Set<String> names = new HashSet<>(accepted.stream().map(Rule::name).toList());
    for (Rule draft : drafted.rules()) {
      firing.add(draft.withName(RuleNames.name(draft, names)));
      names.add(firing.get(firing.size() - 1).name());
    }
    Retrieval retrieval =
        forAllCases(new Learned(drafted.vocabulary(), drafted.retrieval(), firing)).retrieval();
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

  private double error(Learned fitted, Retrieval retrieval) {
    return HeldOutAnswers.of(
            new Learned(fitted.vocabulary(), retrieval, fitted.rules()).on(all), progress)
        .error();
  }
}
