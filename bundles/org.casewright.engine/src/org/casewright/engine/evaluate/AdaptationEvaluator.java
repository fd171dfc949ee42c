package org.casewright.engine.evaluate;

import java.util.List;
import java.util.Optional;
import org.casewright.discovery.evaluate.AdaptationEvaluation;
import org.casewright.discovery.evaluate.CrossValidation;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.Learning;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;

/**
 * The operation that cross-validates adaptation. A domain whose rules are all the analyst's is
 * tested as it stands. In any other, what was learned has seen every case, so each fold learns
 * anew.
 */
public final class AdaptationEvaluator {
  private AdaptationEvaluator() {}

  public static AdaptationReport evaluate(
      Domain domain, EvaluateOptions options, Progress progress) {
    CaseBase cases = Learning.solvedCases(domain);
    Knowledge knowledge = domain.knowledge();
    Optional<LearnOptions> learning =
        options.mostRules().map(LearnOptions::new).or(() -> impliedLearning(domain));
    AdaptationEvaluation evaluation =
        CrossValidation.run(
            cases,
            options.folds(),
            training ->
                learning
                    .map(how -> Learning.outcome(training, knowledge, how, progress.silent()))
                    .orElseGet(
                        () ->
                            LearningOutcome.of(
                                new Learned(
                                    cases.vocabulary(), knowledge.retrieval(), knowledge.rules()))),
            progress);
    return new AdaptationReport(domain.name(), learning, evaluation);
  }

  /**
   * A domain with learned rules is relearned with as many, so that the figures describe its size.
   */
  private static Optional<LearnOptions> impliedLearning(Domain domain) {
    List<Rule> rules = domain.knowledge().rules();
    if (rules.stream().anyMatch(Rule::learned)) {
      return Optional.of(new LearnOptions(rules.size()));
    }
    if (domain.knowledge().retrieval().learned()
        || domain.vocabulary().attributes().stream()
            .anyMatch(attribute -> attribute.learnedWeight() || attribute.learnedSimilarity())) {
      return Optional.of(new LearnOptions(0));
    }
    return rules.isEmpty() ? Optional.of(LearnOptions.DEFAULT) : Optional.empty();
  }
}
