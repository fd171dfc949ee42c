package org.casewright.owl.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.casewright.owl.terms.Owl;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLSubAnnotationPropertyOfAxiom;

/**
 * Reads the concepts of a SKOS scheme as classes, each below its broader ones. A concept that other
 * axioms use as an individual stays one, and is a member of its broader concepts.
 */
public final class Skos {
  static final String NAMESPACE = "http://www.w3.org/2004/02/skos/core#";

  private record Broader(IRI narrow, IRI broad) {}

  private final Set<OWLAxiom> axioms = new LinkedHashSet<>();
  private final List<OWLAnnotationAssertionAxiom> annotations;
  private final Set<OWLEntity> entities;
  private final SortedSet<IRI> concepts = new TreeSet<>();
  private final Set<IRI> described = new HashSet<>();

  public Skos(
      Collection<OWLAxiom> stated,
      Collection<OWLEntity> named,
      List<OWLAnnotationAssertionAxiom> remarks,
      List<OWLSubAnnotationPropertyOfAxiom> schema) {
    SkosExtensions plain = new SkosExtensions(stated, remarks, schema);
    annotations = plain.annotations;
    entities = new LinkedHashSet<>(named);
    entities.removeIf(plain::isSpent);
    if (entities.removeIf(Skos::isOfSkos)) {
      plain.axioms.forEach(this::sort);
    } else {
      axioms.addAll(plain.axioms);
    }
    List<Broader> links = links();
    if (!concepts.isEmpty() || !described.isEmpty()) {
      state(links);
    }
  }

  static boolean isOfSkos(OWLEntity entity) {
    return entity.getIRI().getNamespace().equals(NAMESPACE);
  }

  public Set<OWLAxiom> axioms() {
    return axioms;
  }

  public List<OWLEntity> entities() {
    return List.copyOf(entities);
  }

  public List<OWLAnnotationAssertionAxiom> annotations() {
    return annotations;
  }

  /** What SKOS says is an annotation or a fact, according to how a file declares its terms. */
  private void sort(OWLAxiom axiom) {
    if (axiom
        .unsortedSignature()
        .noneMatch(one -> isOfSkos(one) && !one.isOWLAnnotationProperty())) {
      axioms.add(axiom);
    } else if (axiom instanceof OWLClassAssertionAxiom type
        && type.getIndividual() instanceof OWLNamedIndividual member
        && type.getClassExpression() instanceof OWLClass named) {
      (named.getIRI().getShortForm().equals("Concept") ? concepts : described).add(member.getIRI());
    } else if (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact
        && fact.getSubject() instanceof OWLNamedIndividual subject
        && fact.getProperty() instanceof OWLProperty property
        && isOfSkos(property)
        && (fact.getObject() instanceof OWLLiteral || fact.getObject() instanceof OWLEntity)) {
      OWLAnnotationValue value =
          fact.getObject() instanceof OWLEntity object
              ? object.getIRI()
              : (OWLLiteral) fact.getObject();
      described.add(subject.getIRI());
      value.asIRI().ifPresent(described::add);
      annotations.add(
          Owl.DATA.getOWLAnnotationAssertionAxiom(
              Owl.DATA.getOWLAnnotationProperty(property.getIRI()), subject.getIRI(), value));
    } else if (!isAboutSkosAlone(axiom)) {
      axioms.add(axiom);
    }
  }

  /** The axioms of the SKOS vocabulary itself, and those that only say what counts as a concept. */
  private static boolean isAboutSkosAlone(OWLAxiom axiom) {
    return axiom.unsortedSignature().filter(one -> !isOfSkos(one) && !one.isBuiltIn()).count() < 2;
  }

  private List<Broader> links() {
    List<Broader> links = new ArrayList<>();
    List<Broader> matches = new ArrayList<>();
    for (OWLAnnotationAssertionAxiom one : annotations) {
      if (isOfSkos(one.getProperty())
          && one.getSubject() instanceof IRI subject
          && one.getValue() instanceof IRI object) {
        Broader up = new Broader(subject, object);
        Broader down = new Broader(object, subject);
        switch (one.getProperty().getIRI().getShortForm()) {
          case "broader", "broaderTransitive" -> links.add(up);
          case "narrower", "narrowerTransitive" -> links.add(down);
          case "broadMatch" -> matches.add(up);
          case "narrowMatch" -> matches.add(down);
          case "exactMatch" -> matches.addAll(List.of(up, down));
          case "topConceptOf" -> concepts.add(subject);
          case "hasTopConcept" -> concepts.add(object);
          default -> {}
        }
      }
    }
    links.forEach(link -> concepts.addAll(List.of(link.narrow(), link.broad())));
    // Most matches lead into schemes that are not here, whose concepts would be bare addresses.
    matches.stream()
        .filter(match -> concepts.contains(match.narrow()) && concepts.contains(match.broad()))
        .forEach(links::add);
    return links;
  }

  private void state(List<Broader> links) {
    Set<IRI> broad = links.stream().map(Broader::broad).collect(Collectors.toSet());
    // A concept with narrower ones is a class, and as a value too, lest it have two names.
    for (OWLAxiom axiom : List.copyOf(axioms)) {
      if (axiom instanceof OWLObjectPropertyAssertionAxiom link
          && link.getObject() instanceof OWLNamedIndividual value
          && broad.contains(value.getIRI())) {
        axioms.remove(link);
        axioms.add(
            Owl.DATA.getOWLClassAssertionAxiom(
                Owl.DATA.getOWLObjectSomeValuesFrom(
                    link.getProperty(), Owl.DATA.getOWLClass(value.getIRI())),
                link.getSubject()));
      }
    }
    Set<IRI> individuals =
        axioms.stream()
            .flatMap(OWLAxiom::individualsInSignature)
            .map(OWLEntity::getIRI)
            .collect(Collectors.toSet());

    entities.removeIf(
        one ->
            one.isOWLNamedIndividual()
                && !individuals.contains(one.getIRI())
                && (concepts.contains(one.getIRI()) || described.contains(one.getIRI())));
    for (IRI concept : concepts) {
      OWLClass named = Owl.DATA.getOWLClass(concept);
      if (!individuals.contains(concept) || broad.contains(concept)) {
        entities.add(named);
      }
      if (individuals.contains(concept) && entities.contains(named)) {
        axioms.add(Owl.DATA.getOWLClassAssertionAxiom(named, Owl.individual(concept)));
      }
    }
    for (Broader link : links) {
      OWLClass narrow = Owl.DATA.getOWLClass(link.narrow());
      OWLClass above = Owl.DATA.getOWLClass(link.broad());
      axioms.add(
          entities.contains(narrow)
              ? Owl.DATA.getOWLSubClassOfAxiom(narrow, above)
              : Owl.DATA.getOWLClassAssertionAxiom(above, Owl.individual(link.narrow())));
    }
  }
}
