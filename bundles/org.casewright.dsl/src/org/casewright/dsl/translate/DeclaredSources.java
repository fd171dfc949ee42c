package org.casewright.dsl.translate;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.tables.options.OptionStyle;
import org.casewright.tables.options.ReadingOption;

/**
 * Where a domain's cases come from.
 *
 * @param files those whose sources, cases and tests count
 * @param replacement stands in for the sources of all other files
 * @param ontologyOptions those that the caller gives besides
 */
public record DeclaredSources(
    List<Parsed> files, Optional<CaseSource> replacement, Map<String, String> ontologyOptions) {
  /** The reading options that hold for the same columns in any format. */
  private static final Set<String> ABOUT_VALUES =
      Set.of(
          ReadingOption.TYPES.key(),
          ReadingOption.MISSING.key(),
          ReadingOption.NOT_MISSING.key(),
          ReadingOption.SPELLINGS.key());

  /** From wherever the files say. */
  public static DeclaredSources of(FileSet files) {
    return new DeclaredSources(files.files(), Optional.empty(), Map.of());
  }

  OptionStyle style() {
    return replacement.isEmpty() ? OptionStyle.CLAUSE : OptionStyle.FLAG;
  }

  <T extends Declaration> List<T> declarations(Class<T> type) {
    return files.stream().flatMap(file -> file.declarations(type).stream()).toList();
  }

  /** Whether the cases are those that the file was written for. */
  boolean hasCasesOf(Parsed file, FileSet all) {
    return replacement
        .map(
            table ->
                namedIn(all.files(), all).stream()
                    .anyMatch(named -> FilePaths.isSame(named.file(), table.file())))
        .orElseGet(() -> files.contains(file));
  }

  List<CaseSource> sources(SourceReader reader, FileSet all) {
    if (replacement.isEmpty()) {
      return reader.sources(files);
    }
    return List.of(completed(replacement.get(), reader.sources(all.files())));
  }

  /** The tables and ontologies of cases that these files of the set name. */
  public static List<CaseSource> namedIn(List<Parsed> files, FileSet all) {
    return new SourceReader(new Report(all)).sources(files);
  }

  /** What the caller leaves open is as the files say of that table, or else of their first. */
  public static CaseSource completed(CaseSource given, List<CaseSource> named) {
    return named.stream()
        .filter(one -> FilePaths.isSame(one.file(), given.file()))
        .findFirst()
        .or(() -> named.stream().findFirst())
        .map(one -> inherit(given, one))
        .orElse(given);
  }

  private static CaseSource inherit(CaseSource given, CaseSource named) {
    Map<String, String> reading = new TreeMap<>(named.reading());
    if (!extension(given.file()).equalsIgnoreCase(extension(named.file()))) {
      reading
          .keySet()
          .removeIf(key -> !ABOUT_VALUES.contains(key) && !OntologyOptions.keys().contains(key));
    }
    if (!FilePaths.isSame(given.file(), named.file())) {
      // Another table need not have these columns.
      reading.remove(ReadingOption.IDENTIFIERS.key());
    }
    given.reading().forEach((key, value) -> ReadingOption.put(reading, key, value));
    return new CaseSource(
        given.file(),
        either(given.solution(), named.solution()),
        either(given.ignore(), without(named.ignore(), given.solution(), given.info())),
        either(given.info(), without(named.info(), given.solution(), given.ignore())),
        given.ontology().or(named::ontology),
        reading);
  }

  private static String extension(Path file) {
    return MoreFiles.getFileExtension(file);
  }

  /** A column that the caller gives a role loses the one that it had. */
  private static List<String> without(
      List<String> columns, List<String> some, List<String> others) {
    return columns.stream()
        .filter(
            column ->
                Stream.concat(some.stream(), others.stream()).noneMatch(column::equalsIgnoreCase))
        .toList();
  }

  private static List<String> either(List<String> given, List<String> named) {
    return given.isEmpty() ? named : given;
  }
}
