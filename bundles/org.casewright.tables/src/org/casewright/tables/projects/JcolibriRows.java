package org.casewright.tables.projects;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.TextFiles;

/**
 * The text of a jCOLIBRI connector. Any of its delimiters ends a value, a run of them counts as
 * one, and nothing is quoted.
 *
 * @param starts the columns at which the solution, its justification and the result start
 */
record JcolibriRows(
    List<String> columns, List<Integer> starts, String delimiters, ReadingContext reading) {
  Grid read() throws IOException {
    GridBuilder grid = new GridBuilder(reading);
    columns.forEach(name -> grid.addColumn(name, ""));
    int skipped = reading.options().skip().orElse(0);
    boolean awaitsHeader = reading.options().header().orElse(false);
    try (BufferedReader text =
        new BufferedReader(TextFiles.open(reading.file(), reading.options().encoding()))) {
      int number = 1;
      for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
        if (number <= skipped || line.isBlank() || line.startsWith("#")) {
          continue;
        }
        if (!awaitsHeader) {
          List<String> values = values(line, number);
          for (int column = 0; column < values.size(); column++) {
            grid.set(column, values.get(column));
          }
          grid.endRow(number);
        }
        awaitsHeader = false;
      }
    }
    return grid.build();
  }

  private List<String> values(String line, int number) {
    List<String> cells = new ArrayList<>();
    int start = 0;
    for (int at = 0; at <= line.length(); at++) {
      if (at == line.length() || delimiters.indexOf(line.charAt(at)) >= 0) {
        cells.add(line.substring(start, at).strip());
        start = at + 1;
      }
    }
    List<String> tokens = new ArrayList<>(cells);
    tokens.removeIf(String::isEmpty);
    if (tokens.size() == columns.size() || tokens.isEmpty()) {
      return tokens;
    }
    // Here jCOLIBRI would shift the values after an empty one, so their places count instead.
    List<String> placed = cells.size() == columns.size() ? cells : asStored(cells);
    if (placed.size() == columns.size()
        || starts.contains(placed.size())
        || placed.size() < columns.size() && reading.options().padsShortRows()) {
      return placed;
    }
    throw reading.error(
        "row-length",
        number,
        "This row has "
            + Numbers.count(tokens.size(), "value")
            + ", but the connector maps "
            + columns.size()
            + ", the case's name among them.",
        "Mend the row or the mappings. No value may hold one of the delimiters "
            + CellWords.quote(delimiters)
            + ".");
  }

  /**
   * jCOLIBRI stores two delimiters before each part of a case, and leaves out a part that it lacks.
   */
  private List<String> asStored(List<String> cells) {
    List<String> values = new ArrayList<>(cells);
    for (int start : starts) {
      if (start < values.size() && values.get(start).isEmpty()) {
        values.remove(start);
      }
    }
    return values;
  }
}
