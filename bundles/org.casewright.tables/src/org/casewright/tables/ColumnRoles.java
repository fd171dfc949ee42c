package org.casewright.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.cells.TypedColumns;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ColumnType;
import org.casewright.tables.options.ReadingOption;

/**
 * Decides what each column is for: by the user's word, then the declarations, then the file, then
 * its looks.
 */
final class ColumnRoles {
  private static final List<String> SOLUTION_NAMES =
      List.of("solution", "class", "diagnosis", "diagnoses", "decisions", "target", "label");

  private final Grid grid;
  private final TypedColumns columns;
  private final ReadingContext reading;
  private final NameIndex names;
  private final ColumnRole[] roles;
  private final BitSet settled = new BitSet();
  private final BitSet described = new BitSet();
  private final List<Integer> identifiers = new ArrayList<>();

  private ColumnRoles(Grid grid, TypedColumns columns, ReadingContext reading) {
    this.grid = grid;
    this.columns = columns;
    this.reading = reading;
    this.names = new NameIndex(grid.names());
    this.roles = new ColumnRole[grid.columns().size()];
    Arrays.fill(roles, ColumnRole.PROBLEM);
    for (String name : reading.options().identifiers().orElse(List.of())) {
      identifiers.addAll(names.select(List.of(name), reading));
    }
  }

  static ColumnRoles of(
      TableSource source,
      Declared declared,
      Grid grid,
      TypedColumns columns,
      ReadingContext reading) {
    ColumnRoles roles = new ColumnRoles(grid, columns, reading);
    roles.state(source.solution(), ColumnRole.SOLUTION);
    roles.state(source.ignore(), ColumnRole.IGNORED);
    roles.state(source.info(), ColumnRole.INFO);
    roles.takeDeclared(declared);
    if (!roles.has(ColumnRole.SOLUTION)) {
      roles.suggest(grid.hints().solution(), ColumnRole.SOLUTION);
    }
    if (grid.hints().identifier().isPresent()) {
      roles.suggest(List.of(grid.hints().identifier().get()), ColumnRole.IDENTIFIER);
    }
    if (!roles.has(ColumnRole.SOLUTION)) {
      roles.chooseSolution();
    }
    roles.findIdentifiers(declared.taxonomy());
    roles.noteLeftOut();
    return roles;
  }

  List<ColumnRole> all() {
    return List.of(roles);
  }

  /** The columns that the option {@code identifiers} lists, or would have to. */
  List<String> identifiers() {
    return identifiers.stream().map(grid.names()::get).toList();
  }

  /** The column that names the cases, or -1 if their rows do. */
  int naming() {
    return identifiers.isEmpty() ? -1 : identifiers.get(0);
  }

  /** What {@link #naming} was when the table had only so many rows, and no option settled it. */
  int namingOfFirst(int rows, Taxonomy concepts) {
    for (int column = 0; column < roles.length; column++) {
      if (settled.get(column)
          ? roles[column] == ColumnRole.IDENTIFIER
          : !described.get(column)
              && IdentifierColumns.areIn(
                  columns.cells(column).first(rows), column == 0, concepts)) {
        return column;
      }
    }
    return -1;
  }

  private boolean has(ColumnRole role) {
    return Arrays.asList(roles).contains(role);
  }

  private void settle(int column, ColumnRole role) {
    if (!settled.get(column)) {
      roles[column] = role;
      settled.set(column);
    }
  }

  private void state(List<String> written, ColumnRole role) {
    for (int column : names.select(written, reading)) {
      if (settled.get(column)) {
        throw reading.error(
            "two-roles",
            0,
            "Column "
                + CellWords.quote(grid.names().get(column))
                + " is named both as "
                + CellWords.lower(roles[column].name())
                + " and as "
                + CellWords.lower(role.name())
                + ".",
            "Give it one role.");
      }
      settle(column, role);
    }
  }

  private void suggest(List<String> written, ColumnRole role) {
    for (String name : written) {
      if (names.find(name) >= 0) {
        settle(names.find(name), role);
      }
    }
  }

  private void takeDeclared(Declared declared) {
    for (int column = 0; column < roles.length; column++) {
      Optional<Attribute> attribute = declared.attribute(column);
      Optional<ColumnType> type = declared.type(column);
      if (type.isPresent() && type.get().identifier()) {
        settle(column, ColumnRole.IDENTIFIER);
      } else if (declared.decision(column).isPresent() || sideOf(attribute) == Side.SOLUTION) {
        settle(column, ColumnRole.SOLUTION);
      } else if (sideOf(attribute.isPresent() ? attribute : grid.columns().get(column).declared())
          == Side.INFO) {
        settle(column, ColumnRole.INFO);
      }
      described.set(column, attribute.isPresent() || type.isPresent() || isWeighted(column));
    }
  }

