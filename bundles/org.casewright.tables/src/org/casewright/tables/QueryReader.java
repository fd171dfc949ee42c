package org.casewright.tables;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.KnownSpellings;
import org.casewright.runtime.text.MissingMarks;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.cells.Expectation;
import org.casewright.tables.cells.TypedColumns;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.RawColumn;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ColumnType;

/** Reads a grid as queries to a case base. */
final class QueryReader {
  /** With its number, the name of a query that has none. */
  static final String STEM = "query";

  private final QueriedCases queried;
  private final CaseBase cases;
  private final TableOrigin origin;
  private final QueryKeys keys;
  private final ReadingContext reading;

  QueryReader(QueriedCases queried, ReadingContext reading) {
    this.queried = queried;
    this.cases = queried.cases;
    this.keys = queried.keys;
    this.origin = queried.origin;
    this.reading = reading;
  }

  Table read(Grid found) {
    Grid grid = found.hints().named() ? withFullNames(found) : byPosition(found);
    warnOfEmptyRows(grid);
    Vocabulary vocabulary = cases.vocabulary();
    Declared declared = new Declared(vocabulary, grid, reading);
    TypedColumns typed = new TypedColumns(grid, reading, origin);
    List<Attribute> attributes = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    List<ColumnSummary> summaries = new ArrayList<>();
    List<String> strangers = new ArrayList<>();
    List<DemandCell> demands = new ArrayList<>();
    List<String> ids = IdentifierColumns.numbered(STEM, grid);
    boolean isIdentified = false;
    for (int column = 0; column < grid.columns().size(); column++) {
      Cells cells = typed.cells(column);
      Optional<Attribute> attribute = declared.attribute(column);
      ColumnRole role = role(cells, column, declared, grid);
      if (attribute.isPresent()) {
        attributes.add(attribute.get());
        Expectation expected = queried.expectation(attribute.get());
        columns.add(respelt(expected, typed.read(column, expected)));
      } else if (role == ColumnRole.IDENTIFIER && !isIdentified) {
        ids = IdentifierColumns.of(cells, grid);
        isIdentified = true;
      } else if (role == ColumnRole.IGNORED
          && origin.role(cells.name()).filter(theirs -> theirs != ColumnRole.PROBLEM).isEmpty()) {
        if (keys.holdsDemands(cells.name())) {
          demands.addAll(demands(grid.columns().get(column), grid));
        } else {
          strangers.add(cells.name());
        }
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
        List.of(),
        List.of(grid.file()),
        List.copyOf(reading.diagnostics()),
        demands);
  }

  private List<DemandCell> demands(RawColumn column, Grid grid) {
    MissingMarks marks =
        new MissingMarks(reading.options().missing(), reading.options().notMissing());
    List<DemandCell> cells = new ArrayList<>();
    for (int row = 0; row < grid.rows(); row++) {
      List<String> texts =
          CellWords.split(column.text(row), RawColumn.LIST).stream()
              .filter(text -> !text.isEmpty() && !marks.isMissing(text))
              .toList();
      if (!texts.isEmpty()) {
        cells.add(new DemandCell(row, Place.of(grid.file(), grid.lines()[row]), texts));
      }
    }
    return cells;
  }

  private ColumnRole role(Cells cells, int column, Declared declared, Grid grid) {
    if (declared.attribute(column).isPresent()) {
      return ColumnRole.valueOf(declared.attribute(column).get().side().name());
    }
    if (declared.decision(column).isPresent()) {
      return ColumnRole.SOLUTION;
    }
    boolean isIdentifier =
        IdentifierColumns.isNamedAsOne(cells.name())
            || reading.options().identifiers().orElse(List.of()).contains(cells.name())
            || grid.hints().identifier().equals(Optional.of(cells.name()))
            || declared.type(column).filter(ColumnType::identifier).isPresent()
            || origin.role(cells.name()).equals(Optional.of(ColumnRole.IDENTIFIER));
    return isIdentifier ? ColumnRole.IDENTIFIER : ColumnRole.IGNORED;
  }

  private Grid withFullNames(Grid grid) {
    Set<String> taken = grid.names().stream().map(CellWords::nameKey).collect(Collectors.toSet());
    List<RawColumn> columns = new ArrayList<>();
    for (RawColumn column : grid.columns()) {
      columns.add(
          keys.fullName(column.name())
              .filter(name -> taken.add(CellWords.nameKey(name)))
              .map(column::named)
              .orElse(column));
    }
    return grid.with(columns);
  }

  private void warnOfEmptyRows(Grid grid) {
    int[] empty = IntStream.range(0, grid.rows()).filter(row -> grid.isEmpty(row, 0)).toArray();
    if (empty.length > 0 && reading.expectsAll()) {
      reading.warn(
          "empty-query",
          grid.lines()[empty[0]],
          (empty.length == 1 ? "This row is" : "This row and " + (empty.length - 1) + " more are")
              + " empty. An empty row counts as a query, so that the answers keep their places.",
          "Fill it in, or delete it.");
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
            origin.names(Set.of()),
            origin.names(Set.of(ColumnRole.SOLUTION)),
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
        "Add a header row, or name the columns, as in "
            + reading.columnsOption(grid.columns().size())
            + ".");
  }

  private Column respelt(Expectation expected, Column column) {
    Attribute attribute = expected.attribute();
    if (attribute.side() == Side.INFO
        || attribute.kind() == Kind.YES_NO
        || attribute.isText()
        || !(column instanceof SymbolColumn symbols)) {
      return column;
    }
    UnaryOperator<String> meaning =
        name -> expected.spellings().has(name) ? name : queried.speller.apply(name);
    List<Value> meant =
        symbols.dictionary().stream()
            .<Value>map(value -> new Symbols(value.names().stream().map(meaning).toList()))
            .toList();
    return meant.equals(symbols.dictionary())
        ? column
        : Column.of(
            attribute.kind(),
            IntStream.of(symbols.codes())
                .mapToObj(
                    code ->
                        code == SymbolColumn.UNKNOWN
                            ? Optional.<Value>empty()
                            : Optional.of(meant.get(code)))
                .toList());
  }

  private void checkNames(List<String> strangers, List<Attribute> given) {
    List<String> names = given.stream().map(Attribute::name).toList();
    Optional<Diagnostic> objection = keys.objection(strangers, names, Place.of(reading.file()));
    if (objection.isPresent() && objection.get().isError()) {
      throw new InputException(List.of(objection.get()));
    }
    objection.ifPresent(
        warning -> reading.warn(warning.code(), 0, warning.message(), warning.remedy()));
  }

  private void noteUnseen(CaseBase queries) {
    List<String> unseen = new ArrayList<>();
    for (Attribute attribute : queries.vocabulary().attributes(Side.PROBLEM)) {
      if (attribute.kind() != Kind.YES_NO
          && !attribute.isText()
          && queries.column(attribute.name()) instanceof SymbolColumn column) {
        KnownSpellings known = queried.expectation(attribute).spellings();
        column.dictionary().stream()
            .flatMap(value -> value.names().stream())
            .distinct()
            .filter(name -> !known.has(name))
            .forEach(name -> unseen.add(attribute.name() + " = " + CellWords.quote(name)));
      }
    }
    if (!unseen.isEmpty()) {
      reading.note("unseen-value", 0, "No case has " + Spelling.list(unseen) + ".");
    }
  }
}
