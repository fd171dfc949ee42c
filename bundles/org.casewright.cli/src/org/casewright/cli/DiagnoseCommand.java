package org.casewright.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.engine.diagnose.Consultant;
import org.casewright.engine.diagnose.DiagnosisResult;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.demands.StatedQuery;

/** {@code casewright diagnose}. */
final class DiagnoseCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax);
  private final QueryOptions queries = new QueryOptions(syntax);
  private final DiagnosisSettings settings = new DiagnosisSettings(syntax);
  private final Supplier<Optional<Integer>> ask =
      syntax.count(
          "--ask", 1, "Also names so many unknown findings that are most worth asking for.");
  private final DemandOptions selection = new DemandOptions(syntax, "faults lacks Pest");
  private final Supplier<Format> format = syntax.format();

  DiagnoseCommand() {
    super(
        "diagnose",
        "Finds all the faults of each query, and explains them by real cases.",
        "diagnose examples/greenhouse/greenhouse.cw --queries examples/greenhouse/queries.csv");
  }

  @Override
  int run(Console console) throws IOException {
    Domain domain = cases.open(console);
    Queries asked = queries.read(domain, console);
    List<StatedQuery> stated = selection.demanding(asked, domain);
    Consultant consultant = Consultant.prepare(domain, settings.options(), console.progress());
    console.report(consultant.diagnostics());
    console.tell(consultant.summary());
    List<DiagnosisResult> results =
        consultant.results(stated, ask.get().orElse(0), selection.listed(), console.progress());
    new DiagnosisOutput(console, consultant, ask.get().isPresent(), selection.listed() > 0)
        .print(asked.cases().stream().map(Case::id).toList(), results, format.get());
    return SUCCESS;
  }
}
