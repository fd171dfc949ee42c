package org.casewright.dsl.translate;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.casewright.domain.Domain;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * What a domain's sources hold.
 *
 * @param symbols by attribute, those that occur in their cases
 */
record Opened(Domain domain, Map<String, Set<String>> symbols) {
  static Opened of(Domain domain) {
    Map<String, Set<String>> symbols = new HashMap<>();
    for (Attribute attribute : domain.stated().vocabulary().attributes()) {
      if (attribute.side() != Side.INFO
          && domain.stated().column(attribute.name()) instanceof SymbolColumn column) {
        Set<String> names = new LinkedHashSet<>();
        column.dictionary().forEach(value -> names.addAll(value.names()));
        symbols.put(attribute.name(), names);
      }
    }
    return new Opened(domain, symbols);
  }
}
