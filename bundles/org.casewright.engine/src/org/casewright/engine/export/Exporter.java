package org.casewright.engine.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.domain.ontology.OntologyExport;
import org.casewright.export.ExportOptions;
import org.casewright.export.GeneratedFile;
import org.casewright.export.LoweredDomain;
import org.casewright.export.SourceText;
import org.casewright.export.Target;
import org.casewright.export.documents.JsonRules;
import org.casewright.export.documents.RuleBook;
import org.casewright.export.folder.ExportPlan;
import org.casewright.export.jvm.DroolsProject;
import org.casewright.export.jvm.JavaLibrary;
import org.casewright.export.jvm.JavaNames;
import org.casewright.export.jvm.JcolibriProject;
import org.casewright.export.jvm.MycbrExport;
import org.casewright.export.lowering.Lowering;
import org.casewright.export.python.PythonPackage;
import org.casewright.rules.analysis.Finding;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;

/** Checks a domain and generates a target's files for it. */
public final class Exporter {
  private static final CheckOptions RULES_AND_TESTS =
      new CheckOptions(true, false, false, false, false);

  private Exporter() {}

  public static String defaultPackage(Domain domain) {
    return JavaNames.defaultPackage(domain.name());
  }

  /**
   * @throws InputException if a rule has an error, a test fails, or the target cannot express a
   *     rule
   */
  public static ExportPlan plan(
      Domain domain, ExportOptions options, Path folder, Progress progress) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(
          "not-a-folder",
          Place.of(folder),
          "This is a file, but an export needs a folder.",
          "Name a folder, which need not exist.");
    }
    Target target = options.target();
    String name = SourceText.slug(domain.name());
    List<Diagnostic> diagnostics = new ArrayList<>();
    List<GeneratedFile> files =
        target == Target.OWL
            ? List.of(ontology(domain, name + ".owl", progress))
            : generate(domain, options, diagnostics, progress);
    if (domain.knowledge().rules().isEmpty() != (target == Target.OWL)) {
      diagnostics.add(
          Diagnostic.note(
              "no-rules",
              Place.of(domain.source().file()),
              target == Target.OWL
                  ? "An ontology holds the concepts and cases, but no rules."
                  : "There are no rules to export; casewright learn finds some."));
    }
    String nextStep =
        switch (target) {
          case CBRKIT -> "Run its example with \"python3 example.py\" in that folder.";
          case MYCBR -> "Open " + name + ".prj in myCBR; README.md tells how to run the example.";
          case JSON -> "The rules are in rules.json, and rules.schema.json describes them.";
          case HTML -> "Open " + files.get(0).path() + " in a browser.";
          case OWL -> "The ontology is " + files.get(0).path() + ".";
          default -> "Run its example with \"mvn -q compile exec:java\" in that folder.";
        };
    return new ExportPlan(
        folder, domain.inputs(), target.word() + "-" + name, files, diagnostics, nextStep);
  }

  private static List<GeneratedFile> generate(
      Domain domain, ExportOptions options, List<Diagnostic> diagnostics, Progress progress) {
    String packageName = options.packageName().orElseGet(() -> defaultPackage(domain));
    if (options.target().hasPackage() && !JavaNames.isPackage(packageName)) {
      throw new InputException(
          "bad-package",
          Place.NOWHERE,
          "\"" + packageName + "\" cannot be the name of a Java package.",
          "Choose one such as org.example.rules.");
    }
    Map<String, List<String>> remarks = new HashMap<>();
    for (Finding finding : new Checker().check(domain, RULES_AND_TESTS, progress).findings()) {
      if (finding.diagnostic().severity() != Severity.NOTE) {
        diagnostics.add(finding.diagnostic());
        remarks
            .computeIfAbsent(finding.rule(), rule -> new ArrayList<>())
            .add(finding.diagnostic().message());
      }
    }
    if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
      throw new InputException(diagnostics.stream().filter(Diagnostic::isError).toList());
    }
    LoweredDomain lowered = Lowering.of(domain, options.target() != Target.HTML, progress);
    progress.begin("Generating", 0);
    return switch (options.target()) {
      case JAVA -> JavaLibrary.generate(lowered, packageName);
      case JCOLIBRI -> JcolibriProject.generate(lowered, packageName);
      case DROOLS -> DroolsProject.generate(lowered, packageName);
      case CBRKIT -> PythonPackage.generate(lowered);
      case MYCBR -> {
        diagnostics.addAll(MycbrExport.warnings(lowered));
        yield MycbrExport.generate(lowered, packageName, progress);
      }
      case JSON -> JsonRules.generate(lowered);
      default -> RuleBook.generate(lowered, remarks);
    };
  }

  private static GeneratedFile ontology(Domain domain, String name, Progress progress) {
    try {
      Path draft = Files.createTempFile("casewright", ".owl");
      try {
        OntologyExport.write(domain, draft, progress);
        return new GeneratedFile(name, Files.readAllBytes(draft));
      } finally {
        Files.delete(draft);
      }
    } catch (IOException e) {
      throw InputException.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }
}
