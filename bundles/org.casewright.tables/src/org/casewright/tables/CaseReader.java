package org.casewright.tables;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.text.NumberSpelling;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.cells.Conventions;
import org.casewright.tables.cells.Expectation;
import org.casewright.tables.cells.Kinds;
import org.casewright.tables.cells.TypedColumns;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ColumnType;
import org.casewright.tables.options.ReadingOption;

/** Makes a case base of a grid. */
final class CaseReader {
  private final TableSource source;
  private final Grid grid;
  private final ReadingContext reading;
  private final TypedColumns typed;
  private final Declared declared;
  private final ColumnRoles chosen;
  private final List<ColumnRole> roles;
  private final List<Attribute> attributes = new ArrayList<>();
  private final List<Column> columns = new ArrayList<>();

  CaseReader(TableSource source, Vocabulary vocabulary, Grid grid, ReadingContext reading) {
    this.source = source;
    this.grid = grid;
    this.reading = reading;
    this.typed = new TypedColumns(grid, reading, Conventions.Precedent.NONE);
    this.declared = new Declared(vocabulary, grid, reading);
    this.chosen = ColumnRoles.of(source, declared, grid, typed, reading);
    this.roles = chosen.all();
  }

  TypedColumns typed() {
    return typed;
  }

  ColumnRoles roles() {
    return chosen;
  }

  /** The names that the cases get from a column, or from their rows for -1. */
  List<String> ids(int naming) {
    return naming < 0
        ? IdentifierColumns.numbered("case", grid)
        : IdentifierColumns.of(typed.cells(naming), grid);
  }

  Table read() {
    Map<Integer, String> flags = flags();
    List<ColumnSummary> summaries = new ArrayList<>();
    for (int column = 0; column < roles.size(); column++) {
      String name = grid.columns().get(column).name();
      ColumnRole role = roles.get(column);
      if (role.isLeftOut()) {
        summaries.add(new ColumnSummary(name, Kind.SYMBOL, role, Optional.empty()));
      } else if (flags.containsKey(column)) {
        summaries.add(new ColumnSummary(name, Kind.YES_NO, role, Optional.of(Attribute.DECISIONS)));
      } else {
        Attribute attribute = attribute(column, role.side());
        attributes.add(attribute);
        columns.add(typed.read(column, new Expectation(attribute, concepts(attribute), false)));
        summaries.add(
            new ColumnSummary(name, attribute.kind(), role, Optional.of(attribute.name())));
        noteMissingMarks(column, attribute);
      }
    }
    if (!flags.isEmpty()) {
      addDecisions(flags);
    }
    noteNumbersAsSymbols();
    List<String> ids = ids(chosen.naming());
    CaseBase cases =
        new CaseBase(
            new Vocabulary(attributes, grid.hints().taxonomy()), ids, columns, new BitSet());
    LeakingColumns.warn(cases, reading);
    Set<Path> inputs = new LinkedHashSet<>(List.of(source.file(), grid.file()));
    inputs.addAll(grid.hints().companions());
    return new Table(
        cases,
        summaries,
        chosen.identifiers(),
        List.copyOf(inputs),
        List.copyOf(reading.diagnostics()),
        List.of());
  }

  /** The yes/no solution columns, if they are several or declared as decisions. */
  private Map<Integer, String> flags() {
    Map<Integer, String> flags = new TreeMap<>();
    boolean isDeclared = false;
    boolean saysAnything = grid.rows() == 0;
    for (int column = 0; column < roles.size(); column++) {
      if (roles.get(column) == ColumnRole.SOLUTION && isFlag(column)) {
        flags.put(column, declared.decision(column).orElse(grid.columns().get(column).name()));
        isDeclared |= declared.decision(column).isPresent();
        saysAnything |= !typed.cells(column).known().isEmpty();
      }
    }
    return isDeclared || flags.size() > 1 && saysAnything ? flags : Map.of();
  }

  private boolean isFlag(int column) {
    if (declared.attribute(column).isPresent()) {
      return declared.attribute(column).get().kind() == Kind.YES_NO;
    }
    if (declared.type(column).isPresent()) {
      return declared.type(column).get().kind() == Kind.YES_NO;
    }
    return declared.decision(column).isPresent() || Kinds.isFlag(typed.cells(column));
  }

  private void addDecisions(Map<Integer, String> flags) {
    Attribute decisions =
        declared
            .vocabulary()
            .find(Attribute.DECISIONS)
            .orElse(Attribute.of(Attribute.DECISIONS, Kind.SET, Side.SOLUTION));
    Set<String> levels = new LinkedHashSet<>(decisions.levels());
    levels.addAll(flags.values());
    attributes.add(decisions.withLevels(List.copyOf(levels)));
    columns.add(typed.readFlags(flags, grid.rows()));
  }

