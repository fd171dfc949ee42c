package org.casewright.checking;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.diagnose.DiagnosisTests;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.domain.solve.Solving;
import org.casewright.rules.RuleTest;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.firing.Lineage;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.ExpectedSolution;
import org.casewright.runtime.vocabulary.Description;

/**
 * How a domain's tests went.
 *
 * @param untested the names of the rules that took effect in no test; none if there are no tests
 */
public record TestRun(List<TestResult> results, int rules, List<String> untested) {
  public static final TestRun NONE = new TestRun(List.of(), 0, List.of());

  /**
   * @param failure what went wrong, as sentences; empty if the test passed
   * @param applied the names of the rules that took effect
   */
  public record TestResult(
      RuleTest test, Description solution, List<String> applied, String failure) {
    public boolean passed() {
      return failure.isEmpty();
    }
  }

  public static TestRun of(Domain domain, Progress progress) {
    List<RuleTest> tests = domain.knowledge().tests();
    if (tests.isEmpty()) {
      return NONE;
    }
    Solving solving = new Solving(domain, true);
    DiagnosisTests diagnosing = new DiagnosisTests(domain);
    progress.begin("Running tests", tests.size());
    List<TestResult> results = new ArrayList<>();
    for (RuleTest test : tests) {
      progress.checkCancelled();
      results.add(run(test, solving, diagnosing, progress.silent()));
      progress.advance(1);
    }
    List<Rule> rules = domain.knowledge().rules();
    Set<String> applied =
        results.stream()
            .flatMap(result -> result.applied().stream())
            .collect(Collectors.toCollection(HashSet::new));
    Lineage lineage = new Lineage(rules);
    for (int position = 0; position < rules.size(); position++) {
      if (applied.contains(rules.get(position).name())) {
        lineage.stepsOf(position).stream().forEach(step -> applied.add(rules.get(step).name()));
      }
    }
    return new TestRun(
        results,
        rules.size(),
        rules.stream().map(Rule::name).filter(name -> !applied.contains(name)).toList());
  }

  /** How one test goes that the domain need not have yet. */
  public static TestResult ofOne(Domain domain, RuleTest test, Progress progress) {
    List<RuleTest> all =
        Stream.concat(domain.knowledge().tests().stream(), Stream.of(test)).toList();
    // What the tests expect widens the bounds of an answer.
    Solving solving = new Solving(domain.with(domain.knowledge().withTests(all, Map.of())), true);
    return run(test, solving, new DiagnosisTests(domain), progress);
  }

  public long failures() {
    return results.stream().filter(result -> !result.passed()).count();
  }

  /** {@code 3 of 4 tests passed, exercising 5 of 7 rules.} */
  public String summary() {
    return (results.size() - failures())
        + " of "
        + Numbers.count(results.size(), "test")
        + " passed, exercising "
        + (rules - untested.size())
        + " of "
        + Numbers.count(rules, "rule")
        + ".";
  }

  public List<Finding> findings(Domain domain) {
    List<Finding> findings = new ArrayList<>();
    for (TestResult result : results) {
      if (!result.passed()) {
        findings.add(
            Finding.of(
                Diagnostic.error(
                    "test-failed",
                    domain.knowledge().placeOf("test", result.test().name()),
                    "The test \"" + result.test().name() + "\" fails. " + result.failure(),
                    "")));
      }
    }
    if (!untested.isEmpty()) {
      findings.add(
          new Finding(
              Diagnostic.note(
                  "untested-rules",
                  domain.knowledge().placeOf("rule", untested.get(0)),
                  "No test exercises " + Spelling.list(untested) + "."),
              untested.get(0),
              untested.subList(1, untested.size()),
              Optional.empty(),
              List.of()));
    }
    return findings;
  }

  private static TestResult run(
      RuleTest test, Solving solving, DiagnosisTests diagnosing, Progress progress) {
    try {
      StatedQuery query =
          new StatedQuery(
              test.target(),
              Queries.demandReader(solving.domain()).read(test.demands(), Place.NOWHERE));
      if (test.diagnoses()) {
        Description found = diagnosing.solutionOf(query, progress);
        List<String> faults =
            ExpectedSolution.faults(test.expected(), found, solving.domain().vocabulary());
        return new TestResult(test, found, List.of(), String.join(" ", faults));
      }
      Answer answer =
          test.source().isPresent()
              ? adapt(test, solving, progress)
              : solving.solve(query, progress);
      List<String> applied = answer.rules().stream().map(Rule::name).toList();
      List<String> faults =
          new ArrayList<>(
              ExpectedSolution.faults(
                  test.expected(), answer.solution(), solving.domain().vocabulary()));
      if (!faults.isEmpty() && !answer.unmet().isEmpty()) {
        faults.add(Qualifier.unmet(answer));
      } else if (!faults.isEmpty()) {
        faults.add(
            applied.isEmpty() ? "No rule applied." : "Applied: " + Spelling.list(applied) + ".");
      }
      return new TestResult(test, answer.solution(), applied, String.join(" ", faults));
    } catch (InputException fault) {
      return new TestResult(test, Description.EMPTY, List.of(), fault.diagnostics().get(0).text());
    }
  }

  private static Answer adapt(RuleTest test, Solving solving, Progress progress) {
    CaseBase stated = solving.domain().stated();
    String id = test.source().get();
    int row = stated.ids().indexOf(id);
    if (row < 0) {
      throw new InputException(
          "unknown-case",
          Place.NOWHERE,
          "There is no case \"" + id + "\".",
          Spelling.suggest(id, stated.ids()));
    }
    // What the source only entails, such as being elderly, need not hold of the target.
    return solving.adapt(row, stated.problem(row).with(test.target()), progress);
  }
}
