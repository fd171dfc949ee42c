package org.casewright.diagnosis.cases;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;

/**
 * An order of cases that depends on their findings and diagnoses alone. Folds, samples and trees
 * draw rows by number, so without it the order of a file's rows would sway the answers.
 */
final class ContentOrder {
  private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

  private ContentOrder() {}

  /** The rows in that order. Cases of the same content go by their names. */
  static int[] rows(CaseBase cases) {
    long[] keys = new long[cases.size()];
    for (Attribute attribute : cases.vocabulary().attributes()) {
      if (attribute.side() != Side.INFO) {
        IntToLongFunction hashes = hashes(cases.column(attribute.name()));
        long ofName = mix(attribute.name().hashCode());
        // A sum, so that the order of the columns plays no part either.
        Arrays.setAll(keys, row -> keys[row] + mix(ofName + hashes.applyAsLong(row)));
      }
    }
    return IntStream.range(0, keys.length)
        .boxed()
        .sorted(
            Comparator.<Integer>comparingLong(row -> keys[row])
                .thenComparing(cases::isGeneral)
                .thenComparing(cases::id))
        .mapToInt(row -> row)
        .toArray();
  }

  /** The same cases, with each dictionary in the order of its values and not of their first use. */
  static CaseBase withSortedDictionaries(CaseBase cases) {
    BitSet general = BitSets.where(cases.size(), cases::isGeneral);
    return new CaseBase(
        cases.vocabulary(),
        cases.ids(),
        cases.columns().stream()
            .map(column -> column instanceof SymbolColumn symbols ? sorted(symbols) : column)
            .toList(),
        general);
  }

  private static SymbolColumn sorted(SymbolColumn column) {
    List<Symbols> values = column.dictionary();
    List<Integer> order =
        IntStream.range(0, values.size())
            .boxed()
            .sorted(Comparator.comparing(code -> values.get(code).toString()))
            .toList();
    int[] recoded = new int[values.size()];
    IntStream.range(0, recoded.length).forEach(code -> recoded[order.get(code)] = code);
    return new SymbolColumn(
        Arrays.stream(column.codes())
            .map(code -> code == SymbolColumn.UNKNOWN ? code : recoded[code])
            .toArray(),
        order.stream().map(values::get).toList());
  }

  private static IntToLongFunction hashes(Column column) {
    if (column instanceof SymbolColumn symbols) {
      long[] byCode = symbols.dictionary().stream().mapToLong(ContentOrder::hash).toArray();
      return row -> symbols.isKnown(row) ? byCode[symbols.codes()[row]] : 0;
    }
    NumberColumn numbers = (NumberColumn) column;
    long[] byRow = Arrays.stream(numbers.points()).mapToLong(Double::doubleToLongBits).toArray();
    numbers.intervals().forEach((row, range) -> byRow[row] = hash(range.toString()));
    return row -> byRow[row];
  }

  private static long hash(Object value) {
    return value.toString().chars().asLongStream().reduce(1, (hash, next) -> mix(hash + next));
  }

  private static long mix(long bits) {
    long spread = (bits ^ bits >>> 32) * MULTIPLIER;
    return (spread ^ spread >>> 29) * MULTIPLIER;
  }
}
