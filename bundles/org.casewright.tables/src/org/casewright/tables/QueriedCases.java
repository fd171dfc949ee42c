package org.casewright.tables;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.cells.Expectation;

/** What a case base tells about how to read its queries. Safe for any thread. */
final class QueriedCases {
  final CaseBase cases;
  final TableOrigin origin;
  final QueryKeys keys;
  final UnaryOperator<String> speller;
  private final Map<String, Expectation> expectations = new ConcurrentHashMap<>();

  QueriedCases(
      CaseBase cases, List<TableSource> origins, UnaryOperator<String> speller, Progress progress) {
    this.cases = cases;
    this.origin = new TableOrigin(origins, cases, progress.silent());
    this.keys = new QueryKeys(cases.vocabulary());
    this.speller = speller;
  }

  Expectation expectation(Attribute attribute) {
    return expectations.computeIfAbsent(
        attribute.name(), name -> new Expectation(attribute, spellings(attribute), true));
  }

  private Set<String> spellings(Attribute attribute) {
    Set<String> values = new LinkedHashSet<>();
    if (!attribute.isText() && cases.column(attribute.name()) instanceof SymbolColumn column) {
      column.dictionary().forEach(value -> values.addAll(value.names()));
      values.addAll(cases.vocabulary().taxonomy().concepts());
    }
    return values;
  }
}
