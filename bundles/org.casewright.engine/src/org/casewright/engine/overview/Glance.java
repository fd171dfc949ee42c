package org.casewright.engine.overview;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.checking.CheckResult;
import org.casewright.checking.audit.Suspicion;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.engine.consult.AuditReport;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.evaluate.KeptEvaluation;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;

/**
 * One side of a domain, in a figure and a few sentences.
 *
 * @param needsCare whether something about it is wrong
 */
public record Glance(String headline, List<String> details, boolean needsCare) {
  private static final int DIGITS = 3;

  public static Glance ofCases(Domain domain) {
    List<String> details = new ArrayList<>();
    List<String> solution =
        domain.vocabulary().attributes(Side.SOLUTION).stream().map(Attribute::name).toList();
    details.add(
        "A problem has "
            + Numbers.count(domain.vocabulary().attributes(Side.PROBLEM).size(), "attribute")
            + (solution.isEmpty()
                ? ", and nothing is its solution."
                : ", and its solution is " + Spelling.list(solution) + "."));
    if (!domain.origins().isEmpty()) {
      details.add(
          domain.origins().stream()
              .map(origin -> origin.file().getFileName().toString())
              .collect(Collectors.joining(", ", "From ", ".")));
    }
    int unsolved = domain.cases().size() - domain.cases().solved().size();
    if (unsolved > 0) {
      details.add(Numbers.count(unsolved, "case has", "cases have") + " no solution.");
    }
    return new Glance(Numbers.count(domain.cases().size(), "case"), details, solution.isEmpty());
  }

  public static Glance ofAudit(AuditReport audit) {
    List<Suspicion> findings = audit.findings();
    long grave = findings.stream().filter(Suspicion::isGrave).count();
    if (findings.isEmpty()) {
      return new Glance(
          "No findings",
          List.of(
              "No duplicate, contradiction, outlier, rare spelling or doubtful solution is left."),
          false);
    }
    List<String> details = new ArrayList<>();
    findings.stream()
        .collect(Collectors.groupingBy(Suspicion::fault, TreeMap::new, Collectors.counting()))
        .forEach(
            (fault, count) -> details.add(Numbers.count(count, fault.code().replace('-', ' '))));
    if (grave > 0) {
      details.add(
          "Of these, "
              + Numbers.count(grave, "is", "are")
              + " nearly sure, and would bend the rules.");
    }
    return new Glance(Numbers.count(findings.size(), "finding"), details, grave > 0);
  }

  public static Glance ofKnowledge(Domain domain, CheckResult check) {
    Knowledge knowledge = domain.knowledge();
    if (Purpose.suiting(domain) == Purpose.DIAGNOSE) {
      List<String> names = knowledge.partitions().stream().map(Partition::name).toList();
      return new Glance(
          names.isEmpty() ? "No partitions" : Numbers.count(names.size(), "partition"),
          List.of(
              names.isEmpty()
                  ? "Until you set some up, they are learned from the cases."
                  : Spelling.list(names) + "."),
          false);
    }
    List<Rule> rules = knowledge.rules();
    List<Finding> flaws = flaws(check);
    long learned = rules.stream().filter(Rule::learned).count();
    List<String> details = new ArrayList<>();
    details.add(
        rules.isEmpty()
            ? "Solutions are reused as they are."
            : rules.size() - learned + " written or accepted, " + learned + " learned.");
    if (!check.tests().results().isEmpty()) {
      details.add(check.tests().summary());
    }
    flaws.stream().findFirst().ifPresent(worst -> details.add(worst.diagnostic().message()));
    return new Glance(
        rules.isEmpty() ? "No rules" : Numbers.count(rules.size(), "rule"),
        details,
        !flaws.isEmpty());
  }

  /** Each case is answered from the others, which is quick, but flatters what was learned. */
  public static Glance ofHeldOut(Domain domain, Progress progress) {
    if (domain.cases().solved().size() < 2) {
      return new Glance("No error yet", List.of("It takes two solved cases to measure it."), false);
    }
    HeldOutAnswers answers = HeldOutAnswers.of(domain, progress);
    List<String> details = new ArrayList<>();
    details.add("The " + answers.measure() + " of " + answers.describe() + ".");
    boolean harms = false;
    if (!answers.rules().isEmpty()) {
      double bare = answers.withRules(List.of(), progress).error();
      harms = bare < answers.error();
      details.add("Without the rules it is " + rounded(bare) + ".");
    }
    details.add("A case drawn at random gives " + rounded(answers.blindError()) + ".");
    if (!answers.rules().isEmpty() || domain.knowledge().retrieval().learned()) {
      details.add("Whatever was drawn from these cases flatters it.");
    }
    return new Glance("Error " + rounded(answers.error()), details, harms);
  }

  /** For diagnosis, whose error takes too long to measure unasked. */
  public static Glance ofEvaluation(Optional<KeptEvaluation> latest, boolean isCurrent) {
    return latest
        .map(
            run ->
                new Glance(
                    run.result(),
                    List.of(
                        "By " + run.title() + ", in " + run.method() + ".",
                        isCurrent ? "" : "The domain has changed since."),
                    false))
        .orElse(new Glance("Not evaluated", List.of("No evaluation is kept yet."), false));
  }

  /** The errors and warnings of a check, the gravest first. */
  static List<Finding> flaws(CheckResult check) {
    return check.findings().stream()
        .filter(finding -> finding.diagnostic().severity() != Severity.NOTE)
        .sorted(Comparator.comparing(finding -> finding.diagnostic().severity()))
        .toList();
  }

  private static String rounded(double error) {
    return Numbers.exact(Numbers.round(error, DIGITS));
  }
}
