package org.casewright.engine.consult;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Reply.Headline;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.QueryResult;
import org.casewright.engine.solve.SolutionWords;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.limits.AnswerWords;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.solve.Explanation;
import org.casewright.runtime.solve.Explanation.Topic;
import org.casewright.runtime.vocabulary.Description;

/** Replies with an adapted solution. */
record AdaptationAdviser(Answering answering) implements Adviser {
  @Override
  public Domain domain() {
    return answering.domain();
  }

  @Override
  public Reply reply(StatedQuery query, Set<String> skipped, Progress progress) {
    if (query.isEmpty()) {
      // Every case would tie as a source.
      BareAnswer none = new BareAnswer(Description.EMPTY, Description.EMPTY, Map.of());
      return new Reply(query, none, List.of(), List.of(), List.of(), List.of(), Optional.empty());
    }
    QueryResult result = answering.answer(query, LISTED, progress);
    if (result.objection().isPresent()) {
      throw new InputException(List.of(result.objection().get()));
    }
    QualifiedAnswer answer = result.answer();
    Set<String> sources = answer.solved() ? Set.copyOf(result.sources()) : Set.of();
    return new Reply(
        query,
        bare(answer),
        headlines(answer),
        reasons(answer),
        answering.outline(result, true).parts(),
        ComparedCase.all(result.nearest(), sources, query.problem(), this),
        Optional.empty());
  }

  @Override
  public BareAnswer answer(StatedQuery query, Progress progress) {
    return bare(answering.answer(query, 0, progress).answer());
  }

  @Override
  public String words(Description solution) {
    return SolutionWords.of(solution, domain().vocabulary());
  }

  private BareAnswer bare(QualifiedAnswer answer) {
    return new BareAnswer(answering.words().rounded(answer), answer.solution(), answer.intervals());
  }

  private List<Headline> headlines(QualifiedAnswer answer) {
    List<Headline> lines = new ArrayList<>();
    answering
        .words()
        .rounded(answer)
        .values()
        .forEach(
            (name, value) ->
                lines.add(
                    new Headline(
                        Description.EMPTY.with(name, value).describe(domain().vocabulary()),
                        answering.words().certainty(answer, name).orElse(""))));
    return lines.isEmpty()
        ? List.of(new Headline(answer.solved() ? "No solution" : "Declined", ""))
        : lines;
  }

  private List<Explanation> reasons(QualifiedAnswer answer) {
    List<Explanation> parts = new ArrayList<>(answering.words().summary(answer).parts());
    List<String> acting = AnswerWords.actingRules(answer.proposal());
    if (answer.solved() && !acting.isEmpty()) {
      RuleWords words = new RuleWords(domain().vocabulary());
      parts.removeIf(part -> part.topic() == Topic.RULE);
      parts.add(
          new Explanation(
              Topic.RULE,
              "Rules that fired",
              answer.proposal().rules().stream()
                  .filter(rule -> acting.contains(rule.name()))
                  .map(rule -> Explanation.line(Topic.RULE, rule.name() + ": " + words.rule(rule)))
                  .toList()));
    }
    return parts;
  }
}
