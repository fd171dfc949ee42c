package org.casewright.tables;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.core.InputException;
import org.casewright.core.Numbers;
import org.casewright.core.Spelling;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.cases.Column;
import org.casewright.core.cases.SymbolColumn;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.cells.Expectation;
import org.casewright.tables.cells.TypedColumns;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.Reading;
import org.casewright.tables.options.ColumnType;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.Words;
import org.eclipse.jdt.annotation.Nullable;

/** Reads a grid as queries to a case base. */
final class QueryReader {
  /** With its number, the name of a query that has none. */
  static final String STEM = "query";

  private final CaseBase cases;
  private final List<TableSource> origins;
  private final Reading reading;
  private @Nullable List<ColumnSummary> originalColumns;

  QueryReader(CaseBase cases, List<TableSource> origins, Reading reading) {
    this.cases = cases;
    this.origins = origins;
    this.reading = reading;
  }

  Table read(Grid found) {
    Grid grid = found.hints().named() ? found : byPosition(found);
    Vocabulary vocabulary = cases.vocabulary();
    Declared declared = new Declared(vocabulary, grid, reading);
    TypedColumns typed = new TypedColumns(grid, reading);
    List<Attribute> attributes = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    List<ColumnSummary> summaries = new ArrayList<>();
    List<String> strangers = new ArrayList<>();
    List<String> ids = Identifiers.numbered(STEM, grid.rows());
    boolean isIdentified = false;
    for (int column = 0; column < grid.columns().size(); column++) {
      Cells cells = typed.cells(column);
      Optional<Attribute> attribute = declared.attribute(column);
      ColumnRole role = role(cells, column, declared, grid);
      if (attribute.isPresent()) {
        attributes.add(attribute.get());
        columns.add(
            typed.read(column, new Expectation(attribute.get(), spellings(attribute.get()), true)));
      } else if (role == ColumnRole.IDENTIFIER && !isIdentified) {
        ids = Identifiers.of(cells);
        isIdentified = true;
      } else if (role == ColumnRole.IGNORED && originalRole(cells.name()).isEmpty()) {
        strangers.add(cells.name());
      }
      summaries.add(
          new ColumnSummary(
              cells.name(),
              attribute.map(Attribute::kind).orElse(Kind.SYMBOL),
              role,
              attribute.map(Attribute::name)));
    }
    if (!declared.decisions().isEmpty()
        && attributes.stream().noneMatch(one -> one.name().equals(Attribute.DECISIONS))) {
      attributes.add(vocabulary.attribute(Attribute.DECISIONS));
      columns.add(typed.readFlags(declared.decisions(), grid.rows()));
    }
    checkNames(strangers, attributes);
    CaseBase queries =
        new CaseBase(new Vocabulary(attributes, vocabulary.taxonomy()), ids, columns, new BitSet());
    noteUnseen(queries);
    return new Table(
        queries.withVocabulary(vocabulary),
        summaries,
        List.of(grid.file()),
        List.copyOf(reading.diagnostics()));
  }

  private ColumnRole role(Cells cells, int column, Declared declared, Grid grid) {
    if (declared.attribute(column).isPresent()) {
      return ColumnRole.valueOf(declared.attribute(column).get().side().name());
    }
    if (declared.decision(column).isPresent()) {
      return ColumnRole.SOLUTION;
    }
    boolean isIdentifier =
        Identifiers.isNamedAsOne(cells.name())
            || grid.hints().identifier().equals(Optional.of(cells.name()))
            || declared.type(column).filter(ColumnType::identifier).isPresent()
            || originalRole(cells.name()).equals(Optional.of(ColumnRole.IDENTIFIER));
    return isIdentifier ? ColumnRole.IDENTIFIER : ColumnRole.IGNORED;
  }

  private Optional<ColumnRole> originalRole(String name) {
    String key = Words.nameKey(name);
    return originalColumns().stream()
        .filter(column -> Words.nameKey(column.name()).equals(key))
        .map(ColumnSummary::role)
        .findFirst();
  }

