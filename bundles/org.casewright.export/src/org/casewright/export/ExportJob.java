package org.casewright.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.vocabulary.Partition;

/** One export as its {@link Generator} sees it. A domain's rules are only to be had checked. */
public final class ExportJob {
  private static final CheckOptions RULES_AND_TESTS =
      new CheckOptions(true, false, false, false, false);

  private final Domain domain;
  private final ExportOptions options;
  private final Function<ExportJob, PreparedKnowledge> preparation;
  private final Progress progress;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private final Map<String, List<String>> remarks = new HashMap<>();

  /**
   * @param preparation learns what diagnosing needs
   */
  public ExportJob(
      Domain domain,
      ExportOptions options,
      Function<ExportJob, PreparedKnowledge> preparation,
      Progress progress) {
    this.preparation = preparation;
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

  /** Checks and lowers the domain for a target that answers queries, but cannot diagnose. */
  public LoweredDomain lowerToSolve() {
    refuseDiagnosis();
    return lower(true);
  }

  /** Whether the domain shows a sign that its code is to diagnose. */
  public static boolean asksForDiagnosis(Domain domain) {
    return domain.isForDiagnosis()
        || declaresDiagnosis(domain) && Solutions.canHoldDiagnoses(domain.vocabulary());
  }

  /** What {@code diagnose} learns; nothing for a domain that shows no sign of it. */
  public Optional<PreparedKnowledge> prepareDiagnosis() {
    boolean isWanted = asksForDiagnosis(domain);
    if (!isWanted && options.setsDiagnosis()) {
      throw new InputException(
          "unusable-option",
          Place.of(domain.source().file()),
          "The options of diagnose do not apply, because this domain's code only solves.",
          "Leave them out. The code's withThreshold sets the threshold for solving.");
    }
    if (!isWanted) {
      return Optional.empty();
    }
    try {
      return Optional.of(preparation.apply(this));
    } catch (InputException refusal) {
      if (options.setsDiagnosis() || !domain.knowledge().partitions().isEmpty()) {
        throw refusal;
      }
      note("not-diagnosis", "The code cannot diagnose. " + refusal.diagnostics().get(0).message());
      return Optional.empty();
    }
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

  private void refuseDiagnosis() {
    if (!domain.isForDiagnosis()) {
      return;
    }
    String difference = "this target cannot diagnose. It would answer as solve does";
    String remedy = "For the answers of diagnose, export to java, or call \"casewright serve\".";
    List<Partition> partitions = domain.knowledge().partitions();
    if (declaresDiagnosis(domain)) {
      String sign = partitions.isEmpty() ? "normal and abnormal values" : "partitions";
      throw new InputException(
          "cannot-export",
          partitions.isEmpty()
              ? Place.of(domain.source().file())
              : domain.knowledge().placeOf("partition", partitions.get(0).name()),
          "The " + sign + " are for diagnosis, but " + difference + ", and miss diagnoses.",
          remedy
              + " If the answers of solve will do, export a copy without partitions and without"
              + " normal and abnormal values.");
    }
    report(
        Diagnostic.warning(
            "not-diagnosis",
            Place.of(domain.source().file()),
            "A case can have several solutions, but " + difference + ".",
            remedy));
  }

  private static boolean declaresDiagnosis(Domain domain) {
    return !domain.knowledge().partitions().isEmpty()
        || domain.vocabulary().attributes().stream()
            .anyMatch(one -> !one.abnormalities().isEmpty());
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
    if (domain.knowledge().rules().isEmpty()
        && !(options.target().hasPackage() && domain.isForDiagnosis())) {
      note("no-rules", "There are no rules to export; casewright learn finds some.");
    }
    LoweredDomain lowered = Lowering.of(domain, answersQueries, progress);
    progress.begin("Generating", 0);
    return lowered;
  }
}
