package org.casewright.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.export.lowering.Lowering;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;

/** One export as its {@link Generator} sees it. A domain's rules are only to be had checked. */
public final class ExportJob {
  private static final CheckOptions RULES_AND_TESTS =
      new CheckOptions(true, false, false, false, false);

  private final Domain domain;
  private final ExportOptions options;
  private final Progress progress;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Map<String, List<String>> remarks = new HashMap<>();

  public ExportJob(Domain domain, ExportOptions options, Progress progress) {
    this.domain = domain;
    this.options = options;
    this.progress = progress;
  }

  public Domain domain() {
    return domain;
  }

  public ExportOptions options() {
    return options;
  }

  public Progress progress() {
    return progress;
  }

  /** The domain's name as it suits a file. */
  public String slug() {
    return SourceText.slug(domain.name());
  }

  /**
   * Checks and lowers the domain for a target that runs the rules, and so must know all that the
   * ontology entails.
   */
  public LoweredDomain lowerToRun() {
    return lower(true);
  }

  /** Checks and lowers the domain for a target that only shows the rules. */
  public LoweredDomain lowerToRead() {
    return lower(false);
  }

  /** By rule, what the check has warned of. */
  public Map<String, List<String>> remarks() {
    return remarks;
  }

  public void report(Diagnostic diagnostic) {
    diagnostics.add(diagnostic);
  }

  public void note(String code, String message) {
    report(Diagnostic.note(code, Place.of(domain.source().file()), message));
  }

  public List<Diagnostic> diagnostics() {
    return List.copyOf(diagnostics);
  }

  private LoweredDomain lower(boolean exact) {
    for (Finding finding : new Checker().check(domain, RULES_AND_TESTS, progress).findings()) {
      if (finding.diagnostic().severity() != Severity.NOTE) {
        report(finding.diagnostic());
        remarks
            .computeIfAbsent(finding.rule(), rule -> new ArrayList<>())
            .add(finding.diagnostic().message());
      }
    }
    if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
      throw new InputException(diagnostics.stream().filter(Diagnostic::isError).toList());
    }
    if (domain.knowledge().rules().isEmpty()) {
      note("no-rules", "There are no rules to export; casewright learn finds some.");
    }
    LoweredDomain lowered = Lowering.of(domain, exact, progress);
    progress.begin("Generating", 0);
    return lowered;
  }
}
