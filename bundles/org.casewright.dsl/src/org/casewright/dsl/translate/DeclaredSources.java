package org.casewright.dsl.translate;

import com.google.common.io.MoreFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.ast.Declaration;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.tables.options.OptionStyle;
import org.casewright.tables.options.ReadingOption;

/**
 * Where a domain's cases come from.
 *
 * @param files those whose sources, cases and tests count
 * @param replacement stands in for the sources of all other files
 */
public record DeclaredSources(List<Parsed> files, Optional<CaseSource> replacement) {
  /** The reading options that hold for the same columns in any format. */
  private static final Set<String> ABOUT_VALUES =
      Set.of(
          ReadingOption.TYPES.key(),
          ReadingOption.MISSING.key(),
          ReadingOption.NOT_MISSING.key(),
          ReadingOption.SPELLINGS.key());

  /** From wherever the files say. */
  public static DeclaredSources of(FileSet files) {
    return new DeclaredSources(files.files(), Optional.empty());
  }

  OptionStyle style() {
    return replacement.isEmpty() ? OptionStyle.CLAUSE : OptionStyle.FLAG;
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
    Map<String, String> reading = new TreeMap<>(named.reading());
    if (!extension(given.file()).equalsIgnoreCase(extension(named.file()))) {
      reading.keySet().retainAll(ABOUT_VALUES);
    }
    given.reading().forEach((key, value) -> ReadingOption.put(reading, key, value));
    return new CaseSource(
        given.file(),
        either(given.solution(), named.solution()),
        either(given.ignore(), named.ignore()),
        either(given.info(), named.info()),
        given.ontology().or(named::ontology),
        reading);
  }

  private static String extension(Path file) {
    return MoreFiles.getFileExtension(file);
  }

  private static List<String> either(List<String> given, List<String> named) {
    return given.isEmpty() ? named : given;
  }
}
