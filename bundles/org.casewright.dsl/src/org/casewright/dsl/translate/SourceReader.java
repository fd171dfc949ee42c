package org.casewright.dsl.translate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.dsl.ast.ColumnsClause;
import org.casewright.dsl.ast.ImportDecl;
import org.casewright.dsl.ast.OntologyClause;
import org.casewright.dsl.ast.ReadingClause;
import org.casewright.dsl.ast.SourceClause;
import org.casewright.dsl.ast.SourceDecl;
import org.casewright.dsl.ast.Word;
import org.casewright.dsl.names.Report;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.Severity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.Tables;
import org.casewright.tables.Taxonomies;
import org.casewright.tables.options.ReadingOption;

/** Reads which tables and ontologies a domain draws on. */
final class SourceReader {
  private final Report report;
  private final Map<Path, Word> paths = new LinkedHashMap<>();
  private boolean isIncomplete;

  SourceReader(Report report) {
    this.report = report;
  }

  static Side side(String keyword) {
    return Side.valueOf(keyword.toUpperCase(Locale.ROOT));
  }

  /** Where each file that was read so far is named. */
  Map<Path, Word> paths() {
    return paths;
  }

  List<Path> ontologies() {
    return report
        .all(
            report.files().declarations(ImportDecl.class),
            declaration -> imported(declaration.getPath()))
        .stream()
        .filter(file -> !DomainText.isDomainFile(file))
        .distinct()
        .toList();
  }

  /** The options of each import. */
  List<Map<String, String>> importOptions() {
    return report.all(
        report.files().declarations(ImportDecl.class),
        declaration -> {
          Map<String, String> options = new TreeMap<>();
          declaration
              .getSettings()
              .forEach(
                  setting ->
                      options.put(
                          key(setting.getKey(), OntologyOptions.keys()),
                          Report.text(setting.getValue())));
          return options;
        });
  }

  /** Whether a source had to be left out, so that names it would have brought are missing. */
  boolean isIncomplete() {
    return isIncomplete;
  }

  /** A table that several files name is read once, as the first says. */
  List<CaseSource> sources(Collection<Parsed> files) {
    Map<List<Object>, CaseSource> sources = new LinkedHashMap<>();
    for (Parsed file : files) {
      List<CaseSource> named = report.all(file.declarations(SourceDecl.class), this::source);
      isIncomplete |= named.size() < file.declarations(SourceDecl.class).size();
      for (CaseSource source : named) {
        sources.putIfAbsent(List.of(FilePaths.real(source.file()), source.reading()), source);
      }
    }
    return List.copyOf(sources.values());
  }

  private Path imported(Word word) {
    Path file = path(word);
    if (Tables.isTable(file) && !Opener.isOntology(file) && !Taxonomies.isTaxonomy(file)) {
      throw report.error(
          word, "wrong-file", "A table cannot be imported.", "Write: cases from " + word.getText());
    }
    return file;
  }

  private CaseSource source(SourceDecl declaration) {
    Path file = path(declaration.getPath());
    if (DomainText.isDomainFile(file)) {
      throw report.error(
          declaration.getPath(),
          "wrong-file",
          "Cases are taken from tables and ontologies only.",
          "Write: import " + declaration.getPath().getText());
    }
    Optional<Path> ontology = Optional.empty();
    Map<String, String> reading = new TreeMap<>();
    for (SourceClause clause : declaration.getClauses()) {
      if (clause instanceof OntologyClause named) {
        if (ontology.isPresent()) {
          throw report.error(
              clause, "repeated-clause", "A source has one ontology.", "Import the others.");
        }
        ontology = Optional.of(path(named.getPath()));
      } else if (clause instanceof ReadingClause settings) {
        settings
            .getSettings()
            .forEach(
                setting ->
                    ReadingOption.put(
                        reading, key(setting.getKey()), Report.text(setting.getValue())));
      }
    }
    return new CaseSource(
        file,
        columns(declaration, "solution"),
        columns(declaration, "ignore"),
        columns(declaration, "info"),
        ontology,
        reading);
  }

  private String key(Word word) {
    List<String> keys = new ArrayList<>(ReadingOption.keys());
    keys.addAll(OntologyOptions.keys());
    return key(word, keys);
  }

  private String key(Word word, List<String> keys) {
    if (!keys.contains(Report.text(word))) {
      throw report.unknown(
          Severity.ERROR,
          word,
          "unknown-option",
          "There is no reading option \"" + Report.text(word) + "\".",
          keys,
          List::of);
    }
    return Report.text(word);
  }

  private List<String> columns(SourceDecl declaration, String role) {
    List<String> names = new ArrayList<>();
    for (SourceClause clause : declaration.getClauses()) {
      if (clause instanceof ColumnsClause columns && role.equals(columns.getRole())) {
        for (Word column : columns.getColumns()) {
          report.mention(new Symbol(Symbol.Sort.ATTRIBUTE, Report.text(column)), column, false);
          names.add(Report.text(column));
        }
      }
    }
    return names;
  }

  Path path(Word word) {
    Path file =
        FileSet.named(word, report.files().fileOf(word))
            .orElseThrow(
                () ->
                    report.error(
                        word,
                        "bad-path",
                        "No file can have this name.",
                        "Give its path from the folder of this file."));
    report.mention(new Symbol(Symbol.Sort.FILE, file.toString()), word, false);
    paths.putIfAbsent(file, word);
    // Reading a pipe or a device would never end.
    if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
      throw report.error(
          word, "bad-path", "This is no ordinary file.", "Name a table or an ontology.");
    }
    return file;
  }
}
