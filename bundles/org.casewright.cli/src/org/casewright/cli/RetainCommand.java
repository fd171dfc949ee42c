package org.casewright.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.engine.consult.Retention;
import org.casewright.engine.diagnose.ConfirmedDiagnoses;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.vocabulary.Description;

/** {@code casewright retain}. */
final class RetainCommand extends Command {
  private final CaseOptions cases = new CaseOptions(syntax);
  private final QueryOptions queries = new QueryOptions(syntax);
  private final Supplier<List<String>> only =
      syntax.names(
          "--only", "The queries to retain, by name or by number from 1. All if left out.");
  private final Supplier<List<String>> diagnoses =
      syntax.names("--as", "The confirmed diagnoses of one query, in place of those in its file.");
  private final Supplier<Boolean> healthy =
      syntax.flag(
          "--healthy", "Retains queries without a diagnosis as healthy, and does not skip them.");
  private final Supplier<Boolean> newDiagnoses =
      syntax.flag("--new-diagnoses", "Accepts diagnoses that no case has yet.");

  RetainCommand() {
    super(
        "retain",
        "Adds queries with their confirmed diagnoses to the cases.",
        "retain plants.cw --queries today.csv --only 2 --as RootRot,Whitefly");
  }

  @Override
  int run(Console console) {
    return EditLock.call(cases.source().file(), console.progress(), () -> retain(console));
  }

  private int retain(Console console) {
    Domain domain = cases.open(console);
    List<Case> chosen = chosen(queries.read(domain, console).cases());
    if (!diagnoses.get().isEmpty() && chosen.size() > 1) {
      throw new UsageException(
          "--as confirms one query, and there are " + chosen.size() + ". Choose it with --only.");
    }
    ConfirmedDiagnoses solutions = new ConfirmedDiagnoses(domain);
    Retention retention = new Retention(domain);
    List<Case> confirmed = new ArrayList<>();
    int unconfirmed = 0;
    for (Case query : chosen) {
      List<String> stated = diagnoses.get().isEmpty() ? solutions.statedBy(query) : diagnoses.get();
      if (stated.isEmpty() && !healthy.get()) {
        unconfirmed++;
        console.tell(
            "Skipped "
                + query.id()
                + ", which states no diagnosis. Confirm it with --as or --healthy.");
      } else {
        Description values = solutions.valuesOf(query, stated, newDiagnoses.get());
        retention
            .duplicateOf(values)
            .ifPresentOrElse(
                id ->
                    console.tell(
                        "Skipped " + query.id() + ", which is the same as case " + id + "."),
                () ->
                    confirmed.add(
                        retention.confirm(
                            retention.freeName(query.id()), values, console.progress())));
      }
    }
    if (!confirmed.isEmpty()) {
      DomainFiles.retain(domain, retention, confirmed);
    }
    for (Case one : confirmed) {
      console.tell(
          "Retained query "
              + one.id()
              + " in "
              + domain.source().file()
              + " with "
              + DiagnosisText.diagnoses(solutions.statedBy(one))
              + ".");
    }
    return unconfirmed == chosen.size() ? FAULT : SUCCESS;
  }

  private List<Case> chosen(List<Case> all) {
    List<String> ids = all.stream().map(Case::id).toList();
    List<Case> chosen = new ArrayList<>();
    for (String name : only.get()) {
      int index =
          ids.contains(name) || !name.matches("\\d{1,9}")
              ? ids.indexOf(name)
              : Integer.parseInt(name) - 1;
      if (index < 0 || index >= all.size()) {
        throw new UsageException(
            "There is no query \"" + name + "\". " + Spelling.suggest(name, ids));
      }
      chosen.add(all.get(index));
    }
    return chosen.isEmpty() ? all : chosen;
  }
}
