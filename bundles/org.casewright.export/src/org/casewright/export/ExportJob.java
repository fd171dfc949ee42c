package org.casewright.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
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

  /** Checks and lowers the domain for a target that answers queries. */
  public LoweredDomain lowerToRun() {
    requireSolving();
    return lower(true);
  }

  /** Checks and lowers the domain for a target that holds all that the ontology entails. */
  public LoweredDomain lowerWithOntology() {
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

  /** Generated code answers as {@code solve} does, which is not how {@code diagnose} answers. */
  private void requireSolving() {
    Knowledge knowledge = domain.knowledge();
    boolean isPartitioned = !knowledge.partitions().isEmpty();
    if (!domain.isForDiagnosis()) {
      return;
    }
    String difference = "generated code cannot diagnose. It would answer as solve does";
    if (isPartitioned
        || domain.vocabulary().attributes().stream()
            .anyMatch(one -> !one.abnormalities().isEmpty())) {
      String sign = isPartitioned ? "partitions" : "normal and abnormal values";
      throw new InputException(
          "cannot-export",
          isPartitioned
              ? knowledge.placeOf("partition", knowledge.partitions().get(0).name())
              : Place.of(domain.source().file()),
          "The " + sign + " are for diagnosis, but " + difference + ", and miss diagnoses.",
          "Call \"casewright diagnose --format jsonl\" from your program. If the answers of solve"
              + " will do, export a copy without partitions and without normal and abnormal values.");
    }
    report(
        Diagnostic.warning(
            "not-diagnosis",
            Place.of(domain.source().file()),
            "A case can have several solutions, but " + difference + ".",
            "For the answers of diagnose, call \"casewright diagnose --format jsonl\"."));
  }

  private LoweredDomain lower(boolean answersQueries) {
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
    LoweredDomain lowered = Lowering.of(domain, answersQueries, progress);
    progress.begin("Generating", 0);
    return lowered;
  }
}
