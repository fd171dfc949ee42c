package org.casewright.dsl.editing;

import java.util.BitSet;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Range;
import org.casewright.dsl.names.Symbol;
import org.casewright.rules.Constraint;
import org.casewright.rules.evidence.CaseMatcher;

/** Counts the cases that have a symbol. */
final class Census {
  private Census() {}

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
