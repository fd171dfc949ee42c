package org.casewright.owl;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;

/**
 * A class or an individual that is a case.
 *
 * @param statements the axioms that describe it, each with what it says as a conjunction
 * @param inner the individuals that only it refers to, each with the axioms about that one
 * @param isSelfContained whether no other axiom depends on it
 */
record CaseEntity(
    OWLEntity entity,
    Map<OWLAxiom, List<OWLClassExpression>> statements,
    Map<OWLIndividual, List<OWLAxiom>> inner,
    boolean isSelfContained) {
  Stream<OWLClassExpression> conjuncts() {
    return statements.values().stream().flatMap(List::stream);
  }
}
