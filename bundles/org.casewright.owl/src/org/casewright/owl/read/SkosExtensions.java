package org.casewright.owl.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.Reach;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationObject;
import org.semanticweb.owlapi.model.OWLAnnotationSubject;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLSubAnnotationPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;

/** Restates in plain SKOS what SKOS-XL, ISO 25964 and a file's own narrower properties say. */
final class SkosExtensions {
  private static final String XL = "http://www.w3.org/2008/05/skos-xl#";
  private static final Pattern EXTENDED =
      Pattern.compile(
          XL
              + "(\\w+Label)|http://purl.org/iso25964/skos-thes#(broader|narrower)(?:Generic|Partitive|Instantial)");

  private record Said(OWLAnnotationSubject subject, IRI property, OWLAnnotationValue value) {}

  /** The axioms that owe nothing to an extension. */
  final List<OWLAxiom> axioms = new ArrayList<>();

  final List<OWLAnnotationAssertionAxiom> annotations;

  /** The extensions' own terms, and the labels that they make things of. */
  private final Set<OWLAnnotationSubject> spent = new HashSet<>();

  private final Map<IRI, Set<IRI>> wider = new HashMap<>();
  private final Map<IRI, Optional<IRI>> plain = new HashMap<>();

  /**
   * @param schema says which annotation properties are narrower than others
   */
  SkosExtensions(
      Collection<OWLAxiom> stated,
      List<OWLAnnotationAssertionAxiom> remarks,
      List<OWLSubAnnotationPropertyOfAxiom> schema) {
    annotations = new ArrayList<>(remarks);
    schema.forEach(sub -> widen(sub.getSubProperty().getIRI(), sub.getSuperProperty().getIRI()));
    for (OWLAxiom axiom : stated) {
      if (axiom instanceof OWLSubPropertyAxiom<?> sub
          && sub.getSubProperty() instanceof OWLProperty narrow
          && sub.getSuperProperty() instanceof OWLProperty wide) {
        widen(narrow.getIRI(), wide.getIRI());
      }
    }
    List<Said> said = new ArrayList<>();
    remarks.stream()
        .filter(one -> isExtension(one.getProperty().getIRI()))
        .forEach(
            one ->
                said.add(new Said(one.getSubject(), one.getProperty().getIRI(), one.getValue())));
    for (OWLAxiom axiom : stated) {
      if (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact
          && fact.getProperty() instanceof OWLProperty role
          && isExtension(role.getIRI())) {
        said.add(
            new Said(
                (OWLAnnotationSubject) node(fact.getSubject()),
                role.getIRI(),
                node(fact.getObject())));
      }
    }
    restate(said);
    stated.stream()
        .filter(
            axiom ->
                said.isEmpty()
                    || axiom.unsortedSignature().noneMatch(this::isSpent)
                        && axiom.anonymousIndividuals().noneMatch(spent::contains))
        .forEach(axioms::add);
  }

  boolean isSpent(OWLEntity entity) {
    return spent.contains(entity.getIRI()) || entity.getIRI().getNamespace().equals(XL);
  }

  private void restate(List<Said> said) {
    Map<OWLAnnotationObject, OWLAnnotationValue> texts = new HashMap<>();
    for (Said one : said) {
      spent.add(one.property());
      if (one.property().toString().equals(XL + "literalForm")) {
        texts.put(one.subject(), one.value());
        spent.add(one.subject());
      }
    }
    for (Said one : said) {
      plainOf(one.property())
          .ifPresent(
              property ->
                  annotations.add(
                      Owl.DATA.getOWLAnnotationAssertionAxiom(
                          Owl.DATA.getOWLAnnotationProperty(property),
                          one.subject(),
                          texts.getOrDefault(one.value(), one.value()))));
    }
  }

  private void widen(IRI narrow, IRI wide) {
    wider.computeIfAbsent(narrow, key -> new HashSet<>()).add(wide);
  }

  private boolean isExtension(IRI property) {
    return property.getNamespace().equals(XL) || plainOf(property).isPresent();
  }

  /** The label or link of the hierarchy that a property outside SKOS is a kind of. */
  private Optional<IRI> plainOf(IRI property) {
    return plain.computeIfAbsent(
        property,
        key ->
            property.getNamespace().equals(Skos.NAMESPACE)
                ? Optional.empty()
                : Reach.from(Set.of(property), wider).stream()
                    .map(iri -> EXTENDED.matcher(iri).replaceFirst(Skos.NAMESPACE + "$1$2"))
                    .filter(
                        iri ->
                            iri.matches(
                                Skos.NAMESPACE + "(?:broader|narrower|\\w+Label)(?:Transitive)?"))
                    .sorted()
                    .findFirst()
                    .map(IRI::create));
  }

  private static OWLAnnotationValue node(OWLObject value) {
    return value instanceof OWLEntity named ? named.getIRI() : (OWLAnnotationValue) value;
  }
}
