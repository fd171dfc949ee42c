package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.core.ContentHash;
import org.casewright.core.EditLock;
import org.casewright.core.FilePaths;
import org.casewright.discovery.accept.Acceptance;
import org.casewright.discovery.accept.Acceptance.AcceptedRow;
import org.casewright.discovery.accept.AcceptanceReport;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Standing;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.edit.RuleEdits;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.review.CandidateRows;
import org.casewright.model.Review;
import org.casewright.model.RuleLocation;
import org.casewright.model.RunFile;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;

/** Adds the rules of a run's rows to a file, and records the verdicts. */
final class AcceptCommand extends Command {
  private final Supplier<Path> run = syntax.file("RUN.fci", "A run that mine has saved.");
  private final Supplier<Optional<Integer>> best =
      syntax.count(
          "--best",
          0,
          "Accepts up to so many rows, each the best in its turn. Skips rejected rows, and stops when none surely gains.");
  private final Supplier<Optional<int[]>> rows =
      syntax.option(
          "--rows",
          "1,4",
          "Accepts these rows, as mine numbers them, whatever they gain.",
          RunRules::rowNumbers);
  private final Supplier<Boolean> reviewed =
      syntax.flag(
          "--reviewed", "Accepts the rows that a review has accepted, and that are not yet rules.");
  private final Supplier<Optional<Path>> output =
      syntax.path(
          "-o --output",
          "RULES.cw",
          "The file to add the rules to; by default the mined .cw file, or the table's namesake.");
  private final Supplier<Format> format = syntax.format();

  AcceptCommand() {
    super(
        "accept",
        "Accepts rows of a mining run as rules, and tells what they do to the answers.",
        "accept loaves.fci --best 10 -o loaves.cw");
  }

  @Override
  int run(Console console) throws IOException {
    if (Stream.of(best.get().isPresent(), rows.get().isPresent(), reviewed.get())
            .filter(given -> given)
            .count()
        != 1) {
      throw new UsageException(
          "Give either --best N or --rows with the numbers of rows, or else --reviewed.");
    }
    if (output.get().filter(file -> !DomainText.isDomainFile(file)).isPresent()) {
      throw new UsageException(
          "The output's name must end in .cw, unlike \"" + output.get().get() + "\".");
    }
    Review verdicts = Review.open(run.get());
    MiningRun mined = verdicts.run();
    rows.get().ifPresent(given -> RunRules.requireRows(given, mined));
    console.report(mined.staleness());
    Domain cases = CaseOptions.open(mined.source(), console);
    Path file = output.get().orElseGet(() -> RunRules.file(cases, console));
    DomainFiles.admit(file, cases);
    // Gains depend on the rules in the file, so nobody else may add any meanwhile.
    AcceptResult accepted =
        EditLock.call(file, console.progress(), () -> accept(verdicts, file, console));
    if (format.get() != Format.TEXT || !accepted.acceptance().rows().isEmpty()) {
      console.print(AcceptanceReport.table(accepted.acceptance()), format.get());
      console.flush();
    }
    console.tell(
        AcceptanceReport.summary(accepted.before(), accepted.acceptance())
            + (accepted.written() ? " Wrote " + file + "." : ""));
    return SUCCESS;
  }

  private record AcceptResult(GainReview before, Acceptance acceptance, boolean written) {}

  private AcceptResult accept(Review verdicts, Path file, Console console) {
    Progress progress = console.progress();
    MiningRun mined = verdicts.run();
    Domain domain = RunRules.open(mined, file, progress);
    GainReview review = GainReview.crossFitted(mined.table(), domain, mined.provenance(), progress);
    BitSet rejected = verdicts.rejected();
    Acceptance acceptance =
        best.get().isPresent()
            ? review.acceptBest(best.get().get(), row -> !rejected.get(row), progress)
            : review.accept(
                rows.get().orElseGet(() -> accepted(verdicts, review, console)), progress);
    acceptance.rows().forEach(row -> check(row, rejected, console));
    RuleEdits edits = new RuleEdits(domain, file, mined.settings().cuts());
    // Rules that are present go along, so that the file tells their names.
    List<Rule> rules = acceptance.rows().stream().map(row -> row.rule().orElseThrow()).toList();
    List<String> names = new ArrayList<>();
    Optional<String> before = ContentHash.of(file);
    boolean written =
        DomainFiles.edit(
            file,
            text -> {
              RuleEdits.RulesAdded added = edits.add(text, rules);
              names.addAll(added.names());
              return added.text();
            });
    List<Integer> acceptedRows = acceptance.rows().stream().map(AcceptedRow::row).toList();
    verdicts.accept(RuleLocation.byRow(acceptedRows, file, names), "").execute();
    verdicts.saveVerdicts();
    if (written
        && before.isPresent()
        && mined.inputs().stream().anyMatch(input -> FilePaths.isSame(input.path(), file))) {
      ContentHash.of(file).ifPresent(after -> RunFile.followInput(run.get(), before.get(), after));
    }
    return new AcceptResult(review, acceptance, written);
  }

  private int[] accepted(Review verdicts, GainReview review, Console console) {
    return new CandidateRows(run.get(), review)
        .accepted(verdicts, warning -> console.report(List.of(warning)));
  }

  private void check(AcceptedRow row, BitSet rejected, Console console) {
    if (row.rule().isEmpty()) {
      throw new InputException(
          "no-rule",
          Place.of(run.get()),
          "Row "
              + (row.row() + 1)
              + " gives no rule: it changes no solution, rests on unknown values, or shows no trend of a number. Nothing was written.",
          "Leave it out.");
    }
    if (rejected.get(row.row())) {
      console.report(
          List.of(
              Diagnostic.note(
                  "was-rejected",
                  Place.of(run.get()),
                  "Row " + (row.row() + 1) + " had been rejected, and is now accepted.")));
    }
    if (row.rating().standing() == Standing.HARMS) {
      console.report(
          List.of(
              Diagnostic.warning(
                  "harmful-rule",
                  Place.of(run.get()),
                  "Row "
                      + (row.row() + 1)
                      + " makes the answers worse: it "
                      + row.rating().describe()
                      + ".",
                  "Delete the rule " + row.rule().get().name() + " unless you know better.")));
    }
  }
}
