package org.casewright.engine.evaluate;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.casewright.checking.gain.Errors;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.plots.RulePlots;
import org.casewright.core.pairs.NearPairs;
import org.casewright.discovery.evaluate.AdaptationEvaluation;
import org.casewright.discovery.evaluate.Comparison;
import org.casewright.discovery.evaluate.Method;
import org.casewright.discovery.evaluate.RuleEffect;
import org.casewright.reports.HtmlPage;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;

/** A report's section for each rule: its words, its gain, and its plot. */
final class RuleSections {
  private RuleSections() {}

  /** A rule that few folds learned is an accident of those folds, and gets none. */
  static void addTo(HtmlPage page, AdaptationEvaluation evaluation, CaseBase cases) {
    Map<Rule, List<RuleEffect>> byRule =
        evaluation.effects().stream()
            .filter(effect -> 2 * effect.folds() >= evaluation.rulesByFold().size())
            .collect(
                Collectors.groupingBy(RuleEffect::rule, LinkedHashMap::new, Collectors.toList()));
    List<Rule> rules = List.copyOf(byRule.keySet());
    RulePlots plots =
        new RulePlots(new CaseMatcher(cases), NearPairs.of(cases, Progress.NONE).pairs());
    RuleWords words = new RuleWords(evaluation.vocabulary());
    List<Comparison> comparisons = evaluation.comparisons();
    byRule.forEach(
        (rule, effects) -> {
          Map<String, String> facts = new LinkedHashMap<>();
          facts.put("Rule", words.rule(rule));
          facts.put("Because", rule.explanation());
          facts.put(
              "Gain",
              effects.stream()
                  .map(effect -> gain(effect, comparisons))
                  .collect(Collectors.joining("\n")));
          facts.values().removeIf(String::isEmpty);
          page.subheading(rule.name()).facts(facts).plot(plots.of(rule, rules));
        });
  }

  private static String gain(RuleEffect effect, List<Comparison> comparisons) {
    Comparison own =
        comparisons.stream()
            .filter(one -> one.attribute().name().equals(effect.attribute()))
            .findFirst()
            .orElseThrow();
    double saved = effect.saved() / Math.max(1, own.trials().size());
    Gain gain =
        new Gain(
            effect.helped(),
            effect.harmed(),
            own.error(Method.ADAPTED) + saved,
            saved,
            0,
            0,
            Errors.isNumeric(own.attribute()));
    return "Over the folds"
        + (comparisons.size() > 1 ? ", for " + effect.attribute() + "," : "")
        + " it "
        + gain.describe()
        + ".";
  }
}
