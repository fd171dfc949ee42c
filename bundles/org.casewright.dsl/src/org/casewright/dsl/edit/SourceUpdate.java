package org.casewright.dsl.edit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.ast.AttributeDecl;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.ast.Fact;
import org.casewright.dsl.ast.Member;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.syntax.Span;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Tables;
import org.eclipse.xtext.EcoreUtil2;

/**
 * Makes a file read its cases as a call has read them: from that table, with those options, and
 * with the attributes that follow from them.
 */
public final class SourceUpdate {
  private final Parsed file;
  private final Edits edits;
  private final List<Replacement> replacements = new ArrayList<>();

  private SourceUpdate(Parsed file) {
    this.file = file;
    this.edits = new Edits(file);
  }

  /**
   * @throws InputException if the options that would have to change stand in an imported file
   */
  public static Parsed apply(Parsed file, CaseSource given, Progress progress) {
    if (DomainText.isDomainFile(given.file())) {
      return file;
    }
    SourceUpdate update = new SourceUpdate(file);
    update.follow(given, progress);
    return file.edited(Replacement.apply(file.text(), update.replacements));
  }

  /** How the file itself reads a table; empty if it does not name it after {@code cases from}. */
  public static Optional<CaseSource> readingOf(Parsed file, Path table) {
    return DeclaredSources.namedIn(List.of(file), withImports(file)).stream()
        .filter(one -> FilePaths.isSame(one.file(), table))
        .findFirst();
  }

  /** The file's first table in which, or in whose {@code cases from}, one of these places lies. */
  public static Optional<Path> tableAt(Parsed file, List<Place> places) {
    return file.declarations(SourceDecl.class).stream()
        .flatMap(
            source ->
                FileSet.named(source.getPath(), file)
                    .filter(table -> Tables.isTable(table) && Files.isRegularFile(table))
                    .filter(
                        table ->
                            places.stream()
                                .anyMatch(
                                    place ->
                                        place.file().equals(table.toString())
                                            || place.file().equals(file.file().toString())
                                                && file.span(source)
                                                    .touches(
                                                        file.offset(place.line(), place.column()))))
                    .stream())
        .findFirst();
  }

  /**
   * Makes the file read one of its tables with just these options, so one that is left out goes.
   *
   * @throws InputException if the file does not name the table
   */
  public static String reread(Parsed file, CaseSource wanted, Progress progress) {
    CaseSource former =
        readingOf(file, wanted.file())
            .orElseThrow(
                () ->
                    new InputException(
                        "options-elsewhere",
                        Place.of(file.file()),
                        "This file no longer reads " + wanted.file().getFileName() + ".",
                        "Look at its \"cases from\"."));
    SourceUpdate update = new SourceUpdate(file);
    if (!readsAlike(former, wanted)) {
      file.declarations(SourceDecl.class).stream()
          .filter(one -> update.names(one, wanted.file()))
          .limit(1)
          .forEach(
              one ->
                  update.replacements.add(
                      update.edits.replace(one, Printer.source(wanted, file.file()))));
      recognised(wanted, progress)
          .ifPresent(after -> update.redeclare(recognised(former, progress), after, false));
    }
    return Replacement.apply(file.text(), update.replacements);
  }

  /** Whether the call reads its cases with the file's own options, from whichever table. */
  public static boolean keepsOptions(Parsed file, CaseSource given) {
    FileSet all = withImports(file);
    List<CaseSource> named = DeclaredSources.namedIn(all.files(), all);
    return DomainText.isDomainFile(given.file())
        || named.stream()
            .map(
                one ->
                    FilePaths.isSame(one.file(), given.file())
                        ? one
                        : one.withIdentifiers(Optional.empty()))
            .anyMatch(one -> readsAlike(one, DeclaredSources.completed(given, named)));
  }

  /** The file with the identifiers that were found written after each table that lacks them. */
  public static Parsed recordIdentifiers(Parsed file, Domain domain) {
    SourceUpdate update = new SourceUpdate(file);
    List<SourceDecl> declarations = file.declarations(SourceDecl.class);
    for (CaseSource declared : DeclaredSources.namedIn(List.of(file), withImports(file))) {
      List<SourceDecl> own =
          declarations.stream().filter(one -> update.names(one, declared.file())).toList();
      List<CaseSource> found =
          domain.origins().stream()
              .filter(one -> FilePaths.isSame(one.file(), declared.file()))
              .toList();
      // The sheets of one workbook cannot be told apart by their file.
      if (declared.identifiers().isEmpty()
          && own.size() == 1
          && found.size() == 1
          && found.get(0).identifiers().filter(update::areUnnamed).isPresent()) {
        update.replacements.add(
            update.edits.replace(
                own.get(0),
                Printer.source(declared.withIdentifiers(found.get(0).identifiers()), file.file())));
      }
    }
    return file.edited(Replacement.apply(file.text(), update.replacements));
  }

