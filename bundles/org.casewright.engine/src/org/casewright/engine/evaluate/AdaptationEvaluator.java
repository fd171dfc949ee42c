package org.casewright.engine.evaluate;

import java.util.Optional;
import org.casewright.discovery.evaluate.AdaptationEvaluation;
import org.casewright.discovery.evaluate.CrossValidation;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.discovery.learn.words.TopicLearner;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.Learning;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;

/**
 * The operation that cross-validates adaptation. A domain file is scored as it stands, unless the
 * options ask to learn. Bare cases have nothing to be scored but what can be learned from them.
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
                                    TopicLearner.relearn(training, progress.silent()),
                                    knowledge.retrieval(),
                                    knowledge.rules()))),
            progress);
    return new AdaptationReport(domain.name(), cases, learning, evaluation);
  }

  private static Optional<LearnOptions> impliedLearning(Domain domain) {
    boolean isBare =
        domain.origins().contains(domain.source()) && domain.knowledge().rules().isEmpty();
    return isBare ? Optional.of(LearnOptions.DEFAULT) : Optional.empty();
  }
}
