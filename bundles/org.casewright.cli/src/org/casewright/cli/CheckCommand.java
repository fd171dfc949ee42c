package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.CheckResult;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;

/** Validates files, analyses their rules and runs their tests. */
final class CheckCommand extends Command {
  private final Supplier<List<Path>> files =
      syntax.files("FILE", "The .cw files. Those of one domain are checked together.");
  private final Supplier<Boolean> evidence =
      syntax.flag(
          "--evidence", "Measures each rule on the cases, and names pairs for and against it.");
  private final Supplier<Boolean> gaps =
      syntax.flag("--gaps", "Lists frequent differences between neighbours that no rule handles.");
  private final Supplier<Optional<Path>> junit =
      syntax.path("--junit", "FILE", "Writes the results of the tests as JUnit XML.");
  private final Supplier<Boolean> all =
      syntax.flag("--all", "Lists every note, where many of one kind would be summed up.");
  private final Supplier<Boolean> strict = syntax.flag("--strict", "Fails on warnings too.");
  private final Supplier<Format> format = syntax.format();

  CheckCommand() {
    super(
        "check",
        "Validates .cw files, analyses their rules and runs their tests.",
        "check rules.cw --evidence --junit tests.xml");
  }

  @Override
  int run(Console console) throws IOException {
    List<Diagnostic> faults = new ArrayList<>();
    List<Domain> domains = open(faults, console.progress());
    List<Path> inputs = new ArrayList<>(files.get());
    domains.forEach(domain -> inputs.addAll(domain.inputs()));
    junit.get().ifPresent(file -> JUnitReport.KIND.admit(file, inputs));
    Set<Finding> findings = new LinkedHashSet<>();
    faults.forEach(fault -> findings.add(Finding.of(fault)));
    FindingPrinter printer = new FindingPrinter(console, format.get());
    JUnitReport report = new JUnitReport(faults);
    List<String> summaries = new ArrayList<>();
    printer.print(findings, Optional.empty(), List.of());
    for (Domain domain : domains) {
      CheckResult result =
          new Checker()
              .check(
                  domain,
                  new CheckOptions(true, true, evidence.get(), gaps.get(), all.get()),
                  console.progress());
      List<Finding> fresh =
          Stream.concat(domain.diagnostics().stream().map(Finding::of), result.findings().stream())
              .filter(findings::add)
              .toList();
      printer.print(fresh, Optional.of(domain.vocabulary()), result.evidence());
      report.add(domain, result.tests());
      summaries.add(
          domain.name()
              + ": "
              + Numbers.count(domain.cases().size(), "case")
              + ", "
              + Numbers.count(domain.knowledge().rules().size(), "rule")
              + "."
              + (result.tests().results().isEmpty() ? "" : " " + result.tests().summary()));
    }
    junit.get().ifPresent(report::write);
    console.flush();
    summaries.forEach(console::tell);
    console.tell(
        Stream.of(Severity.values())
            .map(severity -> Numbers.count(count(findings, severity), severity.word()))
            .collect(Collectors.joining(", ", "", ".")));
    return count(findings, Severity.ERROR) > 0
            || strict.get() && count(findings, Severity.WARNING) > 0
        ? FAULT
        : SUCCESS;
  }

  /** One domain for each name. A file that cannot stand alone is taken for a part of the others. */
  private List<Domain> open(List<Diagnostic> faults, Progress progress) {
    List<Path> paths = files.get().stream().distinct().toList();
    Map<String, List<Domain>> byName = new LinkedHashMap<>();
    for (Path file : paths) {
      tryOpen(List.of(file), faults, progress)
          .ifPresent(
              domain ->
                  byName.computeIfAbsent(domain.name(), name -> new ArrayList<>()).add(domain));
    }
    Optional<Domain> whole =
        faults.isEmpty() || paths.size() == 1
            ? Optional.empty()
            : tryOpen(paths, new ArrayList<>(), progress);
    if (whole.isPresent()) {
      faults.clear();
      return List.of(whole.get());
    }
    List<Domain> domains = new ArrayList<>();
    for (List<Domain> parts : byName.values()) {
      // Two versions of one domain cannot be joined, but each is sound by itself.
      Optional<Domain> joined =
          parts.size() == 1
              ? Optional.empty()
              : tryOpen(
                  parts.stream().map(part -> part.source().file()).toList(),
                  new ArrayList<>(),
                  progress);
      domains.addAll(joined.map(List::of).orElse(parts));
    }
    return domains;
  }

  private static Optional<Domain> tryOpen(
      List<Path> paths, List<Diagnostic> faults, Progress progress) {
    try {
      return Optional.of(Domains.openToCheck(paths, progress));
    } catch (InputException fault) {
      faults.addAll(fault.diagnostics());
      return Optional.empty();
    }
  }

  private static long count(Set<Finding> findings, Severity severity) {
    return findings.stream().filter(finding -> finding.diagnostic().severity() == severity).count();
  }
}
