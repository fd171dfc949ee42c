package org.casewright.runtime.diagnosis.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Keeps of a problem only the findings that belong to one partition class. */
final class Projection {
  private final Vocabulary vocabulary;

  /** For the attributes of which only some values belong, those values. */
  private final Map<String, List<Value>> restrictions = new HashMap<>();

  Projection(Partition partition, Vocabulary all) {
    Set<String> entire = new HashSet<>();
    for (Partition.FindingSelector finding : partition.findings()) {
      finding
          .only()
          .ifPresentOrElse(
              value ->
                  restrictions
                      .computeIfAbsent(finding.attribute(), name -> new ArrayList<>())
                      .add(value),
              () -> entire.add(finding.attribute()));
    }
    restrictions.keySet().removeAll(entire);
    List<Attribute> kept =
        all.attributes(Side.PROBLEM).stream()
            .filter(
                attribute ->
                    entire.contains(attribute.name()) || restrictions.containsKey(attribute.name()))
            .toList();
    vocabulary = new Vocabulary(kept, all.taxonomy());
  }

  Description cut(Description problem) {
    Map<String, Value> kept = new LinkedHashMap<>();
    for (Attribute attribute : vocabulary.attributes()) {
      restrict(attribute, problem.get(attribute.name()))
          .ifPresent(value -> kept.put(attribute.name(), value));
    }
    return restrictions.isEmpty() && kept.size() == problem.values().size()
        ? problem
        : new Description(kept);
  }

  CaseBase cut(CaseBase cases) {
    List<Column> columns = new ArrayList<>();
    for (Attribute attribute : vocabulary.attributes()) {
      Column column = cases.column(attribute.name());
      columns.add(
          restrictions.containsKey(attribute.name())
              ? Column.of(
                  attribute.kind(),
                  IntStream.range(0, cases.size())
                      .mapToObj(row -> restrict(attribute, column.value(row)))
                      .toList())
              : column);
    }
    int[] general = IntStream.range(0, cases.size()).filter(cases::isGeneral).toArray();
    return new CaseBase(vocabulary, cases.ids(), columns, BitSets.of(general));
  }

  private Optional<Value> restrict(Attribute attribute, Optional<Value> value) {
    List<Value> allowed = restrictions.get(attribute.name());
    if (allowed == null || value.isEmpty()) {
      return value;
    }
    if (attribute.kind() == Kind.SET && value.get() instanceof Symbols members) {
      return Optional.of(
          new Symbols(
              members.names().stream()
                  .filter(member -> belongs(Symbols.of(member), allowed))
                  .toList()));
    }
    return value.filter(stated -> belongs(stated, allowed));
  }

  private boolean belongs(Value value, List<Value> allowed) {
    return allowed.stream().anyMatch(general -> vocabulary.taxonomy().entails(value, general));
  }
}
