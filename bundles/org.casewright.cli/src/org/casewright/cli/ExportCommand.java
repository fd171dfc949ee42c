package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.export.folder.ExportPlan;
import org.casewright.export.folder.PlannedFile;
import org.casewright.runtime.Numbers;
import picocli.CommandLine.Model.PositionalParamSpec;

/** Generates code or documents from a domain. */
final class ExportCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax, "A .cw file, a table or an OWL file.");
  private final PositionalParamSpec more =
      PositionalParamSpec.builder()
          .paramLabel("FILE")
          .arity("0..*")
          .index("1..*")
          .type(String[].class)
          .description("Further .cw files of the same domain.")
          .build();
  private final Supplier<Optional<Target>> target =
      syntax.optionalChoice("--to", Target.values(), "What to generate; required.");
  private final Supplier<Path> folder =
      syntax.requiredPath("-o --output", "DIR", "The folder to write to.");
  private final Supplier<Optional<String>> packageName =
      syntax.option("--package", "NAME", "The package of generated Java code.", name -> name);
  private final Supplier<Boolean> force =
      syntax.flag("--force", "Also replaces or deletes generated files that were edited.");
  private final Supplier<Boolean> dryRun =
      syntax.flag("--dry-run", "Lists what would happen to each file, and writes nothing.");

  private final DiagnosisSettings diagnosis = new DiagnosisSettings(syntax);

  ExportCommand() {
    super(
        "export",
        "Generates code that runs the rules in another system, or a document of them.",
        "export examples/bread/bread.cw --to java -o bread-rules");
    syntax.spec().addPositional(more);
  }

  @Override
  int run(Console console) throws IOException {
    Target chosen =
        target
            .get()
            .orElseThrow(
                () ->
                    new UsageException(
                        "--to is missing. Choose from: "
                            + Stream.of(Target.values())
                                .map(Target::word)
                                .collect(Collectors.joining(", "))
                            + "."));
    if (packageName.get().isPresent() && !chosen.hasPackage()) {
      throw new UsageException("--package does not apply to " + chosen.word() + ".");
    }
    ExportOptions options = new ExportOptions(chosen, packageName.get(), diagnosis.options());
    if (options.setsDiagnosis() && !chosen.hasPackage()) {
      throw new UsageException("The options of diagnose do not apply to " + chosen.word() + ".");
    }
    Domain domain = open(console);
    ExportPlan plan = Exporter.plan(domain, options, folder.get(), console.progress());
    console.report(plan.diagnostics());
    if (dryRun.get()) {
      for (PlannedFile file : plan.files()) {
        console.println(file.path() + ": " + file.status().word());
      }
      return SUCCESS;
    }
    plan.write(force.get(), console.progress());
    for (PlannedFile file : plan.files()) {
      if (file.status() == PlannedFile.Status.STALE) {
        console.tell("Removed " + file.path() + ", which is no longer generated.");
      } else if (file.status().isKept() && !force.get()) {
        console.tell(
            "Kept your edits to " + file.path() + "; --force restores the generated file.");
      }
    }
    int count = chosen == Target.OWL ? domain.cases().size() : domain.knowledge().rules().size();
    console.tell(
        "Exported "
            + Numbers.count(count, chosen == Target.OWL ? "case" : "rule")
            + " to "
            + folder.get()
            + ". "
            + plan.nextStep());
    return SUCCESS;
  }

  private Domain open(Console console) {
    String[] others = more.getValue();
    if (others == null) {
      return cases.open(console);
    }
    List<Path> files =
        Stream.concat(Stream.of(cases.source().file()), Stream.of(others).map(Path::of)).toList();
    Domain domain = Domains.openAll(files, console.progress());
    console.report(domain.diagnostics());
    return domain;
  }
}
