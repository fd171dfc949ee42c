package org.casewright.dsl.assist;

import java.util.BitSet;
import org.casewright.dsl.names.Symbol;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;

/** Counts the cases that have a symbol. */
final class SymbolCounts {
  private SymbolCounts() {}

  /** Those that have it, or something more specific, in the symbol's attribute or else in any. */
  static int of(Symbol symbol, CaseBase cases) {
    BitSet rows = new BitSet();
    CaseMatcher matcher = new CaseMatcher(cases);
    for (Attribute attribute : cases.vocabulary().attributes()) {
      if (symbol.owner().isEmpty() || symbol.owner().equals(attribute.name())) {
        if (!attribute.kind().isRanged()) {
          rows.or(matcher.rows(attribute.name(), Constraint.has(symbol.name())));
        } else if (attribute.levels().contains(symbol.name())) {
          rows.or(
              matcher.rows(
                  attribute.name(),
                  new Constraint.Within(Range.point(attribute.levels().indexOf(symbol.name())))));
        }
      }
    }
    return rows.cardinality();
  }
}
