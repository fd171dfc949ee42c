package org.casewright.tables;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ColumnType;

/** What a vocabulary and the option {@code types} say about each column of a grid. */
final class Declared {
  private final Vocabulary vocabulary;
  private final Map<Integer, Attribute> attributes = new HashMap<>();
  private final Map<Integer, String> decisions = new TreeMap<>();
  private final Map<Integer, ColumnType> types = new HashMap<>();

  Declared(Vocabulary vocabulary, Grid grid, ReadingContext reading) {
    this.vocabulary = vocabulary;
    List<String> columns = grid.names();
    NameIndex names = new NameIndex(columns);
    for (Attribute attribute : vocabulary.attributes()) {
      int column = names.find(attribute.name());
      if (column >= 0
          && (!attributes.containsKey(column) || attribute.name().equals(columns.get(column)))) {
        attributes.put(column, attribute);
      }
    }
    for (String decision : decisions(vocabulary)) {
      int column = names.find(decision);
      if (column >= 0 && !attributes.containsKey(column)) {
        decisions.put(column, decision);
      }
    }
    for (Map.Entry<String, ColumnType> type : reading.options().types().entrySet()) {
      for (int column : names.select(List.of(type.getKey()), reading)) {
        types.put(column, type.getValue());
      }
    }
  }

  /** The names that a table's columns may have under this vocabulary. */
  static List<String> columnNames(Vocabulary vocabulary) {
    List<String> names = new ArrayList<>();
    for (Attribute attribute : vocabulary.attributes()) {
      names.addAll(
          attribute.isBare() && attribute.side() == Side.SOLUTION && !attribute.levels().isEmpty()
              ? attribute.levels()
              : List.of(attribute.name()));
    }
    return names;
  }

  private static List<String> decisions(Vocabulary vocabulary) {
    Optional<Attribute> decisions = vocabulary.find(Attribute.DECISIONS);
    return decisions.isPresent() && decisions.get().isBare() ? decisions.get().levels() : List.of();
  }

  Vocabulary vocabulary() {
    return vocabulary;
  }

  Taxonomy taxonomy() {
    return vocabulary.taxonomy();
  }

  Optional<Attribute> attribute(int column) {
    return lookUp(attributes, column);
  }

  /** The member of the set of decisions that this yes/no column stands for. */
  Optional<String> decision(int column) {
    return lookUp(decisions, column);
  }

  Map<Integer, String> decisions() {
    return decisions;
  }

  Optional<ColumnType> type(int column) {
    return lookUp(types, column);
  }

  private static <T> Optional<T> lookUp(Map<Integer, T> byColumn, int column) {
    return Optional.ofNullable(byColumn.get(column));
  }
}
