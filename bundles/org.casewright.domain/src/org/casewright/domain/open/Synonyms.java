package org.casewright.domain.open;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.axioms.Names;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Gives equivalent solutions one name, so that they count as one in votes and measurements. */
final class Synonyms {
  private Synonyms() {}

  /** Of the equivalent names that a solution column uses, the commonest stays. */
  static CaseBase unify(CaseBase cases) {
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    if (taxonomy.concepts().isEmpty()) {
      return cases;
    }
    List<Column> columns = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      Column column = cases.column(attribute.name());
      columns.add(
          attribute.side() == Side.SOLUTION && column instanceof SymbolColumn symbols
              ? unify(symbols, taxonomy)
              : column);
    }
    return columns.equals(cases.columns()) ? cases : cases.withColumns(columns);
  }

  private static Column unify(SymbolColumn column, Taxonomy taxonomy) {
    Map<String, Long> used = new HashMap<>();
    int[] counts = column.counts();
    for (int code = 0; code < counts.length; code++) {
      for (String name : column.dictionary().get(code).names()) {
        used.merge(name, (long) counts[code], Long::sum);
      }
    }
    Map<String, String> usual = Names.usual(used, List.of(), taxonomy);
    List<Symbols> renamed =
        column.dictionary().stream()
            .map(
                value ->
                    new Symbols(
                        value.names().stream()
                            .map(name -> usual.getOrDefault(name, name))
                            .toList()))
            .toList();
    return renamed.equals(column.dictionary())
        ? column
        : Column.of(
            Kind.SET,
            Arrays.stream(column.codes())
                .mapToObj(
                    code ->
                        code == SymbolColumn.UNKNOWN
                            ? Optional.<Value>empty()
                            : Optional.<Value>of(renamed.get(code)))
                .toList());
  }
}
