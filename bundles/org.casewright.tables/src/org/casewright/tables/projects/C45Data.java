package org.casewright.tables.projects;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.Hints;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.tables.sheets.DelimitedText;
import org.casewright.tables.sheets.Replay;

/** Reads the rows that a {@link C45Names} file describes. */
public final class C45Data {
  private C45Data() {}

  /** Whether the text starts with such a row, and the user has not laid it out otherwise. */
  public static boolean fits(String head, C45Names names, ReadingContext reading) {
    ReadingOptions options = reading.options();
    if (!options.columns().isEmpty() || options.header().orElse(options.headerRows().isPresent())) {
      return false;
    }
    List<String> first = firstRow(head, reading);
    if (first.size() != names.columns().size()) {
      if (reading.extension().equals("data")) {
        reading.warn(
            "names-file",
            0,
            names.file().getFileName()
                + " is passed over: it lists "
                + Numbers.count(names.columns().size(), "column")
                + ", but the first row has "
                + first.size()
                + ".",
            "Mend the one or the other.");
      }
      return false;
    }
    return !first.get(0).equalsIgnoreCase(names.columns().get(0).name());
  }

  public static Grid read(Reader text, C45Names names, ReadingContext reading) throws IOException {
    StringBuilder rows = new StringBuilder();
    BufferedReader lines = new BufferedReader(text);
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      rows.append(asDelimited(line)).append('\n');
    }
    List<String> columnNames = new ArrayList<>();
    for (C45Names.C45Column column : names.columns()) {
      columnNames.add(column.name());
    }
    Grid grid;
    try (Replay delimited = new Replay(new StringReader(rows.toString()))) {
      grid = DelimitedText.read(delimited, reading.with(reading.options().laidOut(columnNames)));
    }
    List<RawColumn> columns = new ArrayList<>();
    for (RawColumn column : grid.columns()) {
      Optional<Attribute> declared = names.columns().get(columns.size()).declared();
      columns.add(
          declared.isPresent()
              ? column.declaredAs(widened(declared.get(), column, reading))
              : column);
    }
    reading.note(
        "names-file", 0, "The columns are read as " + names.file().getFileName() + " says.");
    Hints hints =
        grid.hints().withSolution(List.of(names.solution())).withCompanions(List.of(names.file()));
    return grid.with(columns)
        .with(names.label().isPresent() ? hints.withIdentifier(names.label().get()) : hints);
  }

  private static List<String> firstRow(String head, ReadingContext reading) {
    String[] lines = head.split("\\R");
    for (int at = reading.options().skip().orElse(0); at < lines.length; at++) {
      String row = C45Names.uncommented(lines[at]);
      if (!row.isEmpty() && !row.startsWith("#")) {
        return row.contains(",") && !row.contains(";")
            ? C45Names.split(row, ',')
            : List.of(row.split("\\s*;\\s*|\\s+"));
      }
    }
    return List.of();
  }

  /** Without its comment and full stop, and with quotation marks in place of backslashes. */
  private static String asDelimited(String line) {
    String row = C45Names.withoutFullStop(C45Names.uncommented(line));
    return row.indexOf('\\') < 0
        ? row
        : C45Names.split(row, ',').stream()
            .map(value -> '"' + C45Names.plain(value).replace("\"", "\"\"") + '"')
            .collect(Collectors.joining(","));
  }

  /** Cases that were added later may bring symbols that the list lacks. */
  private static Attribute widened(Attribute attribute, RawColumn column, ReadingContext reading) {
    if (attribute.kind() != Kind.SYMBOL || attribute.levels().isEmpty()) {
      return attribute;
    }
    MissingMarks marks = reading.options().missingMarks();
    List<String> levels = new ArrayList<>(attribute.levels());
    Set<String> keys = new HashSet<>();
    for (String level : levels) {
      keys.add(CellWords.valueKey(level));
    }
    for (String text : column.texts()) {
      if (!marks.isMissing(text) && !marks.isDash(text) && keys.add(CellWords.valueKey(text))) {
        levels.add(text);
      }
    }
    return attribute.withLevels(levels);
  }
}
