package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomShortCut;

/** Finds the cases that are written as individuals, and states each as a class. */
final class IndividualCases {
  private final Map<OWLIndividual, List<OWLAxiom>> about = new TreeMap<>();
  private final Map<OWLIndividual, Integer> references = new HashMap<>();

  /** The properties whose values go by their names: some are shared, or most have no facts. */
  private final Set<OWLObjectPropertyExpression> naming = new HashSet<>();

  private final Set<OWLIndividual> cases = new TreeSet<>();
  private final Set<OWLIndividual> unnamed = new TreeSet<>();

  IndividualCases(List<OWLAxiom> axioms, Predicate<OWLClassExpression> isSolution) {
    Set<OWLIndividual> solutions = new HashSet<>();
    for (OWLAxiom axiom : axioms) {
      Optional<OWLIndividual> subject = subjectOf(axiom);
      subject.ifPresent(one -> about.computeIfAbsent(one, key -> new ArrayList<>()).add(axiom));
      // That individuals differ hardly ever bears on a case, and is often said of them all.
      if (!(axiom instanceof OWLDifferentIndividualsAxiom)) {
        Stream.<OWLIndividual>concat(axiom.individualsInSignature(), axiom.anonymousIndividuals())
            .filter(one -> !subject.equals(Optional.of(one)) || objectOf(axiom).equals(subject))
            .forEach(one -> references.merge(one, 1, Integer::sum));
      }
      if (subject.isPresent()) {
        for (OWLClassExpression solution : said(axiom).conjunctSet().filter(isSolution).toList()) {
          addCase(subject.get());
          solution.individualsInSignature().forEach(solutions::add);
        }
      }
    }
    Map<OWLObjectPropertyExpression, Integer> leadOfBareNames = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLObjectPropertyAssertionAxiom link) {
        if (references.getOrDefault(link.getObject(), 0) > 1) {
          naming.add(link.getProperty());
        }
        boolean isBare = link.getObject().isNamed() && !hasFacts(link.getObject());
        leadOfBareNames.merge(link.getProperty(), isBare ? 1 : -1, Integer::sum);
      }
    }
    leadOfBareNames.keySet().stream()
        .filter(role -> leadOfBareNames.get(role) > 0)
        .forEach(naming::add);
    addFellows(solutions);
  }

  /** What is said of a blank node that would be a case if it had a name. */
  Optional<OWLClassExpression> ofUnnamedCase() {
    return unnamed.stream()
        .filter(one -> !references.containsKey(one))
        .findFirst()
        .map(one -> Owl.and(about.get(one).stream().map(IndividualCases::said).toList()));
  }

  List<CaseEntity> cases() {
    return cases.stream()
        .map(
            one -> {
              Map<OWLIndividual, CaseEntity.InnerIndividual> inner = new LinkedHashMap<>();
              Map<OWLAxiom, List<OWLClassExpression>> statements = new LinkedHashMap<>();
              about
                  .get(one)
                  .forEach(
                      axiom ->
                          statements.put(
                              axiom, asClass(axiom, List.of(), inner).conjunctSet().toList()));
              boolean sharesAnonymous =
                  statements.values().stream()
                      .flatMap(List::stream)
                      .anyMatch(part -> part.anonymousIndividuals().findAny().isPresent());
              // What it says of another case bears on that one, too.
              boolean namesCase =
                  statements.values().stream()
                      .flatMap(List::stream)
                      .flatMap(OWLObject::individualsInSignature)
                      .anyMatch(cases::contains);
              return new CaseEntity(
                  one.asOWLNamedIndividual(),
                  statements,
                  inner,
                  !references.containsKey(one) && !sharesAnonymous && !namesCase);
            })
        .toList();
  }

  /** Those of the class that all cases have are cases too, whose solution is unknown. */
  private void addFellows(Set<OWLIndividual> solutions) {
    Set<OWLClassExpression> common =
        cases.stream()
            .map(this::types)
            .reduce(
                (first, second) -> {
                  first.retainAll(second);
                  return first;
                })
            .orElse(Set.of());
    about.keySet().stream()
        .filter(
            one -> !common.isEmpty() && !solutions.contains(one) && types(one).containsAll(common))
        .forEach(this::addCase);
  }

  private void addCase(OWLIndividual individual) {
    (individual.isNamed() ? cases : unnamed).add(individual);
  }

  private Set<OWLClassExpression> types(OWLIndividual individual) {
    return about.get(individual).stream()
        .filter(OWLClassAssertionAxiom.class::isInstance)
        .map(axiom -> ((OWLClassAssertionAxiom) axiom).getClassExpression())
        .filter(type -> !type.isOWLThing())
        .collect(Collectors.toCollection(HashSet::new));
  }

  private OWLClassExpression asClass(
      OWLAxiom axiom,
      List<OWLProperty> from,
      Map<OWLIndividual, CaseEntity.InnerIndividual> inner) {
    if (axiom instanceof OWLObjectPropertyAssertionAxiom link && isInner(link)) {
      List<OWLAxiom> said = about.getOrDefault(link.getObject(), List.of());
      List<OWLProperty> path = Owl.extended(from, link.getProperty().getNamedProperty());
      OWLClassExpression whole =
          Owl.and(said.stream().map(next -> asClass(next, path, inner)).toList());
      inner.put(link.getObject(), new CaseEntity.InnerIndividual(path, whole, said));
      return Owl.DATA.getOWLObjectSomeValuesFrom(link.getProperty(), whole);
    }
    return said(axiom);
  }

  private static OWLClassExpression said(OWLAxiom axiom) {
    return ((OWLSubClassOfAxiomShortCut) axiom).asOWLSubClassOfAxiom().getSuperClass();
  }

  /** Whether the object is a part of the case, such as its tumor, whose name would tell nothing. */
  private boolean isInner(OWLObjectPropertyAssertionAxiom link) {
    OWLIndividual object = link.getObject();
    return references.get(object) == 1
        && !cases.contains(object)
        && (object.isAnonymous() || !naming.contains(link.getProperty()) && hasFacts(object));
  }

  private boolean hasFacts(OWLIndividual individual) {
    return about.getOrDefault(individual, List.of()).stream()
        .anyMatch(OWLPropertyAssertionAxiom.class::isInstance);
  }

  private static Optional<OWLIndividual> subjectOf(OWLAxiom axiom) {
    if (axiom instanceof OWLObjectPropertyAssertionAxiom link && link.getProperty().isNamed()) {
      return Optional.of(link.getSubject());
    }
    if (axiom instanceof OWLDataPropertyAssertionAxiom datum) {
      return Optional.of(datum.getSubject());
    }
    return axiom instanceof OWLClassAssertionAxiom type
        ? Optional.of(type.getIndividual())
        : Optional.empty();
  }

  private static Optional<OWLIndividual> objectOf(OWLAxiom axiom) {
    return axiom instanceof OWLObjectPropertyAssertionAxiom link
        ? Optional.of(link.getObject())
        : Optional.empty();
  }
}
