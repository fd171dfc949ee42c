package org.casewright.tables;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.TimeSpelling;
import org.casewright.runtime.text.YesNoSpelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.tables.cells.Cells;
import org.casewright.tables.cells.Lists;
import org.casewright.tables.cells.TypedColumns;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.DatePattern;

/** Spells a case's values as the columns of a table already spell theirs. */
final class RowSpelling {
  private static final List<String> DATE_PATTERNS =
      List.of(
          "yyyy-MM-dd",
          "dd/MM/yyyy",
          "MM/dd/yyyy",
          "d/M/yyyy",
          "M/d/yyyy",
          "dd.MM.yyyy",
          "d.M.yyyy",
          "yyyy/MM/dd",
          "dd-MM-yyyy",
          "yyyyMMdd",
          "d MMM yyyy",
          "d MMMM yyyy",
          "MMM d, yyyy",
          "MMMM d, yyyy");
  private static final List<String> TIME_PATTERNS =
      List.of(
          "HH:mm",
          "HH:mm:ss",
          "H:mm",
          "H:mm:ss",
          "h:mm a",
          "h:mm:ss a",
          "HH:mm:ss'Z'",
          "HH:mm:ss.SSS'Z'");

  private final Map<Integer, Set<String>> idsByColumn = new HashMap<>();
  private final Map<String, NumberLayout> layouts = new HashMap<>();
  private final Table table;
  private final TypedColumns typed;
  private final ReadingContext reading;

  RowSpelling(Table table, TypedColumns typed, ReadingContext reading) {
    this.table = table;
    this.typed = typed;
    this.reading = reading;
  }

  /** A text for each of the table's columns. Refuses a case of which something would be lost. */
  List<String> of(Case added) {
    checkFits(added.values());
    List<String> row = new ArrayList<>();
    for (ColumnSummary column : table.columns()) {
      Cells cells = typed.cells(row.size());
      Optional<Value> value = column.attribute().flatMap(added.values()::get);
      if (column.role() == ColumnRole.IDENTIFIER) {
        boolean isFirst =
            table.columns().stream()
                .limit(row.size())
                .noneMatch(other -> other.role() == ColumnRole.IDENTIFIER);
        Set<String> taken =
            idsByColumn.computeIfAbsent(
                row.size(),
                first -> new HashSet<>(cells.known().stream().map(cells::text).toList()));
        String id = freshId(isFirst ? added.id() : "", cells, taken);
        taken.add(id);
        row.add(id);
      } else {
        row.add(cell(row.size(), value));
      }
    }
    return row;
  }

  /** By column, the texts that give one of the table's rows these values. */
  Map<Integer, String> changed(int row, Map<String, Optional<Value>> values) {
    values.forEach(
        (name, value) -> checkFits(new Description(Map.of(name, value.orElse(Symbols.NONE)))));
    Map<Integer, String> texts = new HashMap<>();
    for (int column = 0; column < table.columns().size(); column++) {
      Optional<String> name = table.columns().get(column).attribute().filter(values::containsKey);
      if (name.isPresent()) {
        String text = cell(column, values.get(name.get()));
        // Of the columns that make a set together, only some change.
        if (!isFlag(table.columns().get(column))
            || !text.equals(cell(column, table.cases().column(name.get()).value(row)))) {
          texts.put(column, text);
        }
      }
    }
    return texts;
  }

  private String cell(int index, Optional<Value> value) {
    ColumnSummary column = table.columns().get(index);
    Cells cells = typed.cells(index);
    return value.isEmpty()
        ? missing(cells, column)
        : text(
            value.get(),
            table.cases().vocabulary().attribute(column.attribute().orElseThrow()),
            column,
            cells);
  }

  private void checkFits(Description values) {
    Set<String> flags =
        table.columns().stream()
            .filter(this::isFlag)
            .map(column -> CellWords.nameKey(column.name()))
            .collect(Collectors.toSet());
    values
        .values()
        .forEach(
            (name, value) -> {
              if (table.cases().vocabulary().indexOf(name) < 0) {
                throw unfit("it has no column " + CellWords.quote(name));
              }
              if (value instanceof Range range && !range.isPoint()) {
                throw unfit(CellWords.quote(name) + " is an interval");
              }
            });
    for (String decision :
        flags.isEmpty()
            ? List.<String>of()
            : values.symbols(Attribute.DECISIONS).orElse(Symbols.NONE).names()) {
      if (!flags.contains(CellWords.nameKey(decision))) {
        throw unfit("it has no column " + CellWords.quote(decision));
      }
    }
  }

  private InputException unfit(String reason) {
    return reading.error(
        "cannot-append",
        0,
        "The case cannot be written into the table: " + reason + ".",
        "Add the column, or write the case in a .cw file.");
  }

  private boolean isFlag(ColumnSummary column) {
    return column.kind() == Kind.YES_NO
        && column
            .attribute()
            .map(table.cases().vocabulary()::attribute)
            .filter(one -> one.kind() == Kind.SET)
            .isPresent();
  }

