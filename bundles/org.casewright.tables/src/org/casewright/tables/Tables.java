package org.casewright.tables;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.casewright.core.EditLock;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.tables.sheets.Workbook;
import org.casewright.tables.sheets.WorkbookCells;
import org.casewright.tables.text.Compression;

/**
 * The way in for every format of table. A fault in a file is an {@link InputException}. Safe for
 * any thread.
 */
public final class Tables {
  /** For a table of which nothing is declared. */
  public static final Vocabulary UNDECLARED = new Vocabulary(List.of(), Taxonomy.EMPTY);

  /** The usual extensions of tables. A file with any other is read by what it holds. */
  public static final List<String> EXTENSIONS =
      List.of(
          "csv", "tsv", "tab", "txt", "data", "dat", "arff", "xlsx", "xlsm", "json", "jsonl",
          "ndjson", "yaml", "yml", "prj");

  private Tables() {}

  /** Whether the file's name is that of a table. */
  public static boolean isTable(Path file) {
    return EXTENSIONS.contains(ReadingContext.extension(file));
  }

  public static Table read(TableSource source, Progress progress) {
    return read(source, UNDECLARED, progress);
  }

  /**
   * Reads cases. Their vocabulary has the table's columns only, and only the taxonomy that the file
   * itself gives.
   *
   * @param declared a column named like one of these attributes is read as it says
   */
  public static Table read(TableSource source, Vocabulary declared, Progress progress) {
    return preview(source, declared, 0, progress).table();
  }

  public static Preview preview(TableSource source, int rows, Progress progress) {
    return preview(source, UNDECLARED, rows, progress);
  }

  /**
   * Reads queries to a case base, under its vocabulary and in its spellings.
   *
   * @param origins the tables that the cases came from, which tell how a file without a header is
   *     laid out
   */
  public static Table readQueries(
      Path file,
      ReadingOptions options,
      CaseBase cases,
      List<TableSource> origins,
      Progress progress) {
    return readQueries(file, options, cases, origins, UnaryOperator.identity(), progress);
  }

  /**
   * @param speller gives the concept that a symbol means, for those that the cases do not know
   */
  public static Table readQueries(
      Path file,
      ReadingOptions options,
      CaseBase cases,
      List<TableSource> origins,
      UnaryOperator<String> speller,
      Progress progress) {
    List<String> expected = Declared.columnNames(cases.vocabulary());
    expected.add(DemandReader.COLUMN);
    Set<String> lists = new HashSet<>(List.of(DemandReader.COLUMN));
    for (Attribute attribute : cases.vocabulary().attributes()) {
      if (attribute.kind() == Kind.SET) {
        lists.add(CellWords.nameKey(attribute.name()));
      }
    }
    ReadingContext reading =
        ReadingContext.of(file, options, expected, progress).expectingAll(lists);
    try {
      Grid grid = Formats.read(reading);
      if (grid.rows() == 0) {
        reading.warn("no-queries", 0, "The file names columns, but holds no query.", "");
      }
      return new QueryReader(new QueriedCases(cases, origins, speller, progress), reading)
          .read(grid);
    } catch (OutOfMemoryError e) {
      throw Limits.outOfMemory(file);
    }
  }

  /** Reads an xlsx file that is a form, and no table of cases. */
  public static WorkbookCells readCells(Path file, Progress progress) {
    try {
      return Workbook.cells(ReadingContext.of(file, ReadingOptions.NONE, List.of(), progress));
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  /**
   * Adds cases to a CSV or ARFF file, in the file's own dialect and in one step. A case that the
   * table cannot hold whole is refused.
   *
   * @param vocabulary that of the cases, which are added all or none
   */
  public static void append(TableSource source, Vocabulary vocabulary, List<Case> added) {
    if (Compression.isCompressed(source.file())) {
      throw new InputException(
          "cannot-append",
          Place.of(source.file()),
          "A case cannot be added to a compressed table.",
          "Unpack the table, or write the case in a .cw file.");
    }
    Appender.append(source, vocabulary, added);
  }

  /**
   * Changes cells of delimited text in one step, and keeps every other byte. Any other format, and
   * a value that the table cannot hold, is refused.
   *
   * @param changes by the row of the case, counted from 0, and by attribute; empty is unknown
   */
  public static void correct(
      TableSource source,
      Vocabulary vocabulary,
      Map<Integer, Map<String, Optional<Value>>> changes) {
    EditLock.run(source.file(), () -> CellRewriter.correct(source, vocabulary, changes));
  }

  static ReadingContext reading(TableSource source, Vocabulary declared, Progress progress) {
    List<String> mentioned = Declared.columnNames(declared);
    mentioned.addAll(source.solution());
    mentioned.addAll(source.ignore());
    mentioned.addAll(source.info());
    mentioned.addAll(source.options().columns());
    return ReadingContext.of(source.file(), source.options(), mentioned, progress);
  }

  private static Preview preview(
      TableSource source, Vocabulary declared, int rows, Progress progress) {
    progress.begin("Reading " + source.file().getFileName(), 0);
    ReadingContext reading = reading(source, declared, progress);
    try {
      Grid grid = Formats.read(reading);
      if (grid.rows() == 0 && declared.attributes().isEmpty()) {
        throw reading.error(
            "no-cases",
            0,
            "The table names columns, but holds no case.",
            "Add cases, or use "
                + reading.option(ReadingOption.HEADER, "no")
                + " if its only row is one.");
      }
      if (!grid.hints().named()) {
        reading.note(
            "no-header",
            0,
            "The table has no header, so its columns are called "
                + Formats.unnamed(0)
                + " and so on. Name them as in "
                + reading.columnsOption(grid.columns().size())
                + ", or use "
                + reading.option(ReadingOption.HEADER, "yes")
                + " if its first row does.");
      }
      return new Preview(
          new CaseReader(source, declared, grid, reading.in(grid.file())).read(),
          firstRows(grid, rows));
    } catch (OutOfMemoryError e) {
      throw Limits.outOfMemory(source.file());
    }
  }

  private static List<List<String>> firstRows(Grid grid, int count) {
    List<List<String>> rows = new ArrayList<>();
    for (int row = 0; row < Math.min(count, grid.rows()); row++) {
      List<String> cells = new ArrayList<>();
      for (RawColumn column : grid.columns()) {
        cells.add(String.join(", ", CellWords.split(column.text(row), RawColumn.LIST)));
      }
      rows.add(cells);
    }
    return rows;
  }
}
