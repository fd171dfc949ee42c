package org.casewright.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.checking.audit.Suspicion;
import org.casewright.core.EditLock;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.DecisionLog;
import org.casewright.dsl.DomainFiles;
import org.casewright.dsl.Domains;
import org.casewright.dsl.RulesFile;
import org.casewright.engine.consult.AuditReport;
import org.casewright.engine.consult.GivenValues;
import org.casewright.runtime.Numbers;

/** {@code casewright audit}. */
final class AuditCommand extends Command {
  private static final int SHOWN = 20;

  private final CaseOptions cases = new CaseOptions(syntax);
  private final Supplier<Optional<Integer>> most =
      syntax.count(
          "--top",
          1,
          "How many findings to list; unless given, " + SHOWN + " as text and else all.");
  private final Supplier<List<String>> setAside =
      syntax.names("--set-aside", "Leaves these cases out from now on.");
  private final Supplier<List<String>> confirmed =
      syntax.names(
          "--confirm", "Says that these cases are right, so that they are not listed again.");
  private final Supplier<List<String>> corrected =
      syntax.names("--correct", "Gives these cases the values of --to.");
  private final Supplier<List<String>> corrections =
      syntax.repeated(
          "--to", "NAME=VALUE", "A right value, or ? if it is unknown. May be repeated.");
  private final Supplier<Optional<String>> reason =
      syntax.option(
          "--because", "TEXT", "The reason, which is kept with the decision.", text -> text);
  private final Supplier<Format> format = syntax.format();

  AuditCommand() {
    super(
        "audit",
        "Lists suspect cases, the surest first, and records what is to become of them.",
        "audit examples/bread/loaves.csv --solution remedy");
  }

  @Override
  int run(Console console) throws IOException {
    Map<CaseDecision.Action, List<String>> named =
        new HashMap<>(
            Map.of(
                CaseDecision.Action.SET_ASIDE, setAside.get(),
                CaseDecision.Action.CONFIRM, confirmed.get(),
                CaseDecision.Action.CORRECT, corrected.get()));
    named.values().removeIf(List::isEmpty);
    requireWholeDecision(named.size());
    Domain given = cases.open(Optional.empty(), console.progress());
    Path file = RulesFile.of(given, source -> Domains.open(source, console.progress()));
    if (named.isEmpty()) {
      list(AuditReport.of(withDecisions(given, file, console), console.progress()), console);
    } else {
      named.forEach((action, ids) -> EditLock.run(file, () -> decide(action, ids, file, console)));
    }
    return SUCCESS;
  }

  private void requireWholeDecision(int actions) {
    if (actions > 1) {
      throw new UsageException("Give one of --set-aside, --confirm and --correct at a time.");
    }
    if (corrected.get().isEmpty() != corrections.get().isEmpty()) {
      throw new UsageException("--correct and --to go together, as in --correct c17 --to age=52.");
    }
    if (reason.get().filter(text -> !text.isBlank()).isPresent() != (actions == 1)) {
      throw new UsageException(
          "--set-aside, --confirm and --correct need a reason after --because, and nothing else does.");
    }
  }

  /** The decisions about a table's cases stand in the file that is named after it. */
  private Domain withDecisions(Domain given, Path file, Console console) {
    if (file.equals(given.source().file()) || !Files.exists(file)) {
      console.report(given.diagnostics());
      return given;
    }
    console.tell("The decisions and rules of " + file + " apply.");
    return cases.open(Optional.of(file), console);
  }

  private void decide(CaseDecision.Action action, List<String> ids, Path file, Console console) {
    // Another edit may have come before the lock was taken.
    Domain domain = withDecisions(cases.open(Optional.empty(), console.progress()), file, console);
    DomainFiles.admit(file, domain);
    List<CaseDecision> decisions =
        DecisionLog.draft(
            domain,
            action,
            ids,
            GivenValues.read(domain, Assignments.of("--to", corrections.get(), Optional.empty())),
            reason.get().orElseThrow());
    DomainFiles.record(domain, file, decisions, console.progress());
    console.tell(
        "Recorded "
            + Numbers.count(decisions.size(), "decision")
            + " in "
            + file
            + (file.equals(domain.source().file())
                ? "."
                : ". The table is as it was, so give that file to other commands in its place."));
  }

  private void list(AuditReport whole, Console console) throws IOException {
    int limit = most.get().orElse(format.get() == Format.TEXT ? SHOWN : Integer.MAX_VALUE);
    AuditReport shown =
        new AuditReport(whole.domain(), whole.findings().stream().limit(limit).toList());
    if (format.get() == Format.CSV) {
      console.print(shown.table(), Format.CSV);
    } else {
      for (Suspicion finding : shown.findings()) {
        if (format.get() == Format.TEXT) {
          console.println(AuditReport.text(finding));
        } else {
          console.printJson(AuditReport.json(finding));
        }
      }
    }
    console.flush();
    console.tell(
        whole.summary()
            + (whole.findings().size() > limit
                ? " Listed are the first " + limit + "; --top lists more."
                : ""));
    if (format.get() == Format.TEXT && !whole.findings().isEmpty()) {
      console.tell(
          "To decide, add --set-aside CASE, --confirm CASE or --correct CASE --to NAME=VALUE, and --because TEXT.");
    }
  }
}
