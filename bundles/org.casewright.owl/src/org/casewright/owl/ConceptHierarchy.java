package org.casewright.owl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.RoleUses;
import org.semanticweb.HermiT.Reasoner;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLNaryClassAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.reasoner.InferenceType;

/**
 * What is entailed between named classes and individuals.
 *
 * @param parents each one's nearest ancestors and its equivalents
 */
record ConceptHierarchy(
    Map<OWLEntity, Set<OWLEntity>> parents,
    List<Set<OWLEntity>> disjoint,
    SortedSet<OWLEntity> unsatisfiable) {
  /** Whether the axiom is one of those for which the mining paper's structural equations hold. */
  static boolean isAtomic(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom sub) {
      return isOrdinary(sub.getSubClass())
          && sub.getSuperClass()
              .conjunctSet()
              .allMatch(above -> isOrdinary(above) || above.isOWLThing());
    }
    if (axiom instanceof OWLNaryClassAxiom group) {
      return group.classExpressions().allMatch(ConceptHierarchy::isOrdinary);
    }
    return RoleUses.isFunctionality(axiom);
  }

  /** From atomic axioms, without a reasoner. */
  static ConceptHierarchy told(List<OWLAxiom> axioms, Set<OWLEntity> visible) {
    Map<OWLEntity, Set<OWLEntity>> parents = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      Collection<OWLSubClassOfAxiom> inclusions =
          axiom instanceof OWLEquivalentClassesAxiom equivalent
              ? equivalent.asOWLSubClassOfAxioms()
              : axiom instanceof OWLSubClassOfAxiom sub ? List.of(sub) : List.of();
      for (OWLSubClassOfAxiom sub : inclusions) {
        sub.getSuperClass()
            .classesInSignature()
            .forEach(
                parents.computeIfAbsent(sub.getSubClass().asOWLClass(), key -> new HashSet<>())
                    ::add);
      }
    }
    return new ConceptHierarchy(
        among(visible, entity -> parents.getOrDefault(entity, Set.of())),
        disjoint(axioms, visible),
        new TreeSet<>());
  }

  /**
   * @param reasoner knows all classes but those of the branches
   * @param branches the parent of each other class, a child before its parent
   * @param types the classes of each individual, and the individuals that it is
   */
  static ConceptHierarchy classified(
      List<OWLAxiom> axioms,
      Set<OWLEntity> visible,
      Reasoner reasoner,
      Map<OWLClass, OWLClass> branches,
      Map<OWLEntity, Set<OWLEntity>> types) {
    reasoner.precomputeInferences(InferenceType.CLASS_HIERARCHY);
    SortedSet<OWLEntity> empty =
        reasoner
            .getUnsatisfiableClasses()
            .entities()
            .collect(Collectors.toCollection(TreeSet::new));
    List<OWLClass> downward = new ArrayList<>(branches.keySet());
    Collections.reverse(downward);
    for (OWLClass named : downward) {
      if (empty.contains(branches.get(named))) {
        empty.add(named);
      }
    }
    Function<OWLClass, Stream<OWLClass>> parents =
        named ->
            branches.containsKey(named)
                ? Stream.of(branches.get(named))
                : reasoner.getSuperClasses(named, true).entities();
    Function<OWLEntity, Set<OWLEntity>> above =
        entity ->
            empty.contains(entity)
                ? Set.of()
                : entity instanceof OWLClass named
                    ? Stream.concat(
                            parents.apply(named),
                            branches.containsKey(named)
                                ? Stream.empty()
                                : reasoner.getEquivalentClasses(named).entities())
                        .collect(Collectors.toSet())
                    : nearest(types.getOrDefault(entity, Set.of()), parents);
    Map<OWLEntity, Set<OWLEntity>> links = among(visible, above);
    empty.retainAll(visible);
    return new ConceptHierarchy(links, disjoint(axioms, visible), empty);
  }

  private static Set<OWLEntity> nearest(
      Set<OWLEntity> types, Function<OWLClass, Stream<OWLClass>> parents) {
    Set<OWLEntity> nearest = new HashSet<>(types);
    types.stream()
        .filter(OWLEntity::isOWLClass)
        .map(OWLEntity::asOWLClass)
        .flatMap(parents)
        .forEach(nearest::remove);
    return nearest;
  }

  /** Links the visible entities, passing through any others between them. */
  private static Map<OWLEntity, Set<OWLEntity>> among(
      Set<OWLEntity> visible, Function<OWLEntity, Set<OWLEntity>> above) {
    Map<OWLEntity, Set<OWLEntity>> parents = new HashMap<>();
    for (OWLEntity entity : visible) {
      Set<OWLEntity> reached = new HashSet<>(Set.of(entity));
      Deque<OWLEntity> open = new ArrayDeque<>(reached);
      while (!open.isEmpty()) {
        above.apply(open.remove()).stream()
            .filter(reached::add)
            .filter(next -> !visible.contains(next) && !next.isBuiltIn())
            .forEach(open::add);
      }
      reached.removeIf(next -> next.equals(entity) || !visible.contains(next));
      parents.put(entity, reached);
    }
    return parents;
  }

  private static List<Set<OWLEntity>> disjoint(List<OWLAxiom> axioms, Set<OWLEntity> visible) {
    List<Set<OWLEntity>> groups = new ArrayList<>();
    for (OWLAxiom axiom : axioms) {
      Stream<? extends OWLObject> members = Stream.empty();
      if (axiom instanceof OWLDisjointClassesAxiom group) {
        members = group.classExpressions();
      } else if (axiom instanceof OWLDisjointUnionAxiom union) {
        members = union.classExpressions();
      } else if (axiom instanceof OWLDifferentIndividualsAxiom different) {
        members = different.individuals();
      } else if (axiom instanceof OWLSubClassOfAxiom sub
          && sub.getSuperClass() instanceof OWLObjectComplementOf not) {
        members = Stream.of(sub.getSubClass(), not.getOperand());
      }
      Set<OWLEntity> named =
          members
              .filter(OWLEntity.class::isInstance)
              .map(OWLEntity.class::cast)
              .filter(visible::contains)
              .collect(Collectors.toSet());
      if (named.size() > 1) {
        groups.add(named);
      }
    }
    return groups;
  }

  static boolean isOrdinary(OWLClassExpression expression) {
    return expression instanceof OWLClass named && !named.isBuiltIn();
  }
}