  private Attribute attribute(int column, Side side) {
    Cells cells = typed.cells(column);
    if (declared.attribute(column).isPresent()) {
      return declared.attribute(column).get().withSide(side);
    }
    if (declared.type(column).isPresent()) {
      return declared.type(column).get().attribute(cells.name(), side);
    }
    if (cells.raw().declared().isEmpty()) {
      // What is only shown need not be tidy.
      return side == Side.INFO
          ? Attribute.of(cells.name(), Kind.SYMBOL, side)
          : Kinds.guess(cells, side, declared.taxonomy(), reading, typed.conventions())
              .attribute(cells.name(), side);
    }
    Attribute own = cells.raw().declared().get();
    boolean isYesNo = own.kind() == Kind.SYMBOL && Kinds.isYesNo(cells);
    ColumnType type = ColumnType.of(isYesNo ? Kind.YES_NO : own.kind());
    if (own.kind() == Kind.DATE) {
      type = Kinds.ofDates(cells);
    } else if (type.kind() == Kind.SYMBOL && own.levels().isEmpty()) {
      type = Kinds.ofSymbols(cells, declared.taxonomy());
    }
    Attribute attribute =
        type.attribute(cells.name(), side)
            .withLevels(isYesNo ? List.of() : own.levels())
            .withSimilarity(
                isYesNo || own.kind() == Kind.YES_NO
                    ? ofYesAndNo(own.similarity())
                    : own.similarity())
            .withScoring(own.scoring());
    return own.weight().isPresent() ? attribute.withWeight(own.weight().getAsDouble()) : attribute;
  }

  /** A table under the names that its values get, such as yes for "true". */
  private static LocalSimilarity ofYesAndNo(LocalSimilarity similarity) {
    if (!(similarity instanceof LocalSimilarity.PairTable table)) {
      return similarity;
    }
    return new LocalSimilarity.PairTable(
        table.entries().stream()
            .filter(
                pair ->
                    Stream.of(pair.first(), pair.second())
                        .allMatch(name -> YesNoSpelling.isYes(name) || YesNoSpelling.isNo(name)))
            .map(
                pair ->
                    new LocalSimilarity.PairSimilarity(
                        YesNoSpelling.isYes(pair.first()) ? "yes" : "no",
                        YesNoSpelling.isYes(pair.second()) ? "yes" : "no",
                        pair.similarity(),
                        pair.directed()))
            .toList());
  }

  /** A declared value stands for the concepts below it too. */
  private List<String> concepts(Attribute attribute) {
    List<String> concepts = new ArrayList<>();
    for (String level :
        declared.taxonomy().concepts().isEmpty() ? List.<String>of() : attribute.levels()) {
      concepts.addAll(declared.taxonomy().descendants(level));
    }
    return concepts;
  }

  /** Among symbols, NA may be a country and a dash a grade, so the user hears of it. */
  private void noteMissingMarks(int column, Attribute attribute) {
    Cells cells = typed.cells(column);
    Column values = columns.get(columns.size() - 1);
    for (int code = 0; code < cells.size() && attribute.kind() == Kind.SYMBOL; code++) {
      String text = cells.text(code);
      boolean isDoubtful = text.equalsIgnoreCase("NA") || text.equals("-");
      if (isDoubtful
          && cells.count(code) > 0
          && !values.isKnown(cells.firstRow(code))
          && !reading.options().missing().contains(text)) {
        reading.note(
            "missing-mark",
            cells.line(code),
            cells.describe(code)
                + " is taken for a missing value. If it is a real one, use "
                + reading.option(ReadingOption.NOT_MISSING, text)
                + ".");
      }
    }
  }

  /**
   * Codes and measurements look alike, so the file's word holds, but the user hears of the choice.
   */
  private void noteNumbersAsSymbols() {
    List<String> names = new ArrayList<>();
    for (int column = 0; column < roles.size(); column++) {
      Optional<Attribute> own = grid.columns().get(column).declared();
      boolean isOpen =
          roles.get(column) == ColumnRole.PROBLEM
              && declared.attribute(column).isEmpty()
              && declared.type(column).isEmpty();
      if (isOpen
          && own.isPresent()
          && own.get().kind() == Kind.SYMBOL
          && own.get().levels().size() > 2
          && areNumbers(own.get().levels())) {
        names.add(grid.columns().get(column).name());
      }
    }
    if (!names.isEmpty()) {
      reading.note(
          "nominal-numbers",
          0,
          "The file declares the numbers of "
              + Spelling.list(names)
              + " as symbols, which have no order. To compare them by size, use "
              + reading.option(ReadingOption.TYPES, names.get(0) + "=number")
              + ".");
    }
  }

  private static boolean areNumbers(List<String> texts) {
    for (String text : texts) {
      if (!NumberSpelling.isNumber(text)) {
        return false;
      }
    }
    return true;
  }
}
