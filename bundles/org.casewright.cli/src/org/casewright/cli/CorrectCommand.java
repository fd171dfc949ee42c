package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.discovery.correct.ProposedCorrection;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.dsl.CorrectedFile;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.print.DomainText;
import org.casewright.engine.correct.CorrectOptions;
import org.casewright.engine.correct.CorrectResult;
import org.casewright.engine.correct.CorrectionReport;
import org.casewright.runtime.InputException;
import org.casewright.runtime.cases.Case;

/** Proposes rules for a wrong answer, and writes the chosen one with a test. */
final class CorrectCommand extends Command {
  private final Supplier<Path> file = syntax.file("FILE.cw", "The domain that answers wrongly.");
  private final QueryOptions queries = new QueryOptions(syntax);
  private final Supplier<Optional<String>> only =
      syntax.option(
          "--only",
          "QUERY",
          "The wrong one of several queries, by name or by number from 1.",
          text -> text);
  private final Supplier<Optional<Integer>> accepted =
      syntax.count("--accept", 1, "Adds this proposal to the file, and the query as a test.");
  private final Supplier<Optional<Double>> tolerance =
      syntax.option(
          "--tolerance",
          "P%",
          "By how much a number may miss the right one (2%).",
          Arguments::share);
  private final Supplier<Format> format = syntax.format();

  CorrectCommand() {
    super(
        "correct",
        "Proposes rules that give one query its right solution, and tells what else they change.",
        "correct bread.cw --queries wrong.csv");
  }

  @Override
  int run(Console console) throws IOException {
    if (!DomainText.isDomainFile(file.get())) {
      throw new UsageException("Give a .cw file. For a table, init drafts one.");
    }
    Domain domain = CaseOptions.open(CaseSource.of(file.get()), console);
    CorrectResult result = CorrectResult.of(domain, options(domain, console), console.progress());
    if (!result.isRight() && result.proposals().isEmpty()) {
      throw new InputException(
          "no-correcting-rule",
          queries.place(),
          "No rule was found that gives this solution and keeps the tests passing.",
          "See with solve --explain whether a source is wrong, or add the query to the cases.");
    }
    CorrectionReport report = new CorrectionReport(result);
    if (format.get() == Format.JSONL) {
      for (Map<String, Object> line : report.json()) {
        console.printJson(line);
      }
    } else if (format.get() == Format.CSV) {
      console.print(report.table(), Format.CSV);
    } else if (!result.isRight() && accepted.get().isEmpty()) {
      console.out().write(report.toText());
    }
    console.flush();
    if (result.isRight()) {
      console.tell(report.summary() + " Nothing was written.");
    } else {
      accepted.get().ifPresent(number -> accept(result, number, console));
    }
    return SUCCESS;
  }

  private CorrectOptions options(Domain domain, Console console) {
    Queries asked = queries.read(domain, console);
    List<Integer> chosen = QueryOptions.chosen(asked.cases(), only.get().stream().toList());
    if (chosen.size() != 1) {
      throw new UsageException(
          "One query is corrected at a time, and there are "
              + chosen.size()
              + ". Choose it with --only.");
    }
    Case query = asked.cases().get(chosen.get(0));
    return new CorrectOptions(
        query.id(),
        asked.stated().get(chosen.get(0)),
        query.values(),
        tolerance.get().orElse(CorrectOptions.USUAL_TOLERANCE));
  }

  private void accept(CorrectResult result, int number, Console console) {
    if (number > result.proposals().size()) {
      throw new UsageException(
          "There is no proposal " + number + ". The last is " + result.proposals().size() + ".");
    }
    ProposedCorrection chosen = result.proposals().get(number - 1);
    DomainFiles.admit(file.get(), result.domain());
    CorrectedFile.add(result.domain(), chosen.rule(), result.test());
    console.tell(
        "Wrote the rule "
            + chosen.rule().name()
            + " and the test "
            + result.test().name()
            + " to "
            + file.get()
            + ". On held-out answers the rule "
            + chosen.gain().describe()
            + ".");
  }
}
