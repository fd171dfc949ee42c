package org.casewright.owl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.casewright.owl.ground.ClauseList;
import org.casewright.owl.ground.Conclusions;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;

/** The variables for what may be entailed of one attribute. */
final class AttributeConclusions implements Conclusions {
  private final Attribute attribute;
  private final List<OWLProperty> path;
  private final Findings findings;
  private final ClauseList clauses;
  private final Map<List<Object>, Proposition> propositions = new LinkedHashMap<>();

  AttributeConclusions(
      Attribute attribute, List<OWLProperty> path, Findings findings, ClauseList clauses) {
    this.attribute = attribute;
    this.path = path;
    this.findings = findings;
    this.clauses = clauses;
  }

  @Override
  public int member(OWLEntity entity) {
    return has(findings.valuesOf(attribute, new EntailedFact.Member(path, entity)));
  }

  @Override
  public int datum(Value value) {
    return has(findings.valuesOf(attribute, new EntailedFact.Datum(path, value, attribute.kind())));
  }

  @Override
  public int stated(String other) {
    return other.equals(attribute.name())
        ? ClauseList.TRUE
        : variable(Proposition.Claim.HAS_VALUE_OF, Symbols.of(other));
  }

  @Override
  public int whole(String other) {
    return other.equals(attribute.name()) && attribute.kind().isRanged()
        ? variable(Proposition.Claim.IS_WHOLE, Range.ALL)
        : ClauseList.TRUE;
  }

  /** Lets each interval give the nearest wider ones, which cases of a choice may share. */
  List<Proposition> close() {
    List<Range> ranges =
        propositions.values().stream()
            .filter(one -> one.meaning() == Proposition.Claim.HAS && one.value() instanceof Range)
            .map(one -> (Range) one.value())
            .toList();
    List<Range> lower = ranges.stream().filter(one -> Double.isInfinite(one.high())).toList();
    List<Range> upper = ranges.stream().filter(one -> Double.isInfinite(one.low())).toList();
    for (Range range : ranges) {
      for (List<Range> sides : List.of(lower, upper)) {
        sides.stream()
            .filter(side -> !side.equals(range) && side.encloses(range))
            .reduce(Range::intersect)
            .ifPresent(nearest -> clauses.add(-has(List.of(range)), has(List.of(nearest))));
      }
    }
    return findings.isExcluded(path) ? List.of() : List.copyOf(propositions.values());
  }

  private int has(List<Value> values) {
    if (values.size() == 1) {
      return variable(Proposition.Claim.HAS, values.get(0));
    }
    int all = values.isEmpty() ? ClauseList.TRUE : clauses.fresh();
    values.forEach(value -> clauses.add(-all, variable(Proposition.Claim.HAS, value)));
    return all;
  }

  private int variable(Proposition.Claim meaning, Value value) {
    return propositions
        .computeIfAbsent(
            List.of(meaning, value),
            key -> new Proposition(clauses.fresh(), meaning, attribute.name(), value))
        .variable();
  }
}
