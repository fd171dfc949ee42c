package org.casewright.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.dsl.DomainFiles;
import org.casewright.engine.consult.GivenValues;
import org.casewright.engine.consult.Retention;
import org.casewright.engine.diagnose.ConfirmedDiagnoses;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.diagnosis.DiagnosisText;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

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
    List<Case> chosen = chosen(queries.read(domain, console).cases());
    if (!solution.get().isEmpty() && chosen.size() > 1) {
      throw new UsageException(
          "--as confirms one query, and there are " + chosen.size() + ". Choose it with --only.");
    }
    Optional<ConfirmedDiagnoses> diagnosing =
        Optional.of(domain)
            .filter(one -> Solutions.canHoldDiagnoses(one.vocabulary()))
            .map(ConfirmedDiagnoses::new);
    Retention retention = new Retention(domain);
    List<Case> confirmed = new ArrayList<>();
    int unconfirmed = 0;
    for (Case query : chosen) {
      Optional<Description> solved =
          diagnosing.isPresent()
              ? withDiagnoses(query, diagnosing.get())
              : withSolution(query, domain);
      if (solved.isEmpty()) {
        unconfirmed++;
        console.tell(
            "Skipped "
                + query.id()
                + (diagnosing.isPresent()
                    ? ", which states no diagnosis. Confirm it with --as or --healthy."
                    : ", which states no solution. Give it with --as."));
      } else {
        Description values = solved.get();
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
              + diagnosing
                  .map(known -> DiagnosisText.diagnoses(known.statedBy(one)))
                  .orElseGet(
                      () ->
                          one.values()
                              .only(Side.SOLUTION, domain.vocabulary())
                              .describe(domain.vocabulary()))
              + ".");
    }
    return unconfirmed == chosen.size() ? FAULT : SUCCESS;
  }

  private Optional<Description> withDiagnoses(Case query, ConfirmedDiagnoses known) {
    List<String> stated = solution.get().isEmpty() ? known.statedBy(query) : solution.get();
    return stated.isEmpty() && !healthy.get()
        ? Optional.empty()
        : Optional.of(known.valuesOf(query, stated, newDiagnoses.get()));
  }

  private Optional<Description> withSolution(Case query, Domain domain) {
    List<String> names =
        domain.vocabulary().attributes(Side.SOLUTION).stream().map(Attribute::name).toList();
    Map<String, String> given =
        Assignments.of(
            "--as",
            solution.get(),
            names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty());
    Description values = query.values();
    for (Map.Entry<String, Optional<Value>> entry : GivenValues.read(domain, given).entrySet()) {
      String name = entry.getKey();
      if (!names.contains(name)) {
        throw new UsageException(
            "\"" + name + "\" is no part of the solution. " + Spelling.suggest(name, names));
      }
      values =
          entry.getValue().isPresent()
              ? values.with(name, entry.getValue().get())
              : values.without(name);
    }
    return Optional.of(values).filter(all -> names.stream().anyMatch(all.values()::containsKey));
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
