package org.casewright.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.InputException;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.tables.arff.Arff;
import org.casewright.tables.documents.Documents;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.projects.C45Data;
import org.casewright.tables.projects.C45Names;
import org.casewright.tables.projects.Jcolibri;
import org.casewright.tables.projects.MycbrProject;
import org.casewright.tables.sheets.DelimitedText;
import org.casewright.tables.sheets.Replay;
import org.casewright.tables.sheets.Workbook;
import org.casewright.tables.text.Compression;
import org.casewright.tables.text.TextFiles;

/** Chooses the reader for a file, by its name or else by how it starts. */
final class Formats {
  private static final List<String> OTHER_ARCHIVES =
      List.of("xz", "zst", "lz4", "7z", "rar", "tar", "tgz");
  private static final List<String> NEVER_COMPRESSED = List.of("xlsx", "xlsm", "prj", "xml");

  private Formats() {}

  static Grid read(ReadingContext reading) {
    try {
      Grid grid = withNames(readAsItIs(reading), reading);
      // An empty query keeps its place, so that each answer keeps its row.
      return reading.expectsAll() ? grid : VacantRows.without(grid, reading);
    } catch (IOException e) {
      throw unreadable(e, reading);
    } catch (UncheckedIOException e) {
      throw unreadable(e.getCause(), reading);
    }
  }

  /** The name of a column that the file does not name. */
  static String unnamed(int column) {
    return "column" + (column + 1);
  }

  static Grid readAsItIs(ReadingContext reading) throws IOException {
    if (Files.isDirectory(reading.file())) {
      throw new IOException("it is a folder");
    }
    String extension = reading.extension();
    if (OTHER_ARCHIVES.contains(extension)
        || Compression.isCompressed(reading.file()) && NEVER_COMPRESSED.contains(extension)) {
      throw reading.error(
          "unknown-format",
          0,
          "Only a single table of text can be read while it is compressed, by gzip, bzip2 or ZIP.",
          "Unpack it first.");
    }
    return switch (extension) {
      case "xlsx", "xlsm" -> Workbook.read(reading);
      case "prj" -> MycbrProject.read(reading);
      case "names" ->
          throw reading.error(
              "unknown-format",
              0,
              "A .names file only describes cases.",
              "Open the table beside it, such as " + reading.sibling("data").getFileName() + ".");
      case "xml" -> Jcolibri.read(reading);
      case "xls", "xlsb", "ods", "numbers" ->
          throw reading.error(
              "unknown-format",
              0,
              "Workbooks of this format cannot be read.",
              "Save it as .xlsx or as CSV.");
      default -> readText(reading);
    };
  }

  private static Grid readText(ReadingContext reading) throws IOException {
    try (Replay text = new Replay(TextFiles.open(reading.file(), reading.options().encoding()))) {
      if (text.isBinary()) {
        throw reading.error(
            "unknown-format",
            0,
            "The file is not text, or is UTF-16 without a byte-order mark.",
            "Give it its proper extension, or name the encoding, as in "
                + reading.option(ReadingOption.ENCODING, "utf-16le")
                + ".");
      }
      return switch (reading.extension()) {
        case "arff" -> Arff.read(text.plain(), reading);
        case "json", "jsonl", "ndjson" -> Documents.readJson(text.plain(), reading);
        case "yaml", "yml" -> Documents.readYaml(text.plain(), reading);
        default -> readByItsStart(text, reading);
      };
    }
  }

  private static Grid readByItsStart(Replay text, ReadingContext reading) throws IOException {
    String head = text.head();
    if (head.contains("@") && Arff.starts(head)) {
      return Arff.read(text.plain(), reading);
    }
    if (head.contains("{") && Documents.startsLikeJson(head)) {
      return Documents.readJson(text.plain(), reading);
    }
    Optional<C45Names> names = C45Names.beside(reading);
    return names.isPresent() && C45Data.fits(head, names.get(), reading)
        ? C45Data.read(text.plain(), names.get(), reading)
        : DelimitedText.read(text, reading);
  }