  /**
   * The columns of the table that the cases came from. It is read again only if a query file needs
   * this.
   */
  private List<ColumnSummary> originalColumns() {
    List<ColumnSummary> columns = originalColumns;
    if (columns == null) {
      columns = readOriginalColumns();
      originalColumns = columns;
    }
    return columns;
  }

  private List<ColumnSummary> readOriginalColumns() {
    try {
      return origins.isEmpty()
          ? List.of()
          : Tables.read(origins.get(0), cases.vocabulary(), reading.progress().silent()).columns();
    } catch (InputException e) {
      // It opened under options that are not known here. Its layout would only have spared the user
      // a message.
      return List.of();
    }
  }

  /**
   * Names the columns of a file without a header as those of the cases, with or without solution
   * and identifiers.
   */
  private Grid byPosition(Grid grid) {
    List<String> problem =
        cases.vocabulary().attributes(Side.PROBLEM).stream().map(Attribute::name).toList();
    List<List<String>> layouts =
        List.of(
            original(Set.of()),
            original(Set.of(ColumnRole.SOLUTION)),
            problem,
            Declared.columnNames(cases.vocabulary()));
    for (List<String> names : layouts) {
      if (names.size() == grid.columns().size()) {
        reading.note(
            "no-header",
            0,
            "The file has no header, so its columns are taken to be " + Spelling.list(names) + ".");
        return grid.with(
            IntStream.range(0, names.size())
                .mapToObj(column -> grid.columns().get(column).named(names.get(column)))
                .toList());
      }
    }
    throw reading.error(
        "column-count",
        0,
        "The file has "
            + Numbers.count(grid.columns().size(), "column")
            + " and no header, but a problem has "
            + Numbers.count(problem.size(), "attribute")
            + ".",
        "Add a header row, or name the columns with "
            + reading.option(ReadingOption.COLUMNS, "A,B")
            + ".");
  }

  private List<String> original(Set<ColumnRole> without) {
    return originalColumns().stream()
        .filter(column -> !without.contains(column.role()))
        .map(ColumnSummary::name)
        .toList();
  }

  private Set<String> spellings(Attribute attribute) {
    Set<String> values = new LinkedHashSet<>();
    if (cases.column(attribute.name()) instanceof SymbolColumn column) {
      column.dictionary().forEach(value -> values.addAll(value.names()));
      values.addAll(cases.vocabulary().taxonomy().concepts());
    }
    return values;
  }

  private void checkNames(List<String> strangers, List<Attribute> given) {
    Set<String> present = given.stream().map(Attribute::name).collect(Collectors.toSet());
    List<String> problem =
        cases.vocabulary().attributes(Side.PROBLEM).stream().map(Attribute::name).toList();
    List<String> absent = problem.stream().filter(name -> !present.contains(name)).toList();
    for (String stranger : strangers) {
      if (Spelling.closest(stranger, absent).isPresent() || absent.size() == problem.size()) {
        throw reading.error(
            "unknown-column",
            0,
            "The cases have no attribute " + Words.quote(stranger) + ".",
            Spelling.suggest(stranger, absent));
      }
    }
    if (!strangers.isEmpty()) {
      reading.warn(
          "unknown-column",
          0,
          "The cases have no attribute "
              + Spelling.list(strangers.stream().map(Words::quote).toList())
              + ", so it is not compared.",
          absent.isEmpty() ? "" : "The queries lack: " + Spelling.list(absent) + ".");
    }
  }

  private void noteUnseen(CaseBase queries) {
    List<String> unseen = new ArrayList<>();
    for (Attribute attribute : queries.vocabulary().attributes(Side.PROBLEM)) {
      if (attribute.kind() != Kind.YES_NO
          && queries.column(attribute.name()) instanceof SymbolColumn column) {
        Set<String> known = spellings(attribute);
        known.addAll(attribute.levels());
        column.dictionary().stream()
            .flatMap(value -> value.names().stream())
            .distinct()
            .filter(name -> !known.contains(name))
            .forEach(name -> unseen.add(attribute.name() + " = " + Words.quote(name)));
      }
    }
    if (!unseen.isEmpty()) {
      reading.note("unseen-value", 0, "No case has " + Spelling.list(unseen) + ".");
    }
  }
}
