package org.casewright.dsl.translate;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.engine.CaseSource;

/**
 * Where a domain's cases come from.
 *
 * @param files those whose sources, cases and tests count
 * @param replacement stands in for the sources of all other files
 */
public record Origin(List<Parsed> files, Optional<CaseSource> replacement) {
  /** From wherever the files say. */
  public static Origin of(FileSet files) {
    return new Origin(files.files(), Optional.empty());
  }

  <T extends Declaration> List<T> declarations(Class<T> type) {
    return files.stream().flatMap(file -> file.declarations(type).stream()).toList();
  }

  List<CaseSource> sources(SourceReader reader, FileSet all) {
    if (replacement.isEmpty()) {
      return reader.sources(files);
    }
    CaseSource given = replacement.get();
    return List.of(
        reader.sources(all.files()).stream()
            .findFirst()
            .map(named -> inherit(given, named))
            .orElse(given));
  }

  /** What the caller leaves open is as the file says of its own table. */
  private static CaseSource inherit(CaseSource given, CaseSource named) {
    Map<String, String> reading =
        new TreeMap<>(
            FilePaths.isSame(given.file(), named.file())
                    || !Files.exists(named.file())
                        && Objects.equals(given.file().getFileName(), named.file().getFileName())
                ? named.reading()
                : Map.of());
    reading.putAll(given.reading());
    return new CaseSource(
        given.file(),
        either(given.solution(), named.solution()),
        either(given.ignore(), named.ignore()),
        either(given.info(), named.info()),
        given.ontology().or(named::ontology),
        reading);
  }

  private static List<String> either(List<String> given, List<String> named) {
    return given.isEmpty() ? named : given;
  }
}
