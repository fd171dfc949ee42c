package org.casewright.engine.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.casewright.checking.gain.Calibrator;
import org.casewright.domain.Domain;
import org.casewright.domain.solve.Solving;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.RankedCase;
import org.casewright.runtime.vocabulary.Description;

/** A domain prepared and calibrated for any number of queries. Safe for any thread. */
public final class Answering {
  private final Solving solving;
  private final Qualifier qualifier;
  private final AnswerWords words;

  /**
   * @param adapt without it, the most similar cases are retrieved and no rule fires
   * @param threshold the similarity that the best source needs
   */
  public Answering(Domain domain, boolean adapt, OptionalDouble threshold, Progress progress) {
    this(domain, adapt, threshold, List.of(StatedQuery.of(Description.EMPTY)), progress);
  }

  /** For these queries only, which is quicker if none is partial. */
  public Answering(
      Domain domain,
      boolean adapt,
      OptionalDouble threshold,
      List<StatedQuery> queries,
      Progress progress) {
    solving = new Solving(domain, adapt);
    solving.requireCases();
    double leastStated =
        queries.stream()
            .mapToDouble(query -> solving.solver().similarity().statedShare(query.problem()))
            .min()
            .orElse(1);
    qualifier =
        new Qualifier(
            solving.solver(),
            Calibrator.calibrate(solving.solver(), leastStated, progress),
            threshold);
    words = new AnswerWords(solving.solver());
  }

  public Domain domain() {
    return solving.domain();
  }

  public AnswerWords words() {
    return words;
  }

  /**
   * @param listed how many of the nearest cases to list
   */
  public QueryResult answer(StatedQuery query, int listed, Progress progress) {
    Description problem = query.problem();
    Optional<Description> completed = solving.completed(problem, progress);
    if (completed.isEmpty()) {
      return new QueryResult(
          QualifiedAnswer.declining(
              Answer.none(problem), "The ontology rules out the query.", List.of()),
          List.of(),
          List.of(),
          Optional.of(solving.objection(problem, progress)));
    }
    Answer answer = solving.solver().solveUnder(completed.get(), query.demands());
    return new QueryResult(
        qualifier.qualify(problem, answer),
        solving.unhandled(answer),
        solving.solver().ranked(completed.get(), query.demands(), listed),
        Optional.empty());
  }

  /** The nearest cases that meet the demands, without adapting any. */
  public List<RankedCase> nearest(
      StatedQuery query, int listed, Consumer<Diagnostic> objections, Progress progress) {
    Optional<Description> completed = solving.completed(query.problem(), progress);
    if (completed.isEmpty()) {
      objections.accept(solving.objection(query.problem(), progress));
      return List.of();
    }
    return solving.solver().ranked(completed.get(), query.demands(), listed);
  }

  /** In the queries' order, worked out on every core. Reports one step a query. */
  public List<QueryResult> answerAll(List<StatedQuery> queries, int listed, Progress progress) {
    return queries.parallelStream()
        .map(
            query -> {
              progress.checkCancelled();
              progress.advance(1);
              return answer(query, listed, progress.silent());
            })
        .toList();
  }

  /** The answer in words, with any listed cases last. */
  public Explanation outline(QueryResult result, boolean inFull) {
    Explanation told =
        inFull ? words.explain(result.answer(), true) : words.summary(result.answer());
    List<Explanation> parts = new ArrayList<>(told.parts());
    if (!result.nearest().isEmpty()) {
      parts.add(RankingWords.of(result.nearest(), domain().vocabulary()));
    }
    return new Explanation(told.topic(), told.text(), parts);
  }
}
