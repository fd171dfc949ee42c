package org.casewright.dsl;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.edit.Relearning;
import org.casewright.dsl.edit.SourceUpdate;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.dsl.translate.Openings;
import org.casewright.dsl.translate.Translation;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.options.OptionStyle;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Opens any file of cases. Xtext is loaded only for a {@code .cw} file. Safe for any thread. */
@NonNullByDefault
public final class Domains {
  private Domains() {}

  /**
   * Opens a {@code .cw} file, a table or an ontology of cases.
   *
   * @throws InputException with every error; warnings are in the domain's diagnostics
   */
  public static Domain open(CaseSource source, Progress progress) {
    if (!DomainText.isDomainFile(source.file())) {
      return Opener.open(source, progress);
    }
    FileSet set = read(List.of(source.file()), Parsed::read, progress);
    DeclaredSources origin = new DeclaredSources(set.files(), Optional.empty(), source.reading());
    return requireAgreement(source, tolerant(translate(set, origin, progress)));
  }

  /** Opens a {@code .cw} file as an editor has it, saved or not. */
  public static Domain open(Path file, String text, Progress progress) {
    FileSet set =
        read(
            List.of(file),
            other -> FilePaths.isSame(other, file) ? Parsed.of(other, text) : Parsed.read(other),
            progress);
    return tolerant(translate(set, DeclaredSources.of(set), progress));
  }

  /** Opens several {@code .cw} files as one domain, as if the first imported the others. */
  public static Domain openAll(List<Path> files, Progress progress) {
    return tolerant(openToCheck(files, progress));
  }

  /** As {@link #openAll}, but an error that leaves the domain usable stays an error. */
  public static Domain openToCheck(List<Path> files, Progress progress) {
    FileSet set = read(files, Parsed::read, progress);
    return translate(set, DeclaredSources.of(set), progress);
  }

  /**
   * Opens the cases under the attributes, weights, retrieval and rules of a file. The cases and
   * tests of that file are left out, and the tables that it names need not exist.
   */
  public static Domain open(CaseSource cases, Path rules, Progress progress) {
    return open(cases, rules, Parsed::read, progress);
  }

  /**
   * Opens the cases to learn from them into a file, which need not exist. What the analyst has
   * written there counts, and is read as {@link DomainFiles#saveLearned} will leave it. What was
   * learned there is read too, if it still fits the cases and the options are the same.
   */
  public static Domain openToLearn(CaseSource cases, Path output, Progress progress) {
    if (!Files.isRegularFile(output)) {
      return open(cases, progress);
    }
    Parsed whole = Parsed.read(output);
    Parsed byHand = Relearning.withoutLearned(whole);
    Parsed updated = SourceUpdate.apply(byHand, cases, progress);
    try {
      Optional<Domain> asLearned =
          SourceUpdate.keepsOptions(whole, cases)
              ? openIfSound(cases, SourceUpdate.apply(whole, cases, progress), progress)
              : Optional.empty();
      return asLearned.orElseGet(() -> open(cases, updated, progress));
    } catch (InputException e) {
      if (updated.text().equals(byHand.text())) {
        throw e;
      }
      // The lines are those of a text that was never saved.
      List<Diagnostic> faults = new ArrayList<>();
      for (Diagnostic one : e.diagnostics()) {
        faults.add(one.place().file().equals(output.toString()) ? one.at(Place.of(output)) : one);
      }
      faults.add(
          Diagnostic.error(
              "unfit-output",
              Place.of(output),
              "The file cannot be read with the table and options of this call, and is left as it was.",
              "Mend what is named above, or learn into a new file."));
      throw new InputException(faults);
    }
  }

  private static Optional<Domain> openIfSound(CaseSource cases, Parsed rules, Progress progress) {
    try {
      return Optional.of(open(cases, rules, progress));
    } catch (InputException reportedUnlessOfLearnedParts) {
      return Optional.empty();
    }
  }