  private static FileSet withImports(Parsed file) {
    return new FileSet(
        List.of(file.file()), path -> path.equals(file.file()) ? file : Parsed.read(path));
  }

  private void follow(CaseSource given, Progress progress) {
    FileSet all = withImports(file);
    List<CaseSource> named = DeclaredSources.namedIn(all.files(), all);
    CaseSource wanted = DeclaredSources.completed(given, named);
    CaseSource former = DeclaredSources.completed(CaseSource.of(given.file()), named);
    List<SourceDecl> own = file.declarations(SourceDecl.class);
    Optional<SourceDecl> declaration =
        own.stream()
            .filter(one -> names(one, given.file()))
            .findFirst()
            .or(() -> own.size() == 1 ? Optional.of(own.get(0)) : Optional.empty());
    if (declaration.isPresent()) {
      // The file's one source may differ from the call in its options as well as in its table.
      List<CaseSource> declared = DeclaredSources.namedIn(List.of(file), all);
      if (declared.stream().noneMatch(one -> readsAlike(one, wanted))) {
        replacements.add(edits.replace(declaration.get(), Printer.source(wanted, file.file())));
      } else if (!names(declaration.get(), given.file())) {
        replacements.add(
            edits.replace(
                declaration.get().getPath(),
                Quoting.quote(FilePaths.relative(given.file(), file.file()))));
      }
    } else if (!named.isEmpty() && !readsAlike(former, wanted)) {
      throw new InputException(
          "options-elsewhere",
          Place.of(file.file()),
          "This file takes its cases from an import or from other tables, so it cannot record these options. It is left as it was.",
          "Write them after that \"cases from\", or learn into a new file.");
    }
    if (!readsAlike(former, wanted)) {
      boolean hasNewSolution = !former.solution().equals(wanted.solution());
      recognised(wanted, progress)
          .ifPresent(after -> redeclare(recognised(former, progress), after, hasNewSolution));
    }
  }

  /** Learning leaves out the file's cases and tests, which may use a column as an attribute. */
  private boolean areUnnamed(List<String> columns) {
    return file.declarations(Declaration.class).stream()
        .flatMap(one -> EcoreUtil2.getAllContentsOfType(one, Fact.class).stream())
        .noneMatch(fact -> columns.contains(Report.text(fact.getSubject())));
  }

  private boolean names(SourceDecl declaration, Path table) {
    return FileSet.named(declaration.getPath(), file)
        .filter(path -> FilePaths.isSame(path, table))
        .isPresent();
  }

  private static boolean readsAlike(CaseSource first, CaseSource second) {
    return first.solution().equals(second.solution())
        && first.ignore().equals(second.ignore())
        && first.info().equals(second.info())
        && first.reading().equals(second.reading())
        && first.ontology().map(FilePaths::real).equals(second.ontology().map(FilePaths::real));
  }

  /** The attributes that the options alone give; empty if the table needs more than those. */
  private static Optional<Vocabulary> recognised(CaseSource source, Progress progress) {
    try {
      return Optional.of(Opener.open(source, progress).vocabulary());
    } catch (InputException reportedWhenOpening) {
      return Optional.empty();
    }
  }

  /** A declaration changes only in what the new options change, since the rest is the analyst's. */
  private void redeclare(Optional<Vocabulary> before, Vocabulary after, boolean hasNewSolution) {
    for (AttributeDecl declaration : file.declarations(AttributeDecl.class)) {
      Member member = declaration.getMember();
      String name = Report.text(member.getWord());
      Optional<Attribute> old = before.flatMap(vocabulary -> vocabulary.find(name));
      Optional<Attribute> now = after.find(name);
      boolean wasSolution = Side.SOLUTION.word().equals(declaration.getSide());
      if (now.isEmpty()) {
        if (old.isPresent()) {
          replacements.add(edits.delete(declaration));
        }
        continue;
      }
      Side side = now.get().side();
      if (old.filter(one -> one.side() != side).isPresent()
          || hasNewSolution && wasSolution != (side == Side.SOLUTION)) {
        replacements.add(
            new Replacement(
                Span.between(
                    file.file(), file.span(declaration).offset(), file.span(member).offset()),
                (side == Side.PROBLEM ? "" : side.word() + " ") + "attribute "));
      }
      if (member.getType() != null
          && old.filter(one -> !typeOf(one).equals(typeOf(now.get()))).isPresent()) {
        replacements.add(edits.replace(member.getType(), typeOf(now.get())));
      }
    }
  }

  private static String typeOf(Attribute attribute) {
    String declaration =
        DomainText.declaration(
            Attribute.of("a", attribute.kind(), Side.PROBLEM).withLevels(attribute.levels()));
    return declaration.substring(declaration.indexOf(':') + 1).strip();
  }
}
