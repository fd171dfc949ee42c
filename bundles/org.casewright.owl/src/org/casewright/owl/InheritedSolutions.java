package org.casewright.owl;

import java.util.ArrayList;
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
import org.casewright.owl.reason.Prover;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.Reach;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;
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

/** States of each individual or class the solutions of its classes, be they stated or inferred. */
final class InheritedSolutions {
  private final List<OWLAxiom> axioms;
  private final Predicate<OWLClassExpression> isSolution;
  private final Place place;
  private final Progress progress;
  private final Map<OWLObject, List<OWLObject>> parents = new HashMap<>();
  private final Map<OWLObject, List<OWLObject>> children = new HashMap<>();
  private final SortedMap<OWLObject, Set<OWLClassExpression>> own = new TreeMap<>();
  private final Set<List<OWLObject>> ranges = new HashSet<>();

  /** The axioms without solutions, so that no class is inferred from one. */
  private final List<OWLAxiom> ofProblems = new ArrayList<>();

  InheritedSolutions(
      List<OWLAxiom> axioms,
      Predicate<OWLClassExpression> isSolution,
      Place place,
      Progress progress) {
    this.axioms = axioms;
    this.isSolution = isSolution;
    this.place = place;
    this.progress = progress;
    axioms.forEach(this::sort);
  }

  /** The axioms, with what individuals inherit. */
  List<OWLAxiom> ofIndividuals() {
    Set<OWLEntity> individuals = new TreeSet<>();
    axioms.stream().flatMap(OWLAxiom::individualsInSignature).forEach(individuals::add);
    infer(individuals, OWLClass.class::isInstance);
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

  /**
   * The axioms, with what the lowest classes inherit: no other class can be a case. One case
   * inherits nothing from another.
   */
  List<OWLAxiom> ofClasses() {
    Set<OWLEntity> lowest = new TreeSet<>();
    axioms.stream()
        .flatMap(OWLAxiom::classesInSignature)
        .filter(this::isLowest)
        .forEach(lowest::add);
    infer(lowest, one -> one instanceof OWLClass && !isLowest(one));
    List<OWLAxiom> all = new ArrayList<>(axioms);
    inherited(lowest::contains)
        .forEach(
            (heir, solutions) ->
                solutions.forEach(
                    one -> all.add(Owl.DATA.getOWLSubClassOfAxiom((OWLClass) heir, one))));
    return all;
  }

  private boolean isLowest(OWLObject one) {
    return one instanceof OWLClass named
        && !named.isBuiltIn()
        && !Owl.isInternal(named)
        && children.getOrDefault(one, List.of()).stream().noneMatch(OWLClass.class::isInstance);
  }

  /** Links the heirs to the classes with solutions that the reasoner finds them in. */
  private void infer(Set<OWLEntity> heirs, Predicate<OWLObject> canBequeath) {
    List<OWLEntity> solving =
        own.keySet().stream()
            .filter(canBequeath)
            .filter(one -> !own.get(one).stream().allMatch(this::saysOnlyThatThereIsOne))
            .map(OWLEntity.class::cast)
            .toList();
    if (heirs.isEmpty()
        || solving.isEmpty()
        || ofProblems.stream().allMatch(ConceptHierarchy::isAtomic)) {
      return;
    }
    Prover prover =
        new Prover(ofProblems, solving, new RoleUses(List.of()), new DataUses(List.of()));
    // A contradiction is reported later, with the case or the axioms at fault.
    if (Theory.isConsistent(prover, place, progress)) {
      prover
          .types(heirs, progress)
          .forEach(
              (heir, types) ->
                  types.stream()
                      .filter(type -> !type.equals(heir))
                      .forEach(type -> link(heir, type)));
    }
  }

  private void sort(OWLAxiom axiom) {
    if (axiom instanceof OWLClassAssertionAxiom type) {
      ofProblems.add(
          Owl.DATA.getOWLClassAssertionAxiom(
              note(type.getIndividual(), type.getClassExpression()), type.getIndividual()));
    } else if (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact) {
      if (!note(fact.getSubject(), fact.asOWLSubClassOfAxiom().getSuperClass()).isOWLThing()) {
        ofProblems.add(fact);
      }
    } else if (axiom instanceof OWLSubClassOfAxiom sub) {
      OWLClassExpression subject = sub.getSubClass();
      if (subject.isAnonymous() && sub.getSuperClass().conjunctSet().anyMatch(isSolution)) {
        // The reasoner finds the members of named classes only.
        subject = Owl.internal("solved", ofProblems.size());
        ofProblems.add(Owl.DATA.getOWLSubClassOfAxiom(sub.getSubClass(), subject));
      }
      ofProblems.add(Owl.DATA.getOWLSubClassOfAxiom(subject, note(subject, sub.getSuperClass())));
    } else if (axiom instanceof OWLEquivalentClassesAxiom same) {
      same.asOWLSubClassOfAxioms().forEach(this::sort);
    } else {
      ofProblems.add(axiom);
      if (axiom instanceof OWLObjectPropertyRangeAxiom range) {
        ranges.add(List.of(range.getProperty(), range.getRange()));
      }
    }
  }

  /** Returns what is said besides solutions. */
  private OWLClassExpression note(OWLObject subject, OWLClassExpression said) {
    if (subject instanceof OWLClass || subject instanceof OWLNamedIndividual) {
      for (OWLClassExpression part : said.asConjunctSet()) {
        if (part.isOWLClass()) {
          link(subject, part);
        } else if (isSolution.test(part)) {
          own.computeIfAbsent(subject, key -> new HashSet<>()).add(part);
        }
      }
    }
    return Owl.and(said.conjunctSet().filter(isSolution.negate()).toList());
  }

  private void link(OWLObject child, OWLObject parent) {
    parents.computeIfAbsent(child, key -> new ArrayList<>()).add(parent);
    children.computeIfAbsent(parent, key -> new ArrayList<>()).add(child);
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
            Reach.from(subjects, children).stream()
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
    return Reach.<OWLObject>from(fillers.toList(), parents).contains(wide.getFiller());
  }
}