  private String text(Value value, Attribute attribute, ColumnSummary column, Cells cells) {
    if (value instanceof Range range) {
      if (attribute.isPlainNumber()) {
        return number(range.low(), attribute, cells);
      }
      return attribute.kind() == Kind.ORDERED
          ? attribute.show(range)
          : time(range.low(), attribute, cells);
    }
    List<String> names = ((Symbols) value).names();
    if (isFlag(column)) {
      return answer(
          names.stream()
              .anyMatch(name -> CellWords.nameKey(name).equals(CellWords.nameKey(column.name()))),
          cells);
    }
    if (attribute.kind() == Kind.YES_NO) {
      return answer(value.equals(Symbols.YES), cells);
    }
    if (names.isEmpty()) {
      return attribute.side() == Side.SOLUTION ? "" : "none";
    }
    return String.join(
        Lists.separator(cells, reading.options())
            .orElse(reading.options().listSeparator().orElse(';'))
            .toString(),
        names);
  }

  private String number(double value, Attribute attribute, Cells cells) {
    Set<Character> proven = typed.conventions().decimalsOfFile();
    char decimal = reading.options().decimal().orElse(proven.equals(Set.of(',')) ? ',' : '.');
    double[] points = ((NumberColumn) table.cases().column(attribute.name())).points();
    NumberLayout layout =
        layouts.computeIfAbsent(
            attribute.name(), name -> NumberLayout.of(cells.raw(), points, decimal));
    return layout.write(value, proven.equals(Set.of(layout.decimal())));
  }

  /**
   * In the first usual pattern that gives all of the column's values as they are written, if that
   * loses nothing of this one.
   */
  private String time(double point, Attribute attribute, Cells cells) {
    double[] points = ((NumberColumn) table.cases().column(attribute.name())).points();
    double unitsADay = attribute.notation() == Notation.TIME ? 24 : 1;
    String iso = attribute.show(point);
    // An ARFF file has its own pattern.
    for (String letters :
        cells.raw().declared().isPresent() ? List.<String>of() : patterns(attribute)) {
      DatePattern pattern = DatePattern.of(letters).orElseThrow();
      if (IntStream.range(0, points.length)
              .allMatch(
                  row ->
                      Double.isNaN(points[row])
                          || pattern.write(points[row] / unitsADay).equals(cells.raw().text(row)))
          && pattern.holds(point / unitsADay)) {
        return pattern.write(point / unitsADay);
      }
    }
    return TimeSpelling.withSeconds(iso);
  }

  private static List<String> patterns(Attribute attribute) {
    return switch (attribute.notation()) {
      case PLAIN, TEXT -> DATE_PATTERNS;
      case TIME -> TIME_PATTERNS;
      case TIMESTAMP ->
          DATE_PATTERNS.stream()
              .flatMap(
                  date ->
                      TIME_PATTERNS.stream()
                          .flatMap(time -> Stream.of(date + " " + time, date + "'T'" + time)))
              .toList();
    };
  }

  private static String answer(boolean yes, Cells cells) {
    List<String> words = new ArrayList<>(cells.known().stream().map(cells::text).toList());
    cells.raw().declared().ifPresent(declared -> words.addAll(declared.levels()));
    if (words.stream().anyMatch(YesNoSpelling::isTick)) {
      return yes ? words.stream().filter(YesNoSpelling::isTick).findFirst().orElseThrow() : "";
    }
    Predicate<String> same = yes ? YesNoSpelling::isYes : YesNoSpelling::isNo;
    Predicate<String> opposite = yes ? YesNoSpelling::isNo : YesNoSpelling::isYes;
    return words.stream()
        .filter(same)
        .findFirst()
        .or(() -> words.stream().filter(opposite).findFirst().map(YesNoSpelling::opposite))
        .orElse(yes ? "1" : "0");
  }

  /** The column's own mark. An empty cell will not do where it means "none" or "no". */
  private static String missing(Cells cells, ColumnSummary column) {
    boolean emptyMeansNone =
        column.role() == ColumnRole.SOLUTION
            && (column.kind() == Kind.SET || column.kind() == Kind.YES_NO);
    return IntStream.range(0, cells.size())
        .filter(code -> cells.count(code) > 0)
        .mapToObj(cells::text)
        .filter(
            text ->
                !text.isEmpty()
                    && cells.marks().isMissing(text)
                    && !cells.known().contains(cells.raw().texts().indexOf(text)))
        .findFirst()
        .orElse(emptyMeansNone ? "?" : "");
  }

  /** The case's own name if it has one that is free, else the column's last name counted on. */
  private static String freshId(String own, Cells cells, Set<String> taken) {
    if (!own.isEmpty()
        && !taken.contains(own)
        && !IdentifierColumns.stem(own).equals(QueryReader.STEM)) {
      return own;
    }
    String last = cells.rows() == 0 ? "" : cells.raw().text(cells.rows() - 1);
    String stem = IdentifierColumns.stem(last);
    boolean isNumbered = stem.length() < last.length();
    BigInteger number =
        new BigInteger(isNumbered ? last.substring(stem.length()) : String.valueOf(cells.rows()));
    String id;
    do {
      number = number.add(BigInteger.ONE);
      id =
          (isNumbered
                  ? stem
                      + "0"
                          .repeat(
                              Math.max(
                                  0, last.length() - stem.length() - number.toString().length()))
                  : "case")
              + number;
    } while (taken.contains(id));
    return id;
  }
}
