package org.casewright.export.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.checking.gain.Calibrator;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.export.LoweredDomain;
import org.casewright.owl.OntologyCompiler;
import org.casewright.rules.RuleTest;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.inference.CompiledEntailment;
import org.casewright.runtime.inference.CompiledOntology;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.solve.IntermediateProblems;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/** Lowers a checked domain to the plain data that all targets are written from. */
public final class Lowering {
  private static final int TRIED_CASES = 200;
  private static final double MOST_REFUSED_SHARE = 0.1;

  private Lowering() {}

  /**
   * @param answersQueries whether the target needs the ontology's inferences and the calibration
   */
  public static LoweredDomain of(Domain domain, boolean answersQueries, Progress progress) {
    Knowledge knowledge = domain.knowledge();
    Solving solving = new Solving(domain, true);
    RuleSet rules = solving.solver().rules();
    CompiledOntology ontology = answersQueries ? ontology(domain, progress) : CompiledOntology.NONE;
    requireUsualQueriesAnswered(domain, ontology, progress);
    ClauseReach reach = new ClauseReach(ontology);
    Set<String> inferred =
        domain.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(attribute -> reach.canAddTo(attribute, domain.vocabulary().taxonomy()))
            .map(Attribute::name)
            .collect(Collectors.toSet());
    boolean guided = knowledge.retrieval().guided() && !knowledge.rules().isEmpty();
    Map<String, Map<String, Value>> viaValues = new HashMap<>();
    if (guided) {
      IntermediateProblems.of(rules)
          .forEach(ofRule -> viaValues.put(ofRule.rule().name(), ofRule.viaValues()));
    }
    List<RuleTest> tests =
        knowledge.tests().stream()
            .filter(test -> !test.diagnoses())
            .map(test -> whole(test, domain.stated()))
            .toList();
    return new LoweredDomain(
        domain.name(),
        domain.cases(),
        LoweredRule.of(rules, progress),
        viaValues,
        ontology,
        inferred,
        Queries.spelling(domain),
        solving.assumedClasses(),
        knowledge.retrieval(),
        guided,
        solving.solver().bounds(),
        answersQueries ? Calibrator.calibrate(solving.solver(), progress) : AnswerCalibration.NONE,
        tests,
        example(tests, domain.stated()));
  }

  /**
   * @throws InputException if it cannot be compiled exactly
   */
  public static CompiledOntology ontology(Domain domain, Progress progress) {
    return new ClauseReach(
            OntologyCompiler.compile(domain.entailment(), domain.vocabulary(), progress))
        .pruned();
  }

  /** Code that refuses queries like the cases should not reach production at all. */
  private static void requireUsualQueriesAnswered(
      Domain domain, CompiledOntology ontology, Progress progress) {
    if (ontology.individuals().links().isEmpty()) {
      return;
    }
    Entailment compiled = new CompiledEntailment(domain.vocabulary(), ontology);
    int tried = Math.min(TRIED_CASES, domain.stated().size());
    List<String> causes = new ArrayList<>();
    for (int row = 0; row < tried; row++) {
      try {
        compiled.complete(domain.stated().problem(row), progress);
      } catch (InputException refusal) {
        causes.add(domain.stated().id(row) + ": " + refusal.diagnostics().get(0).message());
      }
    }
    if (causes.size() > MOST_REFUSED_SHARE * tried) {
      throw new InputException(
          "cannot-export",
          Place.NOWHERE,
          "Code without a reasoner would refuse "
              + causes.size()
              + " of the first "
              + tried
              + " cases as queries. "
              + causes.get(0),
          "Answer queries with casewright serve.");
    }
  }

  private static RuleTest whole(RuleTest test, CaseBase stated) {
    Description base =
        test.source().map(id -> stated.problem(stated.ids().indexOf(id))).orElse(Description.EMPTY);
    return new RuleTest(
        test.name(), test.source(), base.with(test.target()), test.demands(), test.expected());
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
}