  private static InputException unreadable(IOException failure, ReadingContext reading) {
    if (failure instanceof CharacterCodingException) {
      return reading.error(
          "wrong-encoding",
          0,
          "The file holds bytes that are not text in its encoding.",
          "Name the right one, as in "
              + reading.option(ReadingOption.ENCODING, "iso-8859-1")
              + ", or save the file as UTF-8.");
    }
    return InputException.unreadable(reading.file(), failure);
  }

  /**
   * Drops the columns that have neither a name nor a value, and gives the others distinct names.
   */
  static Grid withNames(Grid grid, ReadingContext reading) {
    List<RawColumn> columns = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int index = 0; index < grid.columns().size(); index++) {
      RawColumn column = grid.columns().get(index);
      boolean isLast = index == grid.columns().size() - 1;
      if (column.isUnused() && (grid.hints().named() || isLast) || isMargin(index, grid, reading)) {
        continue;
      }
      String written =
          column.name().isEmpty()
              ? unnamed(index)
              : column.name().replace("\r", "").replace('\n', ' ');
      String name = written;
      while (!taken.add(name)) {
        name = name + "_" + (index + 1);
      }
      boolean isAskedFor =
          reading.expected().contains(CellWords.nameKey(written))
              && !reading.expected().contains(CellWords.nameKey(name));
      if (!name.equals(written) && isAskedFor) {
        throw reading.error(
            "duplicate-column",
            0,
            "Two columns are named "
                + CellWords.quote(written)
                + ", so it is not clear which is meant.",
            "Rename one of them, or name all columns, as in "
                + reading.columnsOption(grid.columns().size())
                + ".");
      }
      if (!name.equals(written)) {
        reading.warn(
            "duplicate-column",
            0,
            "Two columns are named "
                + CellWords.quote(written)
                + "; the later is called "
                + CellWords.quote(name)
                + ".",
            "Rename one of them.");
      }
      columns.add(column.named(name));
    }
    if (columns.isEmpty()) {
      throw reading.error(
          "empty-table",
          0,
          "The file holds no table.",
          "Check that it was saved or exported completely.");
    }
    return grid.with(columns);
  }

  /** Whether a column only holds a few jottings beside a table. It warns of one. */
  private static boolean isMargin(int index, Grid grid, ReadingContext reading) {
    RawColumn column = grid.columns().get(index);
    if (!column.name().isEmpty()
        || !grid.hints().named()
        || 2 * column.filled() >= grid.rows()
        || reading.expected().contains(unnamed(index))) {
      return false;
    }
    refuseOverflow(index, grid, reading);
    int row = 0;
    while (column.text(row).isEmpty()) {
      row++;
    }
    reading.warn(
        "unnamed-column",
        grid.lines()[row],
        CellWords.quote(column.text(row))
            + " stands in a column without a name and with few values, which is left out.",
        "Name the column to keep it.");
    return true;
  }

  /**
   * A separator inside a cell pushes the row's last value into the margin, where it is no jotting.
   */
  private static void refuseOverflow(int index, Grid grid, ReadingContext reading) {
    if (index == 0 || grid.hints().dialect().isEmpty()) {
      return;
    }
    RawColumn margin = grid.columns().get(index);
    RawColumn before = grid.columns().get(index - 1);
    Set<String> usual = new HashSet<>(before.texts());
    for (int row = 0; row < grid.rows(); row++) {
      String text = margin.text(row);
      if (!text.isEmpty()
          && (usual.contains(text)
              || NumberSpelling.isNumber(text) && NumberSpelling.isNumber(before.text(row)))) {
        throw reading.error(
            "unnamed-column",
            grid.lines()[row],
            CellWords.quote(text)
                + " stands in a column without a name, and is like the values of the column before it. The row may have a cell too many.",
            "Put a cell that holds the separator in quotation marks. If the row is right, name the column, or leave it out with "
                + reading.options().style().spellRole("ignore", unnamed(index))
                + ".");
      }
    }
  }
}
