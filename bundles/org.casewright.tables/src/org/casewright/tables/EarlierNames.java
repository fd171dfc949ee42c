package org.casewright.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;

/**
 * Finds the cases that had a name while their table was shorter. Which column looks like an
 * identifier depends on the rows, so a new row can rename them all.
 */
public final class EarlierNames {
  private static final int BY_ROW = -1;
  private static final int LENGTHS_IN_TURN = 40;

  private final CaseReader reader;
  private final Taxonomy concepts;
  private final List<String> present;
  private final Map<Integer, Integer> namingByLength = new HashMap<>();

  private EarlierNames(CaseReader reader, Taxonomy concepts) {
    this.reader = reader;
    this.concepts = concepts;
    this.present = reader.ids(reader.roles().naming());
  }

  /** For each of the names that any case has or had, what those cases are called now. */
  public static Map<String, List<String>> find(
      Set<String> names, TableSource source, Vocabulary declared, Progress progress) {
    ReadingContext reading = Tables.reading(source, declared, progress);
    Grid grid = Formats.read(reading);
    EarlierNames earlier =
        new EarlierNames(new CaseReader(source, declared, grid, reading), declared.taxonomy());
    Map<String, List<String>> found = new HashMap<>();
    for (int naming = BY_ROW; naming < grid.columns().size(); naming++) {
      progress.checkCancelled();
      List<String> ids = earlier.mayGive(naming, names) ? earlier.reader.ids(naming) : List.of();
      for (int row = 0; row < ids.size(); row++) {
        // A repeat of a name is listed after its first row, since rows may have been sorted.
        String text = naming == BY_ROW ? "" : earlier.text(naming, row);
        for (String name : List.of(ids.get(row), text)) {
          if (names.contains(name) && earlier.hasNamed(naming, row)) {
            found.computeIfAbsent(name, first -> new ArrayList<>()).add(earlier.present.get(row));
          }
        }
      }
    }
    return found;
  }

  private String text(int column, int row) {
    Cells cells = reader.typed().cells(column);
    return cells.text(cells.raw().codes()[row]);
  }

  private boolean mayGive(int naming, Set<String> names) {
    if (naming == BY_ROW || names.stream().anyMatch(name -> name.endsWith(")"))) {
      return true;
    }
    Cells cells = reader.typed().cells(naming);
    return cells.known().stream().map(cells::text).anyMatch(names::contains);
  }

  /** Tries the lengths just past the row in turn, and then ever fewer short of the whole. */
  private boolean hasNamed(int naming, int row) {
    if (naming == reader.roles().naming()) {
      return true;
    }
    // One row alone is mostly named by its number, which would lend case1 to a column's case2.
    int length = row == 0 && IdentifierColumns.stem(present.get(0)).equals("case") ? 2 : row + 1;
    while (length <= present.size()) {
      if (namingByLength.computeIfAbsent(
              length, rows -> reader.roles().namingOfFirst(rows, concepts))
          == naming) {
        return true;
      }
      length += length < row + LENGTHS_IN_TURN ? 1 : Math.max(1, (present.size() - length) / 2);
    }
    return false;
  }
}