  private static Domain open(CaseSource cases, Parsed rules, Progress progress) {
    return open(
        cases,
        rules.file(),
        file -> FilePaths.isSame(file, rules.file()) ? rules : Parsed.read(file),
        progress);
  }

  private static Domain open(
      CaseSource cases, Path rules, Function<Path, Parsed> reader, Progress progress) {
    boolean isDomainFile = DomainText.isDomainFile(cases.file());
    FileSet set =
        read(isDomainFile ? List.of(cases.file(), rules) : List.of(rules), reader, progress);
    DeclaredSources origin =
        isDomainFile
            ? new DeclaredSources(
                set.files().stream().filter(set.reach(set.roots().get(0))::contains).toList(),
                Optional.empty(),
                cases.reading())
            : new DeclaredSources(List.of(), Optional.of(cases), Map.of());
    Domain domain = tolerant(translate(set, origin, progress));
    return isDomainFile ? requireAgreement(cases, domain) : domain;
  }

  private static Domain translate(FileSet set, DeclaredSources origin, Progress progress) {
    return new Translation(set, origin, new Openings(), progress).analyse().requireDomain();
  }

  /** To an operation that goes on in spite of it, an error is a warning. */
  static Domain tolerant(Domain domain) {
    return new Domain(
        domain.name(),
        domain.source(),
        domain.origins(),
        domain.stated(),
        domain.cases(),
        domain.entailment(),
        domain.knowledge(),
        domain.inputs(),
        domain.diagnostics().stream()
            .map(
                one ->
                    one.isError()
                        ? Diagnostic.warning(one.code(), one.place(), one.message(), one.remedy())
                        : one)
            .toList());
  }

  static void requireDomainFile(Path file) {
    if (!DomainText.isDomainFile(file)) {
      throw new InputException(
          "wrong-file",
          Place.of(file),
          "This is not a .cw file.",
          "Name a file of the language; casewright init drafts one for a table.");
    }
  }

  static FileSet read(List<Path> files, Function<Path, Parsed> reader, Progress progress) {
    files.forEach(Domains::requireDomainFile);
    progress.begin("Reading " + files.get(0).getFileName(), 0);
    return new FileSet(
        files,
        file -> {
          progress.checkCancelled();
          return reader.apply(file);
        });
  }

  /** A {@code .cw} file says itself how its cases are read, so options cannot say otherwise. */
  private static Domain requireAgreement(CaseSource source, Domain domain) {
    boolean sameSolution =
        source.solution().stream()
            .allMatch(
                name ->
                    domain.vocabulary().attributes(Side.SOLUTION).stream()
                        .anyMatch(
                            attribute ->
                                attribute.name().equals(name)
                                    || attribute.levels().contains(name)));
    if (sameSolution
        && source.ignore().isEmpty()
        && source.info().isEmpty()
        && source.ontology().isEmpty()
        && OntologyOptions.others(source.reading()).isEmpty()) {
      return domain;
    }
    throw new InputException(
        "option-for-tables",
        Place.of(source.file()),
        "Options for reading a table do not apply to a .cw file.",
        "Write them in the file, after \"cases from\" and the table's name: " + clauses(source));
  }

  private static String clauses(CaseSource source) {
    OptionStyle style = OptionStyle.CLAUSE;
    List<String> clauses = new ArrayList<>();
    source.solution().forEach(name -> clauses.add(style.spellRole("solution", name)));
    source.ignore().forEach(name -> clauses.add(style.spellRole("ignore", name)));
    source.info().forEach(name -> clauses.add(style.spellRole("info", name)));
    source
        .ontology()
        .ifPresent(
            file -> clauses.add("ontology " + Quoting.quote(file.toAbsolutePath().toString())));
    source.reading().forEach((key, value) -> clauses.add(style.spell(key, value)));
    return String.join(" ", clauses);
  }
}
