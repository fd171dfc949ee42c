package org.casewright.dsl;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.EditLock;
import org.casewright.core.OutputKind;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.dsl.ast.CaseDecl;
import org.casewright.dsl.ast.PartitionDecl;
import org.casewright.dsl.ast.RuleDecl;
import org.casewright.dsl.edit.Edits;
import org.casewright.dsl.edit.Relearning;
import org.casewright.dsl.edit.Relocation;
import org.casewright.dsl.format.WhitespaceLayout;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.engine.consult.Retention;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Writes to {@code .cw} files, in one step each, keeping the analyst's text and comments. */
@NonNullByDefault
public final class DomainFiles {
  private DomainFiles() {}

  /**
   * The gate for a command that edits a file, or makes it. The file may be one that the domain was
   * read from, because an edit keeps the analyst's text.
   *
   * @throws InputException if it is a table or an ontology by another name, or has a syntax error
   */
  public static void admit(Path file, Domain domain) {
    Domains.requireDomainFile(file);
    new OutputKind("a .cw file", other -> !Parsed.read(other).requireSound().text().isEmpty())
        .admit(
            file,
            domain.inputs().stream().filter(input -> !DomainText.isDomainFile(input)).toList());
  }

  /**
   * Reads, changes and writes a file under its lock.
   *
   * @param change is given an empty text for a file that does not exist
   * @return whether the text has changed
   */
  public static boolean edit(Path file, UnaryOperator<String> change) {
    return EditLock.call(
        file,
        Progress.NONE,
        () -> {
          String before = Files.exists(file) ? Parsed.readText(file) : "";
          String after = change.apply(before);
          if (!after.equals(before)) {
            AtomicFile.writeString(file, after);
          }
          return !after.equals(before);
        });
  }

  /** Writes a new file that stands alone, or replaces only what was learned in an existing one. */
  public static void saveLearned(Domain learned, List<CaseDecision> decisions, Path file) {
    edit(file, text -> withLearned(text, file, learned, decisions));
  }

  /** What {@link #saveLearned} makes of a file's text, for a file that is open in an editor. */
  public static String withLearned(
      String text, Path file, Domain learned, List<CaseDecision> decisions) {
    String edited =
        text.isEmpty()
            ? DomainText.of(learned, file)
            : Relearning.apply(Parsed.of(file, text), learned);
    return decisions.isEmpty() ? edited : appended(edited, file, printed(decisions, learned));
  }

  private static String printed(List<CaseDecision> decisions, Domain domain) {
    return String.join(
        "\n", decisions.stream().map(new Printer(domain.vocabulary())::decision).toList());
  }

  /**
   * Adds printed declarations to the end of a file, which is first made for the domain's cases if
   * it does not exist. A rule or case must not have a name that the file already uses.
   */
  public static void append(Domain domain, Path file, String declarations) {
    edit(
        file,
        text ->
            appended(text.isEmpty() ? DomainText.header(domain, file) : text, file, declarations));
  }

  /** Adds confirmed cases, all or none, to the file that the domain was opened from. */
  public static void retain(Domain domain, Retention retention, List<Case> confirmed) {
    Path file = domain.source().file();
    if (DomainText.isDomainFile(file)) {
      append(domain, file, new Printer(domain.vocabulary()).cases(confirmed));
    } else {
      retention.addToTable(confirmed);
    }
  }

  /**
   * Records decisions about the domain's cases at the end of a file, which is made if need be. The
   * file stays as it was unless it can be opened with them.
   */
  public static void record(
      Domain domain, Path file, List<CaseDecision> decisions, Progress progress) {
    edit(file, text -> withDecisions(text, file, domain, decisions, progress));
  }

  /** What {@link #record} makes of a file's text, for a file that is open in an editor. */
  public static String withDecisions(
      String text, Path file, Domain domain, List<CaseDecision> decisions, Progress progress) {
    String edited =
        appended(
            text.isEmpty() ? DomainText.header(domain, file) : text,
            file,
            printed(decisions, domain));
    Domains.open(file, edited, progress);
    return edited;
  }

  /** What {@link #append} makes of a file's text, for a file that is open in an editor. */
  public static String appended(String text, Path file, String declarations) {
    Parsed before = Parsed.of(file, text).requireSound();
    Set<String> taken = titles(before);
    for (String title : titles(Parsed.of(file, declarations).requireSound())) {
      if (taken.contains(title)) {
        throw new InputException(
            "duplicate-name",
            Place.of(file),
            "The file already has a " + title + ", and is left as it was.",
            "Choose another name.");
      }
    }
    return new Edits(before).appended(text, declarations);
  }

  /** The file's text without these rules, and with paths that hold from another place. */
  public static String copyWithout(Path file, Set<String> ruleNames, Path location) {
    Parsed parsed = Parsed.read(file).requireSound();
    return Replacement.apply(
        parsed.text(),
        Stream.concat(
                deletions(parsed, ruleNames).stream(), Relocation.paths(parsed, location).stream())
            .toList());
  }

  /** Whether the file stands as the formatter lays it out. */
  public static boolean isFormatted(Path file) {
    Domains.requireDomainFile(file);
    String text = Parsed.readText(file);
    return formatted(text, file).equals(text);
  }

  /** Lays the file out, and tells whether that has changed it. */
  public static boolean format(Path file) {
    Domains.requireDomainFile(file);
    String seen = Parsed.readText(file);
    String laidOut = formatted(seen, file);
    // The file may change before it is locked.
    return !laidOut.equals(seen)
        && edit(file, text -> text.equals(seen) ? laidOut : formatted(text, file));
  }

  private static String formatted(String text, Path file) {
    return WhitespaceLayout.formatted(Parsed.of(file, text).requireSound());
  }

  private static List<Replacement> deletions(Parsed file, Set<String> ruleNames) {
    return file.declarations(RuleDecl.class).stream()
        .filter(rule -> ruleNames.contains(Report.text(rule.getTitle())))
        .map(new Edits(file)::delete)
        .toList();
  }

  private static Set<String> titles(Parsed file) {
    Set<String> titles = new HashSet<>();
    file.declarations(RuleDecl.class)
        .forEach(rule -> titles.add("rule " + Quoting.quote(Report.text(rule.getTitle()))));
    file.declarations(CaseDecl.class)
        .forEach(one -> titles.add("case " + Quoting.quote(Report.text(one.getTitle()))));
    file.declarations(PartitionDecl.class)
        .forEach(one -> titles.add("partition " + Quoting.quote(Report.text(one.getTitle()))));
    return titles;
  }
}
