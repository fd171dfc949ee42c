package org.casewright.engine.evaluate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.casewright.checking.gain.Errors;
import org.casewright.discovery.evaluate.AdaptationEvaluation;
import org.casewright.discovery.evaluate.Comparison;
import org.casewright.discovery.evaluate.Method;
import org.casewright.engine.learn.LearnOptions;
import org.casewright.reports.HtmlPage;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;

/**
 * An evaluation as sentences, tables and plots, for the terminal, the workbench and an HTML page.
 *
 * @param learning how each fold learned; empty if the domain's own rules were tested
 */
public record AdaptationReport(
    String name, CaseBase cases, Optional<LearnOptions> learning, AdaptationEvaluation evaluation) {
  private static final int DIGITS = 3;

  /** What was done. */
  public String procedure() {
    List<Integer> rules = evaluation.rulesByFold();
    int fewest = Collections.min(rules);
    int most = Collections.max(rules);
    String count = (fewest == most ? "" : fewest + " to ") + Numbers.count(most, "rule");
    if (rules.size() == 1) {
      return Numbers.count(evaluation.trials().size(), "test case")
          + ", solved from "
          + Numbers.count(cases.size(), "case")
          + " with "
          + count
          + (learning.isPresent() ? ", after learning from those." : ". Nothing was learned.");
    }
    return Numbers.count(evaluation.trials().size(), "case")
        + " in "
        + rules.size()
        + " folds, each solved from the others. "
        + learning
            .map(
                how ->
                    "Each fold learned anew, and had "
                        + count
                        + " of at most "
                        + how.mostRules()
                        + ".")
            .orElse(
                "Nothing was learned"
                    + (cases.vocabulary().attributes().stream().anyMatch(Attribute::isText)
                        ? " but the topics of texts"
                        : "")
                    + ": the "
                    + count
                    + " and the similarities are as written. If they were drawn from these cases, the figures flatter them.");
  }

  /** One sentence for each attribute of the solution: do the rules help? */
  public List<String> verdicts() {
    return evaluation.comparisons().stream().map(AdaptationReport::verdict).toList();
  }

  /** The error with rules in a few words, as in {@code price: mean absolute error 812}. */
  public String result() {
    return evaluation.comparisons().stream()
        .filter(one -> !one.trials().isEmpty())
        .map(
            one ->
                one.attribute().name()
                    + ": "
                    + Errors.measure(one.attribute())
                    + " "
                    + rounded(one.error(Method.ADAPTED)))
        .collect(Collectors.joining("; "));
  }

  /** Each method's error on each attribute of the solution. */
  public ResultTable errors() {
    List<List<Object>> rows = new ArrayList<>();
    for (Comparison comparison : evaluation.comparisons()) {
      for (Method method : Method.values()) {
        rows.add(
            List.of(
                comparison.attribute().name(),
                method.label(),
                comparison.error(method),
                Errors.measure(comparison.attribute()),
                comparison.trials().size()));
      }
    }
    return new ResultTable(
        "Errors on held-out cases",
        List.of("attribute", "method", "error", "measure", "cases"),
        rows);
  }

  /** The most helpful rule first. Its gain is how much the mean error would rise without it. */
  public ResultTable effects() {
    RuleWords words = new RuleWords(evaluation.vocabulary());
    Map<String, Integer> answered = new HashMap<>();
    evaluation
        .comparisons()
        .forEach(
            comparison -> answered.put(comparison.attribute().name(), comparison.trials().size()));
    return new ResultTable(
        "Effect of each rule",
        List.of("rule", "attribute", "folds", "fired", "helped", "harmed", "gain", "reading"),
        evaluation.effects().stream()
            .map(
                effect ->
                    List.<Object>of(
                        effect.rule().name(),
                        effect.attribute(),
                        effect.folds(),
                        effect.fired(),
                        effect.helped(),
                        effect.harmed(),
                        effect.saved() / answered.getOrDefault(effect.attribute(), 1),
                        words.rule(effect.rule())))
            .toList());
  }

  /** Each case's truth beside the answers, the largest error with rules first. */
  public ResultTable answers() {
    List<List<Object>> rows = new ArrayList<>();
    for (Comparison comparison : evaluation.comparisons()) {
      Attribute attribute = comparison.attribute();
      comparison.trials().stream()
          .sorted(Comparator.comparingDouble(trial -> -trial.error(attribute, Method.ADAPTED)))
          .forEach(
              trial ->
                  rows.add(
                      List.of(
                          trial.id(),
                          attribute.name(),
                          cell(attribute, trial.truth()),
                          cell(attribute, trial.answer(Method.RETRIEVAL)),
                          cell(attribute, trial.answer(Method.ADAPTED)),
                          trial.error(attribute, Method.ADAPTED))));
    }
    return new ResultTable(
        "Answers",
        List.of(
            "case",
            "attribute",
            "truth",
            Method.RETRIEVAL.label(),
            Method.ADAPTED.label(),
            "error"),
        rows);
  }

  public List<Plot> plots() {
    return evaluation.comparisons().stream()
        .flatMap(comparison -> AdaptationPlots.of(comparison, evaluation.effects()).stream())
        .toList();
  }

  public HtmlPage page(int mostAnswers) {
    HtmlPage page =
        new HtmlPage("Evaluation of " + name)
            .paragraph(procedure())
            .list(verdicts())
            .table(errors())
            .paragraph(
                "The nearest case is found without anything learned. Retrieval alone has the weights and neighbours that suit it best."
                    + " With the rules switched off, the sources chosen for the rules are combined as they are.");
    plots().forEach(page::plot);
    if (!evaluation.effects().isEmpty()) {
      page.heading("Rules")
          .paragraph(
              "A rule's gain is how much the mean error rises when it alone is left out; rules that overlap hide each other's gain."
                  + (learning.isEmpty()
                      ? ""
                      : " A rule that several folds learned is listed once, with the numbers of the first."))
          .table(effects());
      RuleSections.addTo(page, evaluation, cases);
    }
    page.heading("Cases");
    for (Comparison comparison : evaluation.comparisons()) {
      String attribute = comparison.attribute().name();
      ResultTable all = answers();
      List<List<Object>> worst =
          all.rows().stream()
              .filter(row -> row.get(1).equals(attribute))
              .limit(mostAnswers)
              .toList();
      page.table(
          new ResultTable(
              "The "
                  + worst.size()
                  + " worst of "
                  + Numbers.count(comparison.trials().size(), "answer")
                  + " for "
                  + attribute,
              all.columns(),
              worst));
    }
    return page;
  }

  private static Object cell(Attribute attribute, Description solution) {
    return attribute.isPlainNumber() && !Double.isNaN(solution.number(attribute.name()))
        ? (Object) solution.number(attribute.name())
        : solution.get(attribute.name()).map(attribute::show).orElse("");
  }

  private static String verdict(Comparison comparison) {
    String name = comparison.attribute().name();
    String unanswered =
        comparison.unanswered() == 0
            ? ""
            : " Left out are "
                + Numbers.count(comparison.unanswered(), "case")
                + " for which no source had a value.";
    if (comparison.trials().isEmpty()) {
      return name + ": no case can be scored." + unanswered;
    }
    String before = rounded(comparison.error(Method.RETRIEVAL));
    if (comparison.gain() == 0) {
      return name
          + ": the rules leave the "
          + Errors.measure(comparison.attribute())
          + " at "
          + before
          + "."
          + unanswered;
    }
    return name
        + ": the rules "
        + (comparison.gain() > 0 ? "lower" : "raise")
        + " the "
        + Errors.measure(comparison.attribute())
        + " from "
        + before
        + " to "
        + rounded(comparison.error(Method.ADAPTED))
        + ", by "
        + rounded(Math.abs(comparison.gain()))
        + (comparison.trials().size() > 1 ? " ± " + rounded(comparison.margin()) : "")
        + (comparison.isSignificant() ? "." : ", which may be chance.")
        + unanswered;
  }

  private static String rounded(double number) {
    return Numbers.exact(Numbers.round(number, DIGITS));
  }
}
