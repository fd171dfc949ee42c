package org.casewright.checking;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Severity;
import org.casewright.runtime.rules.Rule;

/**
 * All that a check says of one rule.
 *
 * @param findings those about it, and those about other rules that involve it, the gravest first
 * @param tests those in which it took effect
 * @param exercised whether it took effect in a test, alone or as a step of a composite
 */
public record RuleStatus(
    RuleEvidence evidence,
    List<Finding> findings,
    List<TestRun.TestResult> tests,
    boolean exercised) {
  /** These findings only repeat the evidence and the tests. */
  private static final Set<String> SHOWN_SEPARATELY = Set.of("evidence", "untested-rules");

  /** Errors, then warnings. A mere note moves no rule. */
  public static final Comparator<RuleStatus> WORST_FIRST =
      Comparator.comparing(status -> status.severity().orElse(Severity.NOTE));

  /** In the order of the rules. The check must have measured their evidence. */
  public static List<RuleStatus> ofAll(CheckResult check) {
    Map<String, List<Finding>> byRule = new HashMap<>();
    check.findings().stream()
        .filter(finding -> !finding.rule().isEmpty() && !SHOWN_SEPARATELY.contains(finding.code()))
        .sorted(Comparator.comparing(finding -> finding.diagnostic().severity()))
        .forEach(
            finding ->
                Stream.concat(Stream.of(finding.rule()), finding.others().stream())
                    .distinct()
                    .forEach(
                        name ->
                            byRule.computeIfAbsent(name, key -> new ArrayList<>()).add(finding)));
    TestRun tests = check.tests();
    return check.evidence().stream()
        .map(
            evidence -> {
              String name = evidence.rule().name();
              return new RuleStatus(
                  evidence,
                  byRule.getOrDefault(name, List.of()),
                  tests.results().stream().filter(test -> test.applied().contains(name)).toList(),
                  !tests.results().isEmpty() && !tests.untested().contains(name));
            })
        .toList();
  }

  public Rule rule() {
    return evidence.rule();
  }

  /** How grave its worst flaw is; empty if it has none. */
  public Optional<Severity> severity() {
    return failsTest()
        ? Optional.of(Severity.ERROR)
        : flaw().map(finding -> finding.diagnostic().severity());
  }

  /** Its worst flaw in a word or two, as in {@code conflict}, or else {@code sound}. */
  public String status() {
    return failsTest()
        ? "test fails"
        : flaw().map(finding -> finding.code().replace('-', ' ')).orElse("sound");
  }

  /**
   * {@code learned}, {@code composed}, {@code accepted} if it came with evidence, or {@code
   * written}.
   */
  public String origin() {
    if (rule().learned()) {
      return "learned";
    }
    if (!rule().steps().isEmpty()) {
      return "composed";
    }
    return rule().evidence().isPresent() ? "accepted" : "written";
  }

  /** As in {@code 2 of 3 pass}. */
  public String testSummary() {
    if (tests.isEmpty()) {
      return exercised ? "as a step" : "untested";
    }
    return tests.stream().filter(TestRun.TestResult::passed).count()
        + " of "
        + tests.size()
        + " pass";
  }

  private boolean failsTest() {
    return !tests.stream().allMatch(TestRun.TestResult::passed);
  }

  /** A conflict is a flaw of both rules, but subsuming another is none. */
  private Optional<Finding> flaw() {
    return findings.stream()
        .filter(
            finding -> finding.rule().equals(rule().name()) || finding.counterexample().isPresent())
        .findFirst();
  }
}
