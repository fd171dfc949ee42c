package org.casewright.engine.correct;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.casewright.checking.gain.ChangedAnswer;
import org.casewright.discovery.correct.ProposedCorrection;
import org.casewright.engine.solve.SolutionWords;
import org.casewright.reports.Json;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Description;

/** The proposals for a wrong answer as sentences, a table and JSON objects. They count from 1. */
public final class CorrectionReport {
  private static final int LISTED = 5;

  private final CorrectResult result;
  private final Function<Description, String> answerWords;

  public CorrectionReport(CorrectResult result) {
    this.result = result;
    answerWords = SolutionWords.forAnswers(result.domain().cases());
  }

  /** As in {@code The answer is 900, and should be 1200.} */
  public String summary() {
    return result.isRight()
        ? "The cases and rules already give this solution."
        : "The answer is "
            + answerWords.apply(result.answer())
            + ", and should be "
            + words(result.right())
            + ".";
  }

  /** Of each proposal's changed answers, only those that fare worst are listed. */
  public String toText() {
    List<String> lines = new ArrayList<>(List.of(summary()));
    for (ProposedCorrection proposal : result.proposals()) {
      lines.add("\n" + number(proposal) + ". " + words(proposal));
      lines.add("   On held-out answers it " + proposal.gain().describe() + ".");
      proposal.changed().stream().limit(LISTED).forEach(one -> lines.add("   " + words(one)));
      if (proposal.changed().size() > LISTED) {
        lines.add("   and " + Numbers.count(proposal.changed().size() - LISTED, "more answer"));
      }
    }
    return String.join("\n", lines) + "\n";
  }

  public ResultTable table() {
    return new ResultTable(
        "Proposed rules",
        List.of("proposal", "rule", "words", "gain", "better", "worse"),
        result.proposals().stream()
            .map(
                one ->
                    List.<Object>of(
                        number(one),
                        one.rule().name(),
                        words(one),
                        one.gain().share(),
                        one.gain().fixed(),
                        one.gain().broken()))
            .toList());
  }

  /** One for each proposal, with all the answers that it changes, and a summary last. */
  public List<Map<String, Object>> json() {
    List<Map<String, Object>> lines = new ArrayList<>();
    for (ProposedCorrection one : result.proposals()) {
      lines.add(
          Json.object(
              "kind", "proposal",
              "proposal", number(one),
              "rule", one.rule().name(),
              "words", words(one),
              "gain", one.gain().share(),
              "better", one.gain().fixed(),
              "worse", one.gain().broken(),
              "changed", one.changed().stream().map(this::json).toList()));
    }
    lines.add(
        Json.object(
            "kind", "summary",
            "answer", json(result.answer()),
            "truth", json(result.right()),
            "right", result.isRight(),
            "proposals", result.proposals().size(),
            "test", result.test().name()));
    return lines;
  }

  private Map<String, Object> json(ChangedAnswer one) {
    return Json.object(
        "case", one.id(),
        "before", json(one.before()),
        "after", json(one.after()),
        "truth", json(one.truth()),
        "effect", one.saved() > 0 ? "better" : "worse");
  }

  private Map<String, Object> json(Description solution) {
    return Json.of(solution, result.domain().vocabulary());
  }

  private int number(ProposedCorrection proposal) {
    return result.proposals().indexOf(proposal) + 1;
  }

  private String words(ProposedCorrection proposal) {
    return new RuleWords(result.domain().vocabulary()).rule(proposal.rule());
  }

  private String words(ChangedAnswer one) {
    return (one.saved() > 0 ? "better " : "worse  ")
        + one.id()
        + ": "
        + RuleWords.fromTo(answerWords.apply(one.before()), answerWords.apply(one.after()))
        + "; right is "
        + words(one.truth());
  }

  private String words(Description solution) {
    return SolutionWords.of(solution, result.domain().vocabulary());
  }
}
