package org.casewright.tables.sheets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;

/** Orange writes a row of types and one of roles under the names, or their letters before them. */
final class OrangeHeader {
  private static final Set<String> DISCRETE = Set.of("d", "discrete");
  private static final Set<String> OTHER_TYPES =
      Set.of("c", "continuous", "s", "string", "text", "t", "time");
  private static final Set<String> CLASS = Set.of("class", "c");
  private static final Set<String> ASIDE = Set.of("meta", "m", "ignore", "i", "weight", "w");

  private static final String FLAGGED = "([cimw][CDST]?|[CDST][cimw]?)#\\S.*";

  private OrangeHeader() {}

  /** How many of the rows under the names are such rows. An empty one has been left out. */
  static int rows(SheetRow names, List<SheetRow> below) {
    if (below.size() < 2
        || names.filled() < 2
        || !givesTypes(below.get(0), below.subList(1, below.size()))) {
      return 0;
    }
    return givesRoles(below.get(1)) ? 2 : 1;
  }

  /** The grid with the roles that these rows give, and with discrete numbers as symbols. */
  static Grid declare(Grid grid, List<SheetRow> further) {
    if (further.isEmpty()) {
      return areFlagged(grid.names()) ? declareByFlags(grid) : grid;
    }
    boolean hasRoles = further.size() == 2 && givesRoles(further.get(1));
    List<RawColumn> columns = new ArrayList<>();
    List<String> solution = new ArrayList<>();
    for (RawColumn column : grid.columns()) {
      List<String> flags =
          CellWords.split(hasRoles ? further.get(1).cell(columns.size()) : "", ' ');
      String type = further.get(0).cell(columns.size());
      boolean isDiscrete =
          type.equals("discrete") || hasRoles && type.equals("d") || lists(type, column.texts());
      columns.add(declare(column, flags, isDiscrete, solution));
    }
    return grid.with(columns).with(grid.hints().withSolution(solution));
  }

  private static Grid declareByFlags(Grid grid) {
    List<RawColumn> columns = new ArrayList<>();
    List<String> solution = new ArrayList<>();
    for (RawColumn column : grid.columns()) {
      int end = column.name().matches(FLAGGED) ? column.name().indexOf('#') + 1 : 0;
      List<String> flags = List.of(column.name().substring(0, end).split(""));
      columns.add(
          declare(
              column.named(column.name().substring(end)), flags, flags.contains("D"), solution));
    }
    return grid.with(columns).with(grid.hints().withSolution(solution));
  }

  /** Adds the column's name to the solution if a flag says so. */
  private static RawColumn declare(
      RawColumn column, List<String> flags, boolean isDiscrete, List<String> solution) {
    if (!Collections.disjoint(flags, CLASS)) {
      solution.add(column.name());
    }
    boolean isAside = !Collections.disjoint(flags, ASIDE);
    return isAside || isDiscrete
        ? column.declaredAs(
            Attribute.of(column.name(), Kind.SYMBOL, isAside ? Side.INFO : Side.PROBLEM))
        : column;
  }

  /** One capital alone proves nothing, as in C#skills. */
  private static boolean areFlagged(List<String> names) {
    int letters = 0;
    for (String name : names) {
      letters += name.contains("#") && name.matches(FLAGGED) ? name.indexOf('#') : 0;
    }
    return letters > 1;
  }

  private static boolean givesTypes(SheetRow row, List<SheetRow> below) {
    boolean hasRoles = givesRoles(below.get(0));
    boolean isProven = false;
    boolean recurs = false;
    for (int column = 0; column < row.cells().size(); column++) {
      String type = row.cell(column);
      if (!type.isEmpty()
          && !type.contains(" ")
          && !DISCRETE.contains(type)
          && !OTHER_TYPES.contains(type)) {
        return false;
      }
      List<String> values =
          HeaderEvidence.cells(below.subList(hasRoles ? 1 : 0, below.size()), column);
      if (type.contains(" ") && !lists(type, values)) {
        return false;
      }
      // Single letters may as well be the values of a case.
      isProven |=
          type.equals("discrete")
              || !type.isEmpty() && HeaderEvidence.holdsQuantities(new HashSet<>(values));
      recurs |= values.contains(type);
    }
    return row.filled() > 1
        && (isProven && !recurs || hasRoles && below.get(0).cells().contains("class"));
  }

  /** A discrete column's type may be the list of its values, with their own spaces escaped. */
  private static boolean lists(String type, List<String> values) {
    if (!type.contains(" ")) {
      return false;
    }
    Set<String> listed = new HashSet<>();
    for (String value : type.split("(?<!\\\\) ")) {
      listed.add(value.replace("\\ ", " "));
    }
    return !Collections.disjoint(listed, values)
        && values.stream()
            .allMatch(
                value ->
                    listed.contains(value)
                        || value.equals(type)
                        || MissingMarks.USUAL.isMissing(value)
                        || CLASS.contains(value)
                        || ASIDE.contains(value));
  }

  private static boolean givesRoles(SheetRow row) {
    for (String cell : row.cells()) {
      for (String flag : CellWords.split(cell, ' ')) {
        if (!CLASS.contains(flag) && !ASIDE.contains(flag) && !flag.contains("=")) {
          return false;
        }
      }
    }
    return true;
  }
}