  /** A project that gives a column a weight means it to be compared, whatever it looks like. */
  private boolean isWeighted(int column) {
    Optional<Attribute> own = grid.columns().get(column).declared();
    return own.isPresent() && own.get().weight().orElse(0) > 0;
  }

  private static Side sideOf(Optional<Attribute> attribute) {
    return attribute.isPresent() ? attribute.get().side() : Side.PROBLEM;
  }

  /** A project that does not mark its solution often just leaves it out of retrieval. */
  private int likeliestSolution(List<Integer> open) {
    List<Integer> unweighted = new ArrayList<>();
    for (int column : open) {
      Optional<Attribute> own = grid.columns().get(column).declared();
      if (own.isPresent() && own.get().weight().orElse(1) == 0) {
        unweighted.add(column);
      }
    }
    return unweighted.size() == 1 ? unweighted.get(0) : open.get(open.size() - 1);
  }

  private void chooseSolution() {
    List<Integer> open = new ArrayList<>();
    List<Integer> chosen = new ArrayList<>();
    for (int column = settled.nextClearBit(0);
        column < roles.length;
        column = settled.nextClearBit(column + 1)) {
      String name = grid.columns().get(column).name();
      if (!IdentifierColumns.isNamedAsOne(name)
          && !identifiers.contains(column)
          && (grid.rows() == 0 || !columns.cells(column).known().isEmpty())) {
        open.add(column);
      }
      if (CellWords.lower(name).startsWith("solution.")) {
        chosen.add(column);
      }
    }
    for (String name : SOLUTION_NAMES) {
      if (chosen.isEmpty() && open.contains(names.find(name))) {
        chosen.add(names.find(name));
      }
    }
    if (chosen.isEmpty() && !open.isEmpty()) {
      chosen.add(likeliestSolution(open));
    }
    for (int column : chosen) {
      settle(column, ColumnRole.SOLUTION);
    }
    if (!chosen.isEmpty()) {
      reading.note(
          "default-solution",
          0,
          "No solution column is named, so "
              + list(ColumnRole.SOLUTION)
              + " is taken. To choose, name a column as in "
              + reading.options().style().spellRole("solution", grid.names().get(chosen.get(0)))
              + ".");
    }
  }

  /** Once they are listed, what the rows hold has no say. */
  private void findIdentifiers(Taxonomy concepts) {
    boolean areListed = reading.options().identifiers().isPresent();
    for (int column = 0; column < roles.length; column++) {
      Cells cells = columns.cells(column);
      boolean isListed = identifiers.contains(column);
      if (!settled.get(column)
          && !described.get(column)
          && (areListed
              ? isListed || IdentifierColumns.areAlwaysIn(cells)
              : IdentifierColumns.areIn(cells, column == 0, concepts))) {
        roles[column] = ColumnRole.IDENTIFIER;
      }
      if (roles[column] == ColumnRole.IDENTIFIER
          && !isListed
          && (!areListed || settled.get(column))) {
        identifiers.add(column);
      }
    }
  }

  private void noteLeftOut() {
    // What the user has listed is no news.
    List<String> listed = reading.options().identifiers().orElse(List.of());
    if (IntStream.range(0, roles.length)
        .anyMatch(
            column ->
                roles[column] == ColumnRole.IDENTIFIER
                    && !listed.contains(grid.names().get(column)))) {
      String first = grid.names().get(Arrays.asList(roles).indexOf(ColumnRole.IDENTIFIER));
      reading.note(
          "identifier",
          0,
          "Left out as identifiers: "
              + list(ColumnRole.IDENTIFIER)
              + ". To compare one, give its type, as in "
              + reading.option(ReadingOption.TYPES, first + "=symbol")
              + ".");
    }
    if (has(ColumnRole.IGNORED)) {
      reading.note("ignored", 0, "Left out as ignored: " + list(ColumnRole.IGNORED) + ".");
    }
  }

  private String list(ColumnRole role) {
    List<String> listed = new ArrayList<>();
    for (int column = 0; column < roles.length; column++) {
      if (roles[column] == role) {
        listed.add(CellWords.quote(grid.columns().get(column).name()));
      }
    }
    return Spelling.list(listed);
  }
}
