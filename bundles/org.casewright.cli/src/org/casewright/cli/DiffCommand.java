package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.print.AttributeText;
import org.casewright.engine.diff.ChangeLimits;
import org.casewright.engine.diff.ChangeLimits.AnswerAllowance;
import org.casewright.engine.diff.DiffJson;
import org.casewright.engine.diff.DiffReport;
import org.casewright.engine.diff.VersionDiff;
import org.casewright.runtime.Diagnostic;

/** Compares two versions of a domain. */
final class DiffCommand extends Command {
  private final Supplier<Path> olderFile = syntax.file("OLD.cw", "The earlier version.");
  private final Supplier<Path> newerFile = syntax.file("NEW.cw", "The later version.");
  private final QueryOptions queries =
      QueryOptions.optional(
          syntax,
          "The problems to answer, with any right solutions. By default the held-out cases.");
  private final Supplier<Optional<AnswerAllowance>> changed =
      syntax.option(
          "--max-changed", "N|P%", "Fails if more answers change.", DiffCommand::allowance);
  private final Supplier<Optional<AnswerAllowance>> worse =
      syntax.option(
          "--max-worse", "N|P%", "Fails if more answers get worse.", DiffCommand::allowance);
  private final Supplier<Optional<Double>> shift =
      syntax.option(
          "--max-shift",
          "P%",
          "Fails if a number moves further from its old answer, or is no longer given.",
          Arguments::share);
  private final Supplier<Optional<Path>> page =
      syntax.path("--report", "FILE.html", "Also writes a report, in one file.");
  private final Supplier<Format> format = syntax.format();

  DiffCommand() {
    super(
        "diff",
        "Tells what changed in meaning between two versions of a domain, and which answers change.",
        "diff released/bread.cw bread.cw --max-worse 2%");
  }

  @Override
  int run(Console console) throws IOException {
    Domain older = CaseOptions.open(CaseSource.of(olderFile.get()), console);
    Domain newer = Domains.open(CaseSource.of(newerFile.get()), console.progress());
    console.report(
        newer.diagnostics().stream().filter(one -> !older.diagnostics().contains(one)).toList());
    page.get()
        .ifPresent(
            file ->
                DiffReport.KIND.admit(
                    file,
                    Stream.of(older.inputs(), newer.inputs(), queries.file().stream().toList())
                        .flatMap(List::stream)
                        .toList()));
    Optional<VersionDiff.SharedQueries> asked =
        queries
            .file()
            .map(file -> queries.read(List.of(older, newer), console))
            .map(both -> new VersionDiff.SharedQueries(both.get(0), both.get(1)));
    VersionDiff diff =
        VersionDiff.of(
            older,
            newer,
            asked,
            attribute -> new AttributeText(attribute).options(),
            console.progress());
    DiffReport report = new DiffReport(diff);
    page.get().ifPresent(file -> AtomicFile.writeString(file, report.toHtml()));
    if (format.get() == Format.TEXT) {
      console.out().write(report.toText());
    } else if (format.get() == Format.CSV) {
      console.print(report.answerTable(Integer.MAX_VALUE), Format.CSV);
    } else {
      for (Map<String, Object> line : DiffJson.lines(diff)) {
        console.printJson(line);
      }
    }
    console.flush();
    List<Diagnostic> passed = new ChangeLimits(changed.get(), worse.get(), shift.get()).check(diff);
    console.report(passed);
    return passed.isEmpty() ? SUCCESS : FAULT;
  }

  private static AnswerAllowance allowance(String text) {
    if (text.endsWith("%")) {
      return new AnswerAllowance(Arguments.share(text), true);
    }
    if (!text.matches("\\d{1,9}")) {
      throw new IllegalArgumentException("Give a number of answers, or a share such as 2%.");
    }
    return new AnswerAllowance(Integer.parseInt(text), false);
  }
}
