package org.casewright.dsl.completion;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Quoting;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.ReadingOption;
import org.eclipse.xtext.ide.editor.contentassist.ContentAssistEntry;

/** Proposes files, and the columns and reading options of a table that is only just being named. */
final class SourceProposals {
  static final Set<String> FEATURES =
      Set.of(
          "ImportDecl.path",
          "SourceDecl.path",
          "SourceClause.path",
          "SourceClause.columns",
          "Setting.key");

  private final Parsed file;
  private final CursorContext surroundings;
  private final Progress progress;

  SourceProposals(Parsed file, CursorContext surroundings, Progress progress) {
    this.file = file;
    this.surroundings = surroundings;
    this.progress = progress;
  }

  Stream<Proposal> of(String feature, String typed) {
    try {
      return switch (feature) {
        case "ImportDecl.path" ->
            files(
                typed,
                named ->
                    Opener.isOntology(named)
                        || DomainText.isDomainFile(named) && !FilePaths.isSame(named, file.file()));
        case "SourceDecl.path" ->
            files(typed, named -> Opener.isOntology(named) || Tables.isTable(named));
        case "SourceClause.path" -> files(typed, Opener::isOntology);
        case "Setting.key" ->
            Stream.concat(
                Arrays.stream(ReadingOption.values())
                    .filter(option -> !"import".equals(surroundings.declaration()))
                    .map(
                        option ->
                            new Proposal(
                                option.key(),
                                ContentAssistEntry.KIND_KEYWORD,
                                option.description())),
                Arrays.stream(OntologyOptions.Key.values())
                    .map(
                        key ->
                            new Proposal(
                                key.word, ContentAssistEntry.KIND_KEYWORD, key.description)));
        default -> surroundings.source().map(this::columns).orElseGet(Stream::empty);
      };
    } catch (InputException | InvalidPathException e) {
      // Validation tells what is wrong with the file; here there is just nothing to propose.
      return Stream.empty();
    }
  }

  private Stream<Proposal> files(String typed, Predicate<Path> fits) {
    String folder =
        typed.substring(
            Quoting.isQuoted(typed) ? 1 : 0,
            Math.max(Quoting.isQuoted(typed) ? 1 : 0, typed.lastIndexOf('/') + 1));
    Path listed = FilePaths.resolve(folder + ".", file.file());
    String[] names = listed.toAbsolutePath().toFile().list();
    return Arrays.stream(names == null ? new String[0] : names)
        .sorted()
        .filter(name -> !name.startsWith("."))
        .filter(name -> fits.test(listed.resolve(name)) || Files.isDirectory(listed.resolve(name)))
        .map(
            name ->
                new Proposal(
                    Quoting.quote(
                        folder + name + (Files.isDirectory(listed.resolve(name)) ? "/" : "")),
                    ContentAssistEntry.KIND_FILE,
                    ""))
        .toList()
        .stream();
  }

  private Stream<Proposal> columns(String path) {
    return Tables.preview(TableSource.of(FilePaths.resolve(path, file.file())), 0, progress)
        .table()
        .columns()
        .stream()
        .map(
            column ->
                new Proposal(
                    Quoting.name(column.name()), ContentAssistEntry.KIND_PROPERTY, "column"));
  }
}
