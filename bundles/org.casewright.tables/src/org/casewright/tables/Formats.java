package org.casewright.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.core.InputException;
import org.casewright.tables.arff.Arff;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.Reading;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.sheets.DelimitedText;
import org.casewright.tables.sheets.Replay;
import org.casewright.tables.text.TextFiles;
import org.casewright.tables.text.Words;

/** Chooses the reader for a file, by its name or else by how it starts. */
final class Formats {
  private Formats() {}

  static Grid read(Reading reading) {
    try {
      return withNames(readAsItIs(reading), reading);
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

  private static Grid readAsItIs(Reading reading) throws IOException {
    try (Replay text = new Replay(TextFiles.open(reading.file(), reading.options().encoding()))) {
      if (reading.extension().equals("arff") || Arff.starts(text.head())) {
        return Arff.read(text.plain(), reading);
      }
      return DelimitedText.read(text, reading);
    }
  }

  private static InputException unreadable(IOException failure, Reading reading) {
    if (failure instanceof CharacterCodingException) {
      return reading.error(
          "wrong-encoding",
          0,
          "The file is not written in the encoding that was named.",
          "Leave out " + reading.option(ReadingOption.ENCODING, "NAME") + ", or name another.");
    }
    return InputException.unreadable(reading.file(), failure);
  }

  /**
   * Drops the columns that have neither a name nor a value, and gives the others distinct names.
   */
  private static Grid withNames(Grid grid, Reading reading) {
    List<RawColumn> columns = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (int index = 0; index < grid.columns().size(); index++) {
      RawColumn column = grid.columns().get(index);
      boolean isLast = index == grid.columns().size() - 1;
      if (column.name().isEmpty() && isEmpty(column) && (grid.hints().named() || isLast)) {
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
      if (!name.equals(written)) {
        reading.warn(
            "duplicate-column",
            0,
            "Two columns are named "
                + Words.quote(written)
                + "; the later is called "
                + Words.quote(name)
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

  private static boolean isEmpty(RawColumn column) {
    for (int code : column.codes()) {
      if (!column.texts().get(code).isEmpty()) {
        return false;
      }
    }
    return true;
  }
}
