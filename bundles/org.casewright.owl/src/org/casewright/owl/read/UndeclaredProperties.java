package org.casewright.owl.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.casewright.owl.terms.Owl;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLAnnotationPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLSubAnnotationPropertyOfAxiom;
import org.semanticweb.owlapi.model.parameters.Imports;

/**
 * RDF needs no declarations, and the OWL API takes what an undeclared property says for a comment.
 * Said of an individual, it is a fact.
 */
final class UndeclaredProperties {
  /**
   * The vocabularies of remarks, which files do not declare. A subject or type says what a thing
   * is.
   */
  private static final Pattern REMARKS =
      Pattern.compile(
          "https?://(?:www.w3.org/(?:2004/02/skos|2008/05/skos-xl)|purl.org/(?:iso25964/|dc/(?!.*/(?:subject|type)$)))");

  private final OWLOntology ontology;
  private final Map<OWLIndividual, List<OWLAnnotationAssertionAxiom>> remarks = new HashMap<>();
  private final Map<OWLAnnotationProperty, Boolean> hasLiterals = new HashMap<>();
  private final List<OWLAxiom> facts = new ArrayList<>();

  private UndeclaredProperties(OWLOntology ontology) {
    this.ontology = ontology;
  }

  static void declare(OWLOntology ontology) {
    UndeclaredProperties properties = new UndeclaredProperties(ontology);
    Map<OWLAnnotationProperty, Boolean> undeclared = new HashMap<>();
    ontology
        .axioms(AxiomType.ANNOTATION_ASSERTION)
        .filter(one -> undeclared.computeIfAbsent(one.getProperty(), properties::isUndeclared))
        .forEach(
            one ->
                properties
                    .remarks
                    .computeIfAbsent(Owl.individual(one.getSubject()), key -> new ArrayList<>())
                    .add(one));
    properties.stateFacts();
    List.copyOf(properties.hasLiterals.keySet()).forEach(properties::stateSchema);
    ontology.addAxioms(properties.facts);
  }

  private boolean isUndeclared(OWLAnnotationProperty property) {
    return !property.isBuiltIn()
        && !Owl.isOwn(property)
        && !REMARKS.matcher(property.getIRI()).lookingAt()
        && !ontology.isDeclared(property, Imports.INCLUDED);
  }

  /**
   * Whatever an individual is linked to is an individual too, as is whatever shares its property.
   */
  private void stateFacts() {
    Deque<OWLIndividual> open = new ArrayDeque<>();
    remarks.keySet().stream().filter(this::isIndividual).forEach(open::add);
    Set<OWLIndividual> reached = new HashSet<>(open);
    Map<OWLAnnotationProperty, List<OWLIndividual>> untyped = new HashMap<>();
    remarks.forEach(
        (subject, said) -> {
          if (!reached.contains(subject) && isUntyped(subject, said.get(0).getSubject())) {
            said.forEach(
                one ->
                    untyped
                        .computeIfAbsent(one.getProperty(), key -> new ArrayList<>())
                        .add(subject));
          }
        });
    while (!open.isEmpty()) {
      OWLIndividual subject = open.remove();
      for (OWLAnnotationAssertionAxiom remark : remarks.getOrDefault(subject, List.of())) {
        IRI property = remark.getProperty().getIRI();
        Optional<OWLLiteral> literal = remark.getValue().asLiteral();
        if (!hasLiterals.containsKey(remark.getProperty())) {
          untyped.getOrDefault(remark.getProperty(), List.of()).stream()
              .filter(reached::add)
              .forEach(open::add);
        }
        hasLiterals.put(remark.getProperty(), literal.isPresent());
        ontology.removeAxiom(remark);
        if (literal.isPresent()) {
          facts.add(
              Owl.DATA.getOWLDataPropertyAssertionAxiom(
                  Owl.DATA.getOWLDataProperty(property), subject, literal.get()));
        } else if (remark.getValue() instanceof IRI named
            && ontology.containsClassInSignature(named, Imports.INCLUDED)) {
          facts.add(
              Owl.DATA.getOWLClassAssertionAxiom(
                  Owl.DATA.getOWLObjectSomeValuesFrom(
                      Owl.DATA.getOWLObjectProperty(property), Owl.DATA.getOWLClass(named)),
                  subject));
        } else {
          OWLIndividual object = Owl.individual(remark.getValue());
          facts.add(
              Owl.DATA.getOWLObjectPropertyAssertionAxiom(
                  Owl.DATA.getOWLObjectProperty(property), subject, object));
          if (!isConcept(object) && reached.add(object)) {
            open.add(object);
          }
        }
      }
    }
  }

  private boolean isIndividual(OWLIndividual subject) {
    return !isConcept(subject)
        && (subject.isNamed()
            ? ontology.containsIndividualInSignature(subject.asOWLNamedIndividual().getIRI())
            : ontology
                .referencingAxioms(subject.asOWLAnonymousIndividual())
                .anyMatch(OWLAxiom::isLogicalAxiom));
  }

  private boolean isUntyped(OWLIndividual subject, OWLAnnotationSubject node) {
    return !(node instanceof IRI iri && ontology.containsEntityInSignature(iri, Imports.INCLUDED))
        && !isConcept(subject)
        && ontology
            .annotationAssertionAxioms(node)
            .noneMatch(one -> Skos.isOfSkos(one.getProperty()));
  }

  private boolean isConcept(OWLIndividual subject) {
    return ontology
        .classAssertionAxioms(subject)
        .flatMap(OWLObject::classesInSignature)
        .anyMatch(Skos::isOfSkos);
  }

  /** Its domains, ranges and wider properties were taken for those of a comment, too. */
  private void stateSchema(OWLAnnotationProperty property) {
    boolean isData = hasLiterals.getOrDefault(property, false);
    IRI iri = property.getIRI();
    for (OWLAxiom axiom : ontology.axioms(property).toList()) {
      if (axiom instanceof OWLAnnotationPropertyDomainAxiom domain) {
        OWLClass owner = Owl.DATA.getOWLClass(domain.getDomain());
        facts.add(
            isData
                ? Owl.DATA.getOWLDataPropertyDomainAxiom(Owl.DATA.getOWLDataProperty(iri), owner)
                : Owl.DATA.getOWLObjectPropertyDomainAxiom(
                    Owl.DATA.getOWLObjectProperty(iri), owner));
      } else if (axiom instanceof OWLAnnotationPropertyRangeAxiom range && !isData) {
        facts.add(
            Owl.DATA.getOWLObjectPropertyRangeAxiom(
                Owl.DATA.getOWLObjectProperty(iri), Owl.DATA.getOWLClass(range.getRange())));
      } else if (axiom instanceof OWLSubAnnotationPropertyOfAxiom sub
          && isUndeclared(sub.getSuperProperty())) {
        IRI wider = sub.getSuperProperty().getIRI();
        facts.add(
            isData
                ? Owl.DATA.getOWLSubDataPropertyOfAxiom(
                    Owl.DATA.getOWLDataProperty(iri), Owl.DATA.getOWLDataProperty(wider))
                : Owl.DATA.getOWLSubObjectPropertyOfAxiom(
                    Owl.DATA.getOWLObjectProperty(iri), Owl.DATA.getOWLObjectProperty(wider)));
        if (!hasLiterals.containsKey(sub.getSuperProperty())) {
          hasLiterals.put(sub.getSuperProperty(), isData);
          stateSchema(sub.getSuperProperty());
        }
      }
    }
  }
}
