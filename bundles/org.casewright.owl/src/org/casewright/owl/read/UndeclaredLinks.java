package org.casewright.owl.read;

import java.util.List;
import java.util.Optional;
import org.casewright.owl.terms.Owl;
import org.semanticweb.owlapi.io.RDFTriple;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.parameters.Imports;

/** The OWL API makes no axiom of a link between two names unless it knows the kind of both. */
final class UndeclaredLinks {
  private UndeclaredLinks() {}

  /** Adds the triple's axiom, if it has one, and tells whether it is accounted for. */
  static boolean state(RDFTriple triple, OWLOntology ontology) {
    if (triple.getSubject().isAnonymous()
        || triple.getObject().isAnonymous()
        || triple.getObject().isLiteral()) {
      return false;
    }
    IRI first = triple.getSubject().getIRI();
    IRI second = triple.getObject().getIRI();
    String link = triple.getPredicate().getIRI().getShortForm();
    List<IRI> both = List.of(first, second);
    boolean isData =
        both.stream()
            .anyMatch(iri -> ontology.containsDataPropertyInSignature(iri, Imports.INCLUDED));
    boolean isObject =
        both.stream()
            .anyMatch(iri -> ontology.containsObjectPropertyInSignature(iri, Imports.INCLUDED));
    Optional<OWLAxiom> axiom =
        switch (link) {
          case "equivalentClass" ->
              Optional.of(
                  Owl.DATA.getOWLEquivalentClassesAxiom(
                      Owl.DATA.getOWLClass(first), Owl.DATA.getOWLClass(second)));
          case "disjointWith" ->
              Optional.of(
                  Owl.DATA.getOWLDisjointClassesAxiom(
                      Owl.DATA.getOWLClass(first), Owl.DATA.getOWLClass(second)));
          default ->
              isData
                  ? between(
                      Owl.DATA.getOWLDataProperty(first), link, Owl.DATA.getOWLDataProperty(second))
                  : between(
                      Owl.DATA.getOWLObjectProperty(first),
                      link,
                      Owl.DATA.getOWLObjectProperty(second));
        };
    boolean isOfRemarks =
        !isData
            && !isObject
            && both.stream()
                .anyMatch(
                    iri ->
                        ontology.isDeclared(
                            Owl.DATA.getOWLAnnotationProperty(iri), Imports.INCLUDED));
    if (!isOfRemarks) {
      axiom.ifPresent(ontology::addAxiom);
    }
    return axiom.isPresent();
  }

  private static Optional<OWLAxiom> between(
      OWLDataProperty first, String link, OWLDataProperty second) {
    return switch (link) {
      case "equivalentProperty" ->
          Optional.of(Owl.DATA.getOWLEquivalentDataPropertiesAxiom(first, second));
      case "propertyDisjointWith" ->
          Optional.of(Owl.DATA.getOWLDisjointDataPropertiesAxiom(first, second));
      default -> Optional.empty();
    };
  }

  private static Optional<OWLAxiom> between(
      OWLObjectProperty first, String link, OWLObjectProperty second) {
    return switch (link) {
      case "equivalentProperty" ->
          Optional.of(Owl.DATA.getOWLEquivalentObjectPropertiesAxiom(first, second));
      case "propertyDisjointWith" ->
          Optional.of(Owl.DATA.getOWLDisjointObjectPropertiesAxiom(first, second));
      case "inverseOf" -> Optional.of(Owl.DATA.getOWLInverseObjectPropertiesAxiom(first, second));
      default -> Optional.empty();
    };
  }
}
