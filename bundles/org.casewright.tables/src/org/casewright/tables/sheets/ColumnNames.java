package org.casewright.tables.sheets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Numbers;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.TextFiles;

/** Finds names for the columns of a sheet that has no header row. */
final class ColumnNames {
  private ColumnNames() {}

  /** From the user, a comment above the table, or a C4.5 names file beside it; else empty texts. */
  static List<String> withoutHeader(List<SheetRow> titles, int width, ReadingContext reading) {
    Optional<List<String>> given = given(width, reading);
    if (given.isPresent()) {
      return given.get();
    }
    for (int index = titles.size() - 1; index >= 0; index--) {
      List<String> names = inComment(titles.get(index));
      if (names.size() == width && width > 1) {
        return names;
      }
    }
    List<String> listed = inNamesFile(reading);
    if (listed.size() == width - 1 && width > 1) {
      listed.add("class");
    }
    if (listed.size() == width) {
      reading.note(
          "names-file",
          0,
          "The column names are taken from " + reading.sibling("names").getFileName() + ".");
      return listed;
    }
    return Collections.nCopies(width, "");
  }

  static Optional<List<String>> given(int width, ReadingContext reading) {
    List<String> names = reading.options().columns();
    if (!names.isEmpty() && names.size() != width) {
      throw reading.error(
          "column-count",
          0,
          "The table has "
              + Numbers.count(width, "column")
              + ", but "
              + Numbers.count(names.size(), "name is", "names are")
              + " given.",
          "Name every column in " + reading.option(ReadingOption.COLUMNS, "A,B") + ".");
    }
    return names.isEmpty() ? Optional.empty() : Optional.of(names);
  }

  /** The first name of a header that is written as a comment, as in {@code # age,weight}. */
  static String uncommented(String name, ReadingContext reading) {
    boolean isOwn =
        name.startsWith("# of ") || reading.expected().contains(CellWords.nameKey(name));
    return name.startsWith("#") && name.length() > 1 && !isOwn ? name.substring(1).strip() : name;
  }

  private static List<String> inComment(SheetRow row) {
    if (!row.startsLikeComment()) {
      return List.of();
    }
    String text = String.join(",", row.cells()).replace(';', ',');
    return CellWords.split(text.substring(Math.max(0, text.indexOf(':')) + 1), ',');
  }

  private static List<String> inNamesFile(ReadingContext reading) {
    List<String> names = new ArrayList<>();
    Path file = reading.sibling("names");
    if (Files.isRegularFile(file) && !file.equals(reading.file())) {
      for (String line : CellWords.split(TextFiles.read(file), '\n')) {
        if (!line.startsWith("|") && line.indexOf(':') > 0 && line.endsWith(".")) {
          names.add(line.substring(0, line.indexOf(':')).strip());
        }
      }
    }
    return names;
  }
}
