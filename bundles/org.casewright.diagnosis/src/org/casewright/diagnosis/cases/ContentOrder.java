package org.casewright.diagnosis.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * An order of cases, attributes, values and diagnoses that depends only on which of them go
 * together. Folds, samples and trees draw by number, so without it the order of a file's rows and
 * columns, their names and their units would sway the answers.
 *
 * <p>Each is told by a hash, found by colour refinement: a value's sums those of the cases that
 * have it, and a case's sums those of its values. Numbers count by their rank.
 */
public final class ContentOrder {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;
  private static final int ROUNDS = 3;

  /** One column's distinct values, with a hash for each. */
  private static final class HashedColumn {
    /** By row, the numbers of the values that it has. */
    final int[][] values;

    final long[] hashes;
    long hash;

    HashedColumn(int[][] values, long[] hashes) {
      this.values = values;
      this.hashes = hashes;
    }

    void refine(long[] ofRows) {
      for (int row = 0; row < values.length; row++) {
        for (int value : values[row]) {
          hashes[value] += ofRows[row];
        }
      }
      Arrays.setAll(hashes, value -> mix(hashes[value]));
      hash = Arrays.stream(hashes).sum();
    }

    long hashOf(int[] some) {
      long sum = hash;
      for (int value : some) {
        sum += hashes[value];
      }
      return mix(sum);
    }
  }

  private final DiagnosedCases given;
  private final Map<String, HashedColumn> findings = new HashMap<>();
  private final HashedColumn diagnoses;
  private final long[] rows;

  private ContentOrder(DiagnosedCases given) {
    this.given = given;
    CaseBase cases = given.cases();
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      Column column = cases.column(attribute.name());
      findings.put(
          attribute.name(),
          column instanceof SymbolColumn symbols ? hashed(symbols) : hashed((NumberColumn) column));
    }
    long[] unlikeFindings = new long[given.names().size()];
    Arrays.fill(unlikeFindings, MULTIPLIER);
    diagnoses =
        new HashedColumn(
            IntStream.range(0, given.size()).mapToObj(given::diagnoses).toArray(int[][]::new),
            unlikeFindings);
    rows =
        IntStream.range(0, given.size()).mapToLong(row -> cases.isGeneral(row) ? 2 : 1).toArray();
    List<HashedColumn> all = new ArrayList<>(findings.values());
    all.add(diagnoses);
    for (int round = 0; round < ROUNDS; round++) {
      all.forEach(column -> column.refine(rows));
      for (HashedColumn column : all) {
        Arrays.setAll(rows, row -> rows[row] + column.hashOf(column.values[row]));
      }
    }
  }

  /** The same cases in that order. What nothing else tells apart goes by its name. */
  public static DiagnosedCases of(DiagnosedCases cases) {
    return new ContentOrder(cases).ordered();
  }

  private DiagnosedCases ordered() {
    int[] rowOrder = order(rows, given.cases().ids());
    int[] diagnosisOrder = order(diagnoses.hashes, given.names());
    int[] renumbered = new int[diagnosisOrder.length];
    IntStream.range(0, renumbered.length)
        .forEach(number -> renumbered[diagnosisOrder[number]] = number);
    DiagnosedCases selected = given.select(rowOrder);
    Vocabulary vocabulary = given.cases().vocabulary();
    List<Attribute> problem = vocabulary.attributes(Side.PROBLEM);
    int[] columnOrder =
        order(
            problem.stream()
                .mapToLong(one -> Objects.requireNonNull(findings.get(one.name())).hash)
                .toArray(),
            problem.stream().map(Attribute::name).toList());
    List<Attribute> attributes =
        Stream.concat(
                Arrays.stream(columnOrder).mapToObj(problem::get),
                vocabulary.attributes().stream().filter(one -> one.side() != Side.PROBLEM))
            .toList();
    CaseBase cases =
        selected.cases().withVocabulary(new Vocabulary(attributes, vocabulary.taxonomy()));
    return new DiagnosedCases(
        cases.withColumns(cases.columns().stream().map(ContentOrder::codedByFirstUse).toList()),
        selected.origins(),
        Arrays.stream(diagnosisOrder).mapToObj(given.names()::get).toList(),
        IntStream.range(0, selected.size())
            .mapToObj(
                row ->
                    Arrays.stream(selected.diagnoses(row))
                        .map(old -> renumbered[old])
                        .sorted()
                        .toArray())
            .toArray(int[][]::new),
        given.implications());
  }

  private static int[] order(long[] hashes, List<String> names) {
    return IntStream.range(0, hashes.length)
        .boxed()
        .sorted(Comparator.<Integer>comparingLong(at -> hashes[at]).thenComparing(names::get))
        .mapToInt(at -> at)
        .toArray();
  }

  private static Column codedByFirstUse(Column column) {
    if (!(column instanceof SymbolColumn symbols)) {
      return column;
    }
    int[] recoded = new int[symbols.dictionary().size()];
    Arrays.fill(recoded, SymbolColumn.UNKNOWN);
    List<Symbols> dictionary = new ArrayList<>();
    int[] codes = symbols.codes().clone();
    for (int row = 0; row < codes.length; row++) {
      if (symbols.isKnown(row)) {
        if (recoded[codes[row]] == SymbolColumn.UNKNOWN) {
          recoded[codes[row]] = dictionary.size();
          dictionary.add(symbols.dictionary().get(codes[row]));
        }
        codes[row] = recoded[codes[row]];
      }
    }
    return new SymbolColumn(codes, dictionary);
  }

  private static HashedColumn hashed(SymbolColumn column) {
    Map<String, Integer> numbers = new HashMap<>();
    int[][] members =
        column.dictionary().stream()
            .map(
                value ->
                    value.names().stream()
                        .mapToInt(name -> numbers.computeIfAbsent(name, fresh -> numbers.size()))
                        .toArray())
            .toArray(int[][]::new);
    int[] unknown = {numbers.size()};
    long[] hashes = new long[numbers.size() + 1];
    hashes[numbers.size()] = 1;
    return new HashedColumn(
        Arrays.stream(column.codes())
            .mapToObj(code -> code == SymbolColumn.UNKNOWN ? unknown : members[code])
            .toArray(int[][]::new),
        hashes);
  }

  private static HashedColumn hashed(NumberColumn column) {
    double[] distinct = Arrays.stream(column.points()).sorted().distinct().toArray();
    return new HashedColumn(
        Arrays.stream(column.points())
            .mapToObj(point -> new int[] {Arrays.binarySearch(distinct, point)})
            .toArray(int[][]::new),
        IntStream.range(0, distinct.length).mapToLong(rank -> mix(rank + 2)).toArray());
  }

  private static long mix(long bits) {
    long spread = (bits ^ bits >>> 32) * MULTIPLIER;
    return (spread ^ spread >>> 29) * MULTIPLIER;
  }
}
