package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.review.CandidateRows;
import org.casewright.engine.review.DeclaredRules;
import org.casewright.engine.review.FilledWorkbook;
import org.casewright.engine.review.IntakeResult;
import org.casewright.engine.review.ReviewSubject;
import org.casewright.engine.review.ReviewWorkbook;
import org.casewright.engine.review.VerdictIntake;
import org.casewright.engine.review.VerdictReport;
import org.casewright.model.Review;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;

/** Writes a workbook for a colleague's review, reads it back, or lists the verdicts. */
final class ReviewCommand extends Command {
  private static final int USUAL_ROWS = 50;

  private final Supplier<Path> file =
      syntax.file("FILE", "A run that mine has saved, or a .cw file whose rules are to be signed.");
  private final Supplier<Optional<Path>> output =
      syntax.path("-o --output", "BOOK.xlsx", "Writes this workbook, to be filled in.");
  private final Supplier<Optional<Integer>> best =
      syntax.count("--best", 1, "Writes so many of a run's undecided rows, the best first (50).");
  private final Supplier<Optional<int[]>> rows =
      syntax.option(
          "--rows",
          "1,4",
          "Writes these rows of a run, as mine numbers them.",
          RunRules::rowNumbers);
  private final Supplier<Optional<Path>> rules =
      syntax.path(
          "--rules",
          "RULES.cw",
          "The file that a run's rules go to, if accept is given one with -o.");
  private final Supplier<Optional<Path>> filled =
      syntax.path("--read", "BOOK.xlsx", "Records the verdicts of this workbook.");
  private final Supplier<Optional<String>> reviewer =
      syntax.option(
          "--reviewer",
          "NAME",
          "Who filled it in, in place of the name that it gives.",
          name -> name);
  private final Supplier<Format> format = syntax.format();

  ReviewCommand() {
    super(
        "review",
        "Writes candidates or rules to a workbook for a colleague, reads it back, or lists the verdicts.",
        "review loaves.fci -o loaves.xlsx");
  }

  @Override
  int run(Console console) throws IOException {
    requireSense();
    output.get().ifPresent(book -> ReviewWorkbook.admit(book, List.of(file.get())));
    Optional<FilledWorkbook> book =
        filled.get().map(path -> FilledWorkbook.read(path, reviewer.get(), console.progress()));
    ReviewSubject subject =
        DomainText.isDomainFile(file.get()) ? openRules(console) : openRun(console);
    if (book.isPresent()) {
      IntakeResult result = VerdictIntake.record(subject, book.get(), console.progress());
      list(subject, console);
      console.report(result.warnings());
      console.tell(result.summary());
    } else if (output.get().isEmpty()) {
      list(subject, console);
    }
    return SUCCESS;
  }

  private void requireSense() {
    boolean chooses = best.get().isPresent() || rows.get().isPresent();
    if (output.get().isPresent() && filled.get().isPresent()) {
      throw new UsageException("Give either -o to write a workbook or --read to read one.");
    }
    if (DomainText.isDomainFile(file.get()) && (chooses || rules.get().isPresent())) {
      throw new UsageException("--best, --rows and --rules apply to a run, not to a .cw file.");
    }
    if (chooses && (output.get().isEmpty() || best.get().isPresent() == rows.get().isPresent())) {
      throw new UsageException("Give either --best or --rows, and only with -o.");
    }
    if (reviewer.get().isPresent() && filled.get().isEmpty()) {
      throw new UsageException("--reviewer goes with --read.");
    }
  }

  private ReviewSubject openRules(Console console) {
    DeclaredRules declared =
        new DeclaredRules(CaseOptions.open(CaseSource.of(file.get()), console));
    output.get().ifPresent(book -> write(declared, declared.all(), book, console));
    return declared;
  }

  private ReviewSubject openRun(Console console) {
    Progress progress = console.progress();
    Review verdicts = Review.open(file.get());
    MiningRun mined = verdicts.run();
    rows.get().ifPresent(given -> RunRules.requireRows(given, mined));
    console.report(mined.staleness());
    Domain cases = CaseOptions.open(mined.source(), console);
    Domain domain =
        RunRules.open(mined, rules.get().orElseGet(() -> RunRules.file(cases, console)), progress);
    if (output.get().isEmpty()) {
      return new CandidateRows(file.get(), GainReview.open(mined.table(), domain, progress));
    }
    CandidateRows candidates =
        new CandidateRows(
            file.get(),
            GainReview.crossFitted(mined.table(), domain, mined.provenance(), progress));
    int[] chosen =
        rows.get().orElseGet(() -> candidates.open(verdicts, best.get().orElse(USUAL_ROWS)));
    write(candidates, chosen, output.get().get(), console);
    return candidates;
  }

  private void write(ReviewSubject subject, int[] chosen, Path book, Console console) {
    ReviewWorkbook.write(subject, chosen, subject.savedVerdicts(), book, console.progress());
    console.tell("Wrote " + Numbers.count(chosen.length, "rule") + " to " + book + " for review.");
  }

  private void list(ReviewSubject subject, Console console) throws IOException {
    console.print(VerdictReport.table(subject, subject.savedVerdicts()), format.get());
    console.flush();
  }
}
