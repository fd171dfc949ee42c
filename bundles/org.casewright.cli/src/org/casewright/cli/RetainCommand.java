package org.casewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.engine.consult.AuditReport;
import org.casewright.engine.consult.RetainOptions;
import org.casewright.engine.consult.RetainResult;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/** {@code casewright retain}. */
final class RetainCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax);
  private final QueryOptions queries = new QueryOptions(syntax);
  private final Supplier<List<String>> only =
      syntax.names(
          "--only", "The queries to retain, by name or by number from 1. All if left out.");
  private final Supplier<List<String>> solution =
      syntax.names(
          "--as",
          "The solution of one query, in place of that in its file: diagnoses, a number, or NAME=VALUE for each attribute.");
  private final Supplier<Boolean> healthy =
      syntax.flag(
          "--healthy", "Retains queries without a diagnosis as healthy, and does not skip them.");
  private final Supplier<Boolean> newDiagnoses =
      syntax.flag("--new-diagnoses", "Accepts diagnoses that no case has yet.");

  RetainCommand() {
    super(
        "retain",
        "Adds queries with their confirmed solutions to the cases.",
        "retain plants.cw --queries today.csv --only 2 --as RootRot,Whitefly");
  }

  @Override
  int run(Console console) {
    return EditLock.call(cases.source().file(), console.progress(), () -> retain(console));
  }

  private int retain(Console console) {
    Domain domain = cases.open(console);
    List<Case> all = queries.read(domain, console).cases();
    List<Case> chosen = QueryOptions.chosen(all, only.get()).stream().map(all::get).toList();
    if (!solution.get().isEmpty() && chosen.size() > 1) {
      throw new UsageException(
          "--as confirms one query, and there are " + chosen.size() + ". Choose it with --only.");
    }
    RetainResult result = RetainResult.of(domain, chosen, options(domain), console.progress());
    for (String query : result.unsolved()) {
      console.tell(
          "Skipped "
              + query
              + (RetainResult.namesDiagnoses(domain)
                  ? ", which states no diagnosis. Confirm it with --as or --healthy."
                  : ", which states no solution. Give it with --as."));
    }
    for (Map.Entry<String, String> twin : result.repeated()) {
      console.tell(
          "Skipped " + twin.getKey() + ", which is the same as case " + twin.getValue() + ".");
    }
    if (!result.confirmed().isEmpty()) {
      DomainFiles.retain(domain, result.retention(), result.confirmed());
    }
    Path file = domain.source().file();
    for (Case one : result.confirmed()) {
      console.tell(
          "Retained query " + one.id() + " in " + file + " with " + result.solutionOf(one) + ".");
    }
    result.suspicions().forEach(finding -> console.tell(AuditReport.text(finding)));
    return result.unsolved().size() == chosen.size() ? FAULT : SUCCESS;
  }

  private RetainOptions options(Domain domain) {
    if (RetainResult.namesDiagnoses(domain)) {
      return new RetainOptions(Map.of(), solution.get(), healthy.get(), newDiagnoses.get());
    }
    List<Attribute> parts = domain.vocabulary().attributes(Side.SOLUTION);
    Optional<String> implied =
        parts.size() == 1 ? Optional.of(parts.get(0).name()) : Optional.empty();
    return new RetainOptions(
        Assignments.of("--as", Assignments.rejoined(solution.get()), implied),
        List.of(),
        false,
        false);
  }
}
