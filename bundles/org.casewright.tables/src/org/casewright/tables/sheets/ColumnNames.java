package org.casewright.tables.sheets;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.ReadingContext;

/** Finds names for the columns of a sheet that has no header row. */
final class ColumnNames {
  private ColumnNames() {}

  /** From the user or a comment above the table; else empty texts. */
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
          "Name every column, as in " + reading.columnsOption(width) + ".");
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
}
