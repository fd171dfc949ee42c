package org.casewright.owl;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * A class or an individual that is a case.
 *
 * @param statements the axioms that describe it, each with what it says as a conjunction
 * @param inner the individuals that only it refers to
 * @param isSelfContained whether no other axiom depends on it
 */
record CaseEntity(
    OWLEntity entity,
    Map<OWLAxiom, List<OWLClassExpression>> statements,
    Map<OWLIndividual, InnerIndividual> inner,
    boolean isSelfContained) {
  /**
   * @param path leads to it from the case
   * @param described all that its axioms say, as a class
   */
  record InnerIndividual(
      List<OWLProperty> path, OWLClassExpression described, List<OWLAxiom> axioms) {}

  Stream<OWLClassExpression> conjuncts() {
    return statements.values().stream().flatMap(List::stream);
  }
}
