package org.casewright.owl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.casewright.owl.terms.Owl;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** States of each individual or class the solutions that the classes above it state. */
final class InheritedSolutions {
  private final List<OWLAxiom> axioms;
  private final Map<OWLObject, List<OWLObject>> parents = new HashMap<>();
  private final Map<OWLObject, List<OWLObject>> children = new HashMap<>();
  private final SortedMap<OWLObject, Set<OWLClassExpression>> own = new TreeMap<>();
  private final Set<List<OWLObject>> ranges = new HashSet<>();

  InheritedSolutions(List<OWLAxiom> axioms, Predicate<OWLClassExpression> isSolution) {
    this.axioms = axioms;
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLObjectPropertyRangeAxiom range) {
        ranges.add(List.of(range.getProperty(), range.getRange()));
      } else if (axiom instanceof OWLClassAssertionAxiom type) {
        note(type.getIndividual(), type.getClassExpression(), isSolution);
      } else if (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact) {
        note(fact.getSubject(), fact.asOWLSubClassOfAxiom().getSuperClass(), isSolution);
      } else if (axiom instanceof OWLSubClassOfAxiom sub) {
        note(sub.getSubClass(), sub.getSuperClass(), isSolution);
      } else if (axiom instanceof OWLEquivalentClassesAxiom same) {
        same.asOWLSubClassOfAxioms()
            .forEach(sub -> note(sub.getSubClass(), sub.getSuperClass(), isSolution));
      }
    }
  }

  /** The axioms, with what individuals inherit. */
  List<OWLAxiom> ofIndividuals() {
    List<OWLAxiom> all = new ArrayList<>(axioms);
    inherited(OWLNamedIndividual.class::isInstance)
        .forEach(
            (heir, solutions) ->
                solutions.forEach(
                    one ->
                        all.add(
                            Owl.DATA.getOWLClassAssertionAxiom(one, (OWLNamedIndividual) heir))));
    return all;
  }

  /** The axioms, with what the lowest classes inherit: no other class can be a case. */
  List<OWLAxiom> ofClasses() {
    List<OWLAxiom> all = new ArrayList<>(axioms);
    inherited(
            one ->
                one instanceof OWLClass
                    && children.getOrDefault(one, List.of()).stream()
                        .noneMatch(OWLClass.class::isInstance))
        .forEach(
            (heir, solutions) ->
                solutions.forEach(
                    one -> all.add(Owl.DATA.getOWLSubClassOfAxiom((OWLClass) heir, one))));
    return all;
  }

  private void note(
      OWLObject subject, OWLClassExpression said, Predicate<OWLClassExpression> isSolution) {
    if (subject instanceof OWLClass || subject instanceof OWLNamedIndividual) {
      for (OWLClassExpression part : said.asConjunctSet()) {
        if (part.isOWLClass()) {
          parents.computeIfAbsent(subject, key -> new ArrayList<>()).add(part);
          children.computeIfAbsent(part, key -> new ArrayList<>()).add(subject);
        } else if (isSolution.test(part)) {
          own.computeIfAbsent(subject, key -> new HashSet<>()).add(part);
        }
      }
    }
  }

  private SortedMap<OWLObject, SortedSet<OWLClassExpression>> inherited(
      Predicate<OWLObject> isHeir) {
    SortedMap<OWLObject, SortedSet<OWLClassExpression>> held = new TreeMap<>();
    Map<OWLClassExpression, Set<OWLObject>> stating = new HashMap<>();
    own.forEach(
        (subject, solutions) ->
            solutions.forEach(
                one -> stating.computeIfAbsent(one, key -> new HashSet<>()).add(subject)));
    stating.keySet().removeIf(this::saysOnlyThatThereIsOne);
    stating.forEach(
        (solution, subjects) ->
            reach(subjects, children).stream()
                .filter(isHeir)
                .forEach(heir -> held.computeIfAbsent(heir, key -> new TreeSet<>()).add(solution)));
    // A class of solutions that all cases have belongs to the schema, and solves none of them.
    List<OWLClassExpression> schema =
        stating.keySet().stream()
            .filter(
                one ->
                    !(one instanceof OWLHasValueRestriction)
                        && held.values().stream().allMatch(all -> all.contains(one)))
            .toList();
    held.forEach(
        (heir, solutions) -> {
          List<OWLClassExpression> all = List.copyOf(solutions);
          solutions.removeIf(
              one ->
                  schema.contains(one)
                      || own.getOrDefault(heir, Set.of()).contains(one)
                      || all.stream()
                          .anyMatch(other -> refines(other, one) && !refines(one, other)));
        });
    return held;
  }

  private boolean saysOnlyThatThereIsOne(OWLClassExpression solution) {
    return solution instanceof OWLQuantifiedRestriction<?> some
        && (some.getFiller() instanceof OWLDatatype
            || some.getFiller().isTopEntity()
            || ranges.contains(List.of(some.getProperty(), some.getFiller())));
  }

  private boolean refines(OWLClassExpression specific, OWLClassExpression general) {
    if (!(general instanceof OWLQuantifiedObjectRestriction wide)
        || !((OWLRestriction) specific).getProperty().equals(wide.getProperty())) {
      return false;
    }
    Stream<? extends OWLObject> fillers =
        specific instanceof OWLObjectHasValue value
            ? Stream.of(value.getFiller())
            : specific instanceof OWLQuantifiedObjectRestriction some
                ? some.getFiller().conjunctSet()
                : Stream.empty();
    return reach(Set.copyOf(fillers.toList()), parents).contains(wide.getFiller());
  }

  private static Set<OWLObject> reach(
      Set<OWLObject> starts, Map<OWLObject, List<OWLObject>> links) {
    Set<OWLObject> reached = new HashSet<>(starts);
    Deque<OWLObject> open = new ArrayDeque<>(starts);
    while (!open.isEmpty()) {
      links.getOrDefault(open.remove(), List.of()).stream().filter(reached::add).forEach(open::add);
    }
    return reached;
  }
}
