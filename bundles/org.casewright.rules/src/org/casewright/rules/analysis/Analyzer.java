package org.casewright.rules.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Entailment;

/**
 * Analyses rules for one case base. It remembers what it has worked out about each rule, so the
 * next analysis of much the same rules is quick. For one thread at a time.
 */
public final class Analyzer {
  private final AnalysisCache memory;
  private final SingleRuleChecks singleChecks;
  private Map<Rule, CheckedRule> examined = Map.of();

  public Analyzer(CaseBase cases, Entailment entailment) {
    memory = AnalysisCache.of(cases, entailment);
    singleChecks = new SingleRuleChecks(memory.logic(), memory.ontology(), memory.exclusions());
  }

  /** The findings in the order of their rules, as yet without places. */
  public List<Finding> analyse(List<Rule> rules, Progress progress) {
    progress.begin("Analysing rules", 2L * rules.size());
    List<CheckedRule> all = new ArrayList<>();
    Map<Rule, CheckedRule> current = new HashMap<>();
    for (Rule rule : rules) {
      progress.checkCancelled();
      all.add(
          current.computeIfAbsent(
              rule,
              key ->
                  Optional.ofNullable(examined.get(key))
                      .orElseGet(() -> singleChecks.examine(key, progress.silent()))));
      progress.advance(1);
    }
    examined = current;
    Relations live =
        new Relations(
            all.stream().filter(one -> one.entailed().isPresent()).toList(),
            memory,
            progress.silent());
    Redundancies redundancies = new Redundancies(live, memory.logic());
    Conflicts conflicts = new Conflicts(live, memory.logic().vocabulary(), memory.exclusions());
    Cycles cycles = new Cycles(live, memory, progress.silent());
    List<Finding> findings = new ArrayList<>();
    Map<String, Rule> byName = new HashMap<>();
    rules.forEach(rule -> byName.put(rule.name(), rule));
    int position = 0;
    for (CheckedRule rule : all) {
      progress.checkCancelled();
      findings.addAll(rule.findings());
      if (memory
          .ontology()
          .separates(
              rule.rule().steps().stream()
                  .filter(byName::containsKey)
                  .<Rule>map(byName::get)
                  .toList(),
              progress.silent())) {
        findings.add(
            Finding.about(
                rule.rule(),
                Severity.ERROR,
                "does-not-compose",
                "The steps of "
                    + rule.name()
                    + " do not compose: the ontology allows no problem between them.",
                "",
                new Fix.Delete(rule.name())));
      }
      if (rule.entailed().isPresent()) {
        redundancies.find(position, findings);
        conflicts.find(position, findings);
        cycles.find(position++, findings);
      }
      progress.advance(1);
    }
    return findings;
  }
}
