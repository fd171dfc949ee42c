package org.casewright.owl.terms;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataComplementOf;
import org.semanticweb.owlapi.model.OWLDataHasValue;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNaryDataRange;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLQuantifiedDataRestriction;

/** Gathers a {@link DataUse} for each data property. */
public final class DataUses {
  private final Map<OWLDataProperty, DataUse> uses = new HashMap<>();
  private final Map<OWLDatatype, OWLDataRange> definitions = new HashMap<>();

  public DataUses(Collection<OWLAxiom> axioms) {
    List<OWLAxiom> relations = new ArrayList<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLDatatypeDefinitionAxiom definition) {
        definitions.put(definition.getDatatype(), definition.getDataRange());
      } else if (axiom.isOfType(
              AxiomType.SUB_DATA_PROPERTY,
              AxiomType.EQUIVALENT_DATA_PROPERTIES,
              AxiomType.DISJOINT_DATA_PROPERTIES)
          && axiom.dataPropertiesInSignature().noneMatch(OWLEntity::isBuiltIn)) {
        relations.add(axiom);
      }
    }
    axioms.forEach(this::note);
    List<DataUse> related =
        relations.stream()
            .flatMap(OWLAxiom::dataPropertiesInSignature)
            .distinct()
            .map(this::use)
            .toList();
    // As many rounds as a chain of sub-properties can be long.
    for (int round = 0; round < Math.min(related.size(), relations.size()); round++) {
      for (OWLAxiom relation : relations) {
        List<DataUse> group = relation.dataPropertiesInSignature().map(this::use).toList();
        group.forEach(one -> group.forEach(one::relateTo));
      }
    }
  }

  public DataUse of(OWLProperty property) {
    return uses.getOrDefault(property.asOWLDataProperty(), new DataUse());
  }

  private void note(OWLAxiom axiom) {
    if (axiom instanceof OWLDataPropertyRangeAxiom range) {
      note(use(range.getProperty()), range.getRange(), false);
      if (Literals.isInteger(range.getRange())) {
        use(range.getProperty()).noteInteger();
      }
    } else if (axiom instanceof OWLDataPropertyAssertionAxiom assertion) {
      use(assertion.getProperty()).noteType(assertion.getObject().getDatatype());
    } else if (axiom.dataPropertiesInSignature().findAny().isPresent()) {
      for (OWLClassExpression nested : axiom.nestedClassExpressions().toList()) {
        if (nested instanceof OWLQuantifiedDataRestriction restriction) {
          note(use(restriction.getProperty()), restriction.getFiller(), true);
        } else if (nested instanceof OWLDataHasValue value) {
          note(use(value.getProperty()), Owl.DATA.getOWLDataOneOf(value.getFiller()), true);
        }
      }
    }
  }

  private void note(DataUse use, OWLDataRange range, boolean describesClass) {
    if (range instanceof OWLDatatype type && definitions.containsKey(type)) {
      // Taken out meanwhile, in case it is defined by itself.
      OWLDataRange definition = definitions.remove(type);
      note(use, definition, describesClass);
      definitions.put(type, definition);
    } else if (range instanceof OWLDatatype type) {
      use.noteType(type);
    } else if (range instanceof OWLDataComplementOf complement) {
      note(use, complement.getDataRange(), describesClass);
    } else if (range instanceof OWLNaryDataRange nary) {
      nary.operands().forEach(operand -> note(use, operand, describesClass));
    } else if (range instanceof OWLDataOneOf values) {
      values.values().forEach(literal -> noteLiteral(use, literal));
    } else if (range instanceof OWLDatatypeRestriction restriction) {
      use.noteType(restriction.getDatatype());
      if (Literals.value(restriction).orElse(Symbols.NONE) instanceof Range interval) {
        restriction.facetRestrictions().forEach(facet -> noteLiteral(use, facet.getFacetValue()));
        use.noteConstant(interval);
        use.bounds().addAll(describesClass ? List.of(interval) : List.of());
      }
    }
  }

  private static void noteLiteral(DataUse use, OWLLiteral literal) {
    use.noteType(literal.getDatatype());
    use.noteConstant(Literals.value(literal));
  }

  private DataUse use(OWLDataPropertyExpression property) {
    return uses.computeIfAbsent(property.asOWLDataProperty(), key -> new DataUse());
  }
}
