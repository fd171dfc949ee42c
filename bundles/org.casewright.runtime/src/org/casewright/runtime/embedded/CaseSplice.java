package org.casewright.runtime.embedded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;

/** Edits a case base by copying its columns, without unpacking the cases that stay. */
final class CaseSplice {
  private CaseSplice() {}

  /**
   * A replacement takes the place of its case, and new cases follow all others.
   *
   * @param edits by name, the case as it is to be; empty if there is to be none
   */
  static CaseBase of(CaseBase old, Map<String, Optional<Case>> edits) {
    CaseBase edited =
        CaseBase.of(old.vocabulary(), edits.values().stream().flatMap(Optional::stream).toList());
    // The rows of the edited cases are numbered on from the old ones.
    Map<String, Integer> unplaced = new LinkedHashMap<>();
    edited.ids().forEach(id -> unplaced.put(id, old.size() + unplaced.size()));
    IntStream.Builder chosen = IntStream.builder();
    for (int row = 0; row < old.size(); row++) {
      if (edits.containsKey(old.id(row))) {
        Optional.ofNullable(unplaced.remove(old.id(row))).ifPresent(chosen::add);
      } else {
        chosen.add(row);
      }
    }
    unplaced.values().forEach(chosen::add);
    int[] rows = chosen.build().toArray();

    List<String> ids = new ArrayList<>(rows.length);
    BitSet general = new BitSet();
    for (int row : rows) {
      CaseBase from = row < old.size() ? old : edited;
      int own = row < old.size() ? row : row - old.size();
      general.set(ids.size(), from.isGeneral(own));
      ids.add(from.id(own));
    }
    List<Column> columns = new ArrayList<>();
    for (Column column : old.columns()) {
      Column more = edited.columns().get(columns.size());
      columns.add(
          column instanceof SymbolColumn symbols
              ? spliced(symbols, (SymbolColumn) more, rows)
              : joined((NumberColumn) column, (NumberColumn) more).select(rows));
    }
    return new CaseBase(old.vocabulary(), ids, columns, general);
  }

  private static NumberColumn joined(NumberColumn first, NumberColumn second) {
    double[] points = Arrays.copyOf(first.points(), first.size() + second.size());
    System.arraycopy(second.points(), 0, points, first.size(), second.size());
    Map<Integer, Range> intervals = new HashMap<>(first.intervals());
    second.intervals().forEach((row, interval) -> intervals.put(first.size() + row, interval));
    return new NumberColumn(points, intervals);
  }

  /** Its dictionary has only the values that are left. */
  private static SymbolColumn spliced(SymbolColumn first, SymbolColumn second, int[] rows) {
    Map<Symbols, Integer> dictionary = new LinkedHashMap<>();
    int[] recoded = new int[first.dictionary().size() + second.dictionary().size()];
    Arrays.fill(recoded, SymbolColumn.UNKNOWN);
    int[] codes = new int[rows.length];
    for (int at = 0; at < rows.length; at++) {
      boolean isFirst = rows[at] < first.size();
      int code = isFirst ? first.codes()[rows[at]] : second.codes()[rows[at] - first.size()];
      if (code == SymbolColumn.UNKNOWN) {
        codes[at] = code;
        continue;
      }
      int slot = isFirst ? code : first.dictionary().size() + code;
      if (recoded[slot] == SymbolColumn.UNKNOWN) {
        Symbols value = (isFirst ? first : second).dictionary().get(code);
        recoded[slot] = dictionary.computeIfAbsent(value, fresh -> dictionary.size());
      }
      codes[at] = recoded[slot];
    }
    return new SymbolColumn(codes, List.copyOf(dictionary.keySet()));
  }
}
