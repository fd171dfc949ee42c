package org.casewright.engine.evaluate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.discovery.evaluate.CrossValidation;
import org.casewright.discovery.learn.Learned;
import org.casewright.discovery.learn.LearningOutcome;
import org.casewright.discovery.learn.words.TopicLearner;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.engine.learn.Learning;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * The operation that cross-validates adaptation. A domain file is scored as it stands, unless the
 * options ask to learn. Bare cases have nothing to be scored but what can be learned from them.
 */
public final class AdaptationEvaluator {
  private AdaptationEvaluator() {}

  public static AdaptationReport evaluate(
      Domain domain, EvaluateOptions options, Progress progress) {
    CaseBase cases = Learning.solvedCases(domain);
    Optional<LearnOptions> learning = learning(domain, options);
    return new AdaptationReport(
        domain.name(),
        cases,
        learning,
        CrossValidation.run(cases, options.folds(), teacher(domain, learning, progress), progress));
  }

  /**
   * Solves these queries from all of the domain's cases, in place of cross-validation.
   *
   * @param place of their file
   */
  public static AdaptationReport test(
      Domain domain, EvaluateOptions options, Queries queries, Place place, Progress progress) {
    CaseBase cases = Learning.solvedCases(domain);
    Solving solving = new Solving(domain, false);
    List<Description> problems = queries.problems();
    List<Case> completed = new ArrayList<>();
    for (int row = 0; row < problems.size(); row++) {
      Case query = queries.cases().get(row);
      completed.add(
          new Case(
              query.id(),
              false,
              solving
                  .complete(problems.get(row), progress)
                  .with(query.values().only(Side.SOLUTION, domain.vocabulary()))));
    }
    CaseBase tested = CaseBase.of(cases.vocabulary(), completed).solved();
    if (tested.size() == 0) {
      throw new InputException(
          "no-solution",
          place,
          "No test case has a solution to compare the answer with.",
          "Give the file the solution's columns.");
    }
    Optional<LearnOptions> learning = learning(domain, options);
    Function<CaseBase, LearningOutcome> teacher =
        learning.isPresent()
            ? teacher(domain, learning, progress)
            : all -> asWritten(all.vocabulary(), domain.knowledge());
    return new AdaptationReport(
        domain.name(), cases, learning, CrossValidation.test(cases, tested, teacher, progress));
  }

  private static Function<CaseBase, LearningOutcome> teacher(
      Domain domain, Optional<LearnOptions> learning, Progress progress) {
    Knowledge knowledge = domain.knowledge();
    return training ->
        learning
            .map(how -> Learning.outcome(training, knowledge, how, progress.silent()))
            .orElseGet(
                () -> asWritten(TopicLearner.relearn(training, progress.silent()), knowledge));
  }

  private static LearningOutcome asWritten(Vocabulary vocabulary, Knowledge knowledge) {
    return LearningOutcome.of(new Learned(vocabulary, knowledge.retrieval(), knowledge.rules()));
  }

  private static Optional<LearnOptions> learning(Domain domain, EvaluateOptions options) {
    return options.mostRules().map(LearnOptions::new).or(() -> impliedLearning(domain));
  }

  private static Optional<LearnOptions> impliedLearning(Domain domain) {
    boolean isBare =
        domain.origins().contains(domain.sourceToRecord()) && domain.knowledge().rules().isEmpty();
    return isBare ? Optional.of(LearnOptions.DEFAULT) : Optional.empty();
  }
}
