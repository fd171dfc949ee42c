package org.casewright.domain.ontology;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.core.properties.Property;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.Domain;
import org.casewright.owl.CaseCompletion;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Φ of a domain's cases, with where each property comes from. */
public final class CaseProperties {
  /** Why a case has a property. */
  public enum Origin {
    /** It is one of the case's values, or a side of a cut that such a value lies on. */
    STATED,
    /** It follows from the case's values by the domain's axioms. */
    INFERRED;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One property of one case. */
  public record CaseProperty(int row, Property property, Origin origin) {}

  private final Domain domain;
  private final PropertyTable table;

  public CaseProperties(Domain domain) {
    this.domain = domain;
    this.table = PropertyTable.of(domain.cases());
  }

  /** The row of the case with this name. */
  public int rowOf(String id) {
    int row = domain.cases().ids().indexOf(id);
    if (row < 0) {
      throw new InputException(
          "unknown-case",
          Place.of(domain.source().file()),
          "There is no case \"" + id + "\".",
          Spelling.suggest(id, domain.cases().ids()));
    }
    return row;
  }

  /** Those of the problem, then those of the solution. */
  public List<CaseProperty> of(int row) {
    Description stated = domain.stated().get(row).values();
    return table.propertiesOf(row).stream()
        .sorted(Comparator.comparing(Property::side))
        .map(
            property ->
                new CaseProperty(
                    row,
                    property,
                    property.holdsFor(stated, Taxonomy.EMPTY) ? Origin.STATED : Origin.INFERRED))
        .toList();
  }

  /** Axioms, as people read them, that together give the property, and none of which is spare. */
  public List<String> explain(CaseProperty entry, Progress progress) {
    if (entry.origin() == Origin.STATED) {
      return List.of();
    }
    String attribute = entry.property().attribute().name();
    Value value = entry.property().value();
    CaseBase stated = domain.stated();
    Description description =
        entry.property().side() == Side.SOLUTION
            ? stated.solution(entry.row())
            : stated.problem(entry.row());
    List<String> axioms =
        entry.property().side() == Side.PROBLEM
                && domain.entailment() instanceof CaseCompletion completion
            ? completion.explainCase(
                stated.id(entry.row()), description, attribute, value, progress)
            : domain.entailment().explain(description, attribute, value, progress);
    // Two spellings of one class need no axiom, but the taxonomy can tell that they are one.
    return axioms.isEmpty()
        ? new StructuralEntailment(domain.vocabulary())
            .explain(description, attribute, value, progress)
        : axioms;
  }
}
