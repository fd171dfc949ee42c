package org.casewright.owl;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** What an ontology says of several named classes together, which its taxonomy cannot hold. */
public record JointImplications(Naming naming) {
  public List<Axiom> all() {
    List<Axiom> all = new ArrayList<>();
    for (OWLAxiom axiom : naming.theory.ontology.axioms) {
      if (axiom instanceof OWLSubClassOfAxiom sub) {
        read(sub, all);
      } else if (axiom instanceof OWLEquivalentClassesAxiom equivalent) {
        equivalent.asOWLSubClassOfAxioms().stream().sorted().forEach(sub -> read(sub, all));
      }
    }
    return all;
  }

  private void read(OWLSubClassOfAxiom sub, List<Axiom> all) {
    if (sub.getSubClass() instanceof OWLObjectIntersectionOf) {
      for (ClassExpression specific : translate(sub.getSubClass()).stream().toList()) {
        sub.getSuperClass()
            .conjunctSet()
            .sorted()
            .flatMap(
                general ->
                    (general.isOWLNothing()
                            ? Optional.<ClassExpression>of(new ClassExpression.Not(specific))
                            : translate(general))
                        .stream())
            .forEach(general -> all.add(new Axiom.SubClass(specific, general)));
      }
    }
  }

  /** Empty unless it is made of named classes alone. */
  private Optional<ClassExpression> translate(OWLClassExpression expression) {
    if (ConceptHierarchy.isOrdinary(expression)) {
      return Optional.of(new ClassExpression.Named(naming.name(expression.asOWLClass())));
    }
    if (expression instanceof OWLObjectComplementOf not) {
      return translate(not.getOperand()).map(ClassExpression.Not::new);
    }
    if (!(expression instanceof OWLNaryBooleanClassExpression joined)) {
      return Optional.empty();
    }
    List<ClassExpression> parts =
        joined.operands().flatMap(part -> translate(part).stream()).toList();
    return parts.size() < joined.getOperandsAsList().size()
        ? Optional.empty()
        : Optional.of(
            joined instanceof OWLObjectIntersectionOf
                ? new ClassExpression.And(parts)
                : new ClassExpression.Or(parts));
  }
}
