package org.casewright.export.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.checking.gain.Calibrator;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.solve.Solving;
import org.casewright.export.LoweredDomain;
import org.casewright.owl.Premises;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Shift;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.IntermediateProblems;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** Lowers a checked domain to the plain data that all targets are written from. */
public final class Lowering {
  private Lowering() {}

  /**
   * @param exact whether the target runs the rules, and so must know all that the ontology entails
   */
  public static LoweredDomain of(Domain domain, boolean exact, Progress progress) {
    Knowledge knowledge = domain.knowledge();
    Solving solving = new Solving(domain, true);
    RuleSet rules = solving.solver().rules();
    OntologyCompiler.CompiledOntology ontology =
        OntologyCompiler.compile(
            domain.stated(),
            domain.entailment(),
            Premises.of(domain.entailment(), domain.vocabulary()),
            progress);
    if (exact) {
      requireSettled(domain, ontology.unsettled());
    }
    boolean guided = knowledge.retrieval().guided() && !knowledge.rules().isEmpty();
    Map<String, Map<String, Value>> viaValues = new HashMap<>();
    if (guided) {
      IntermediateProblems.of(rules)
          .forEach(ofRule -> viaValues.put(ofRule.rule().name(), ofRule.viaValues()));
    }
    List<RuleTest> tests =
        knowledge.tests().stream().map(test -> whole(test, domain.stated())).toList();
    return new LoweredDomain(
        domain.name(),
        domain.cases(),
        LoweredRule.of(rules, progress),
        viaValues,
        ontology.implications(),
        solving.assumedClasses(),
        knowledge.retrieval(),
        guided,
        solving.solver().bounds(),
        Calibrator.calibrate(solving.solver(), progress),
        tests,
        example(tests, domain.stated()));
  }

  private static RuleTest whole(RuleTest test, CaseBase stated) {
    Description base =
        test.source().map(id -> stated.problem(stated.ids().indexOf(id))).orElse(Description.EMPTY);
    return new RuleTest(test.name(), test.source(), base.with(test.target()), test.expected());
  }

  /** A test's problem, or else one that mixes two cases, so that there is something to adapt. */
  private static Description example(List<RuleTest> tests, CaseBase cases) {
    if (!tests.isEmpty() || cases.size() == 0) {
      return tests.isEmpty() ? Description.EMPTY : tests.get(0).target();
    }
    Description first = cases.problem(0);
    Description last = cases.problem(cases.size() - 1);
    return last.values().keySet().stream()
        .filter(name -> !first.get(name).equals(last.get(name)))
        .findFirst()
        .map(name -> first.with(name, last.get(name).get()))
        .orElse(first);
  }

  private static void requireSettled(Domain domain, Set<String> unsettled) {
    String cause = ", but what the ontology entails there cannot be stated as plain conditions.";
    String remedy = "Simplify the axioms that bear on it, or let the rule test what cases state.";
    List<Diagnostic> errors = new ArrayList<>();
    for (Rule rule : domain.knowledge().rules()) {
      Stream.concat(rule.conditions().stream(), Shift.needs(rule).stream())
          .map(Condition::attribute)
          .filter(unsettled::contains)
          .findFirst()
          .ifPresent(
              attribute ->
                  errors.add(
                      Diagnostic.error(
                          "cannot-export",
                          domain.knowledge().placeOf("rule", rule.name()),
                          "The rule " + rule.name() + " reads " + attribute + cause,
                          remedy)));
    }
    List<String> compared =
        unsettled.stream()
            .filter(name -> domain.vocabulary().attribute(name).weight().orElse(1) > 0)
            .toList();
    if (errors.isEmpty() && !compared.isEmpty()) {
      errors.add(
          Diagnostic.error(
              "cannot-export",
              Place.of(domain.source().file()),
              "Retrieval compares " + Spelling.list(compared) + cause,
              "Simplify the axioms that bear on it, or give it weight 0."));
    }
    if (!errors.isEmpty()) {
      throw new InputException(errors);
    }
  }
}
