package org.casewright.tables.documents;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.Hints;
import org.casewright.tables.grid.RawCell;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.sheets.RowSource;

/** Collects objects as rows, with nested keys as dotted names and arrays as sets. */
final class CaseNodes {
  private static final String KEY_COLUMN = "case key";

  private final ReadingContext reading;
  private final GridBuilder grid;
  private final Map<String, Integer> columns = new HashMap<>();
  private final Map<String, String> spellings = new HashMap<>();
  private final Map<String, String> firstByKey = new HashMap<>();
  private final List<List<RawCell>> arrays = new ArrayList<>();
  private final List<Integer> arrayLines = new ArrayList<>();

  CaseNodes(ReadingContext reading) {
    this.reading = reading;
    this.grid = new GridBuilder(reading);
  }

  void add(String key, Node node) {
    grid.set(column(KEY_COLUMN), key);
    add(node);
  }

  void add(Node node) {
    if (node instanceof Node.Sequence row
        && grid.rows() == 0
        && row.items().stream().allMatch(Node.Scalar.class::isInstance)) {
      arrays.add(row.items().stream().map(cell -> ((Node.Scalar) cell).cell()).toList());
      arrayLines.add(row.line());
      return;
    }
    if (!(node instanceof Node.Fields) || !arrays.isEmpty()) {
      throw reading.error(
          "not-a-case",
          node.line(),
          "This is not a case.",
          "Write each case as an object of names and values.");
    }
    Map<String, List<String>> sets = new LinkedHashMap<>();
    flatten("", node, false, sets);
    sets.forEach((name, members) -> grid.set(column(name), RawColumn.list(members)));
    grid.endRow(node.line());
  }

  Grid build() {
    if (!arrays.isEmpty()) {
      return RowSource.read(arrays, arrayLines, reading);
    }
    Grid built = grid.build();
    // A null or an empty array in place of an object leaves its parts unknown, and is no column
    // itself.
    Set<String> groups = new HashSet<>();
    built.names().stream()
        .filter(name -> name.contains("."))
        .forEach(name -> groups.add(name.substring(0, name.lastIndexOf('.'))));
    Set<String> nothing = Set.of(Node.UNKNOWN, RawColumn.list(List.of()));
    Grid kept =
        built.with(
            built.columns().stream()
                .filter(
                    column ->
                        !groups.contains(column.name()) || !nothing.containsAll(column.texts()))
                .toList());
    return columns.containsKey(KEY_COLUMN)
        ? kept.with(Hints.NONE.withIdentifier(KEY_COLUMN))
        : kept;
  }

  private void flatten(String name, Node node, boolean inArray, Map<String, List<String>> sets) {
    if (node instanceof Node.Fields object) {
      for (Map.Entry<String, Node> field : object.fields().entrySet()) {
        flatten(usual(name, field.getKey(), object), field.getValue(), inArray, sets);
      }
    } else if (node instanceof Node.Sequence array) {
      if (array.items().isEmpty()) {
        members(name, sets);
      }
      array.items().forEach(item -> flatten(name, item, true, sets));
    } else if (!inArray) {
      grid.set(column(name), ((Node.Scalar) node).cell());
    } else if (!((Node.Scalar) node).text().equals(Node.UNKNOWN)) {
      members(name, sets).add(((Node.Scalar) node).text());
    }
  }

  private List<String> members(String name, Map<String, List<String>> sets) {
    column(name);
    return sets.computeIfAbsent(name, fresh -> new ArrayList<>());
  }

  private int column(String name) {
    return columns.computeIfAbsent(name, fresh -> grid.addColumn(fresh, Node.UNKNOWN));
  }

  /**
   * A key's dotted name as it was first spelt. Keys like T and t stay apart if one object has both.
   */
  private String usual(String parent, String key, Node.Fields object) {
    String written = parent.isEmpty() ? CellWords.clean(key) : parent + "." + CellWords.clean(key);
    return spellings.computeIfAbsent(
        written,
        fresh -> {
          String first = firstByKey.computeIfAbsent(CellWords.lower(fresh), lower -> fresh);
          boolean hasTwin =
              !first.equals(fresh)
                  && object.fields().keySet().stream().filter(key::equalsIgnoreCase).count() > 1;
          return hasTwin ? fresh : first;
        });
  }
}
