package org.casewright.runtime.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Cases as one column an attribute, in the vocabulary's order. Immutable. */
public final class CaseBase {
  private final Vocabulary vocabulary;
  private final List<String> ids;
  private final List<Column> columns;
  private final BitSet general;

  /**
   * @param ids each case's name; kept as given, so that it may be a list that makes them on demand
   * @param general the rows that are general cases
   */
  public CaseBase(Vocabulary vocabulary, List<String> ids, List<Column> columns, BitSet general) {
    if (columns.size() != vocabulary.attributes().size()) {
      throw new IllegalArgumentException("Each attribute needs one column");
    }
    this.vocabulary = vocabulary;
    this.ids = ids;
    this.columns = List.copyOf(columns);
    this.general = general;
  }

  /** Packs the cases. Values of attributes that the vocabulary lacks are left out. */
  public static CaseBase of(Vocabulary vocabulary, List<Case> cases) {
    List<Column> columns = new ArrayList<>();
    for (Attribute attribute : vocabulary.attributes()) {
      columns.add(
          Column.of(
              attribute.kind(),
              cases.stream().map(one -> one.values().get(attribute.name())).toList()));
    }
    BitSet general = new BitSet();
    for (int row = 0; row < cases.size(); row++) {
      general.set(row, cases.get(row).general());
    }
    return new CaseBase(vocabulary, cases.stream().map(Case::id).toList(), columns, general);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public int size() {
    return ids.size();
  }

  public List<String> ids() {
    return ids;
  }

  public String id(int row) {
    return ids.get(row);
  }

  public boolean isGeneral(int row) {
    return general.get(row);
  }

  public boolean hasGeneralCases() {
    return !general.isEmpty();
  }

  public List<Column> columns() {
    return columns;
  }

  public Column column(String attribute) {
    return columns.get(vocabulary.indexOf(vocabulary.attribute(attribute).name()));
  }

  public Description problem(int row) {
    return describe(row, Side.PROBLEM);
  }

  public Description solution(int row) {
    return describe(row, Side.SOLUTION);
  }

  public Description info(int row) {
    return describe(row, Side.INFO);
  }

  public Case get(int row) {
    return new Case(id(row), isGeneral(row), problem(row).with(solution(row)).with(info(row)));
  }

  public List<Case> cases() {
    return IntStream.range(0, size()).mapToObj(this::get).toList();
  }

  /** The cases that have a solution. */
  public CaseBase solved() {
    List<Column> solutions =
        vocabulary.attributes(Side.SOLUTION).stream()
            .map(attribute -> column(attribute.name()))
            .toList();
    int[] rows =
        IntStream.range(0, size())
            .filter(row -> solutions.stream().anyMatch(column -> column.isKnown(row)))
            .toArray();
    return rows.length == size() ? this : select(rows);
  }

  /** These rows, in this order. */
  public CaseBase select(int[] rows) {
    BitSet stillGeneral = new BitSet();
    for (int i = 0; i < rows.length; i++) {
      stillGeneral.set(i, general.get(rows[i]));
    }
    return new CaseBase(
        vocabulary,
        Arrays.stream(rows).mapToObj(ids::get).toList(),
        columns.stream().<Column>map(column -> column.select(rows)).toList(),
        stillGeneral);
  }

  /**
   * The same cases under other attributes, matched by name: those left out are dropped, and new
   * ones are unknown in every case. An attribute must still store its values alike.
   */
  public CaseBase withVocabulary(Vocabulary other) {
    List<Column> matched = new ArrayList<>();
    for (Attribute attribute : other.attributes()) {
      int index = vocabulary.indexOf(attribute.name());
      matched.add(
          index >= 0
              ? columns.get(index)
              : Column.of(attribute.kind(), Collections.nCopies(size(), Optional.empty())));
    }
    return new CaseBase(other, ids, matched, general);
  }

  /** The same cases with other values, a column for each attribute. */
  public CaseBase withColumns(List<Column> others) {
    return new CaseBase(vocabulary, ids, others, general);
  }

  private Description describe(int row, Side side) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (int index = 0; index < columns.size(); index++) {
      Attribute attribute = vocabulary.attributes().get(index);
      if (attribute.side() == side && columns.get(index).isKnown(row)) {
        values.put(attribute.name(), columns.get(index).value(row).get());
      }
    }
    return new Description(values);
  }
}
