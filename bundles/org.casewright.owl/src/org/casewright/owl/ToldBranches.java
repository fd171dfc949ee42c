package org.casewright.owl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * The branches of a hierarchy in which nothing is said of a class but its one parent. No reasoner
 * can add to them, and HermiT would take time with the square of their depth.
 */
final class ToldBranches {
  /** Each class of a branch with its parent, a child before its parent. */
  final Map<OWLClass, OWLClass> parents = new LinkedHashMap<>();

  /** The axioms that classify all other classes. */
  final List<OWLAxiom> rest = new ArrayList<>();

  /**
   * @param namesIndividuals whether classes name individuals; if not, no fact bears on a class
   */
  ToldBranches(List<OWLAxiom> axioms, boolean namesIndividuals) {
    Map<OWLClass, Integer> mentions = new HashMap<>();
    Map<OWLClass, OWLSubClassOfAxiom> upward = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      if (namesIndividuals || !axiom.isOfType(AxiomType.ABoxAxiomTypes)) {
        rest.add(axiom);
        axiom.classesInSignature().forEach(named -> mentions.merge(named, 1, Integer::sum));
        if (axiom instanceof OWLSubClassOfAxiom sub && isBetweenNames(sub)) {
          upward.put(sub.getSubClass().asOWLClass(), sub);
        }
      }
    }
    Set<OWLAxiom> cut = new HashSet<>();
    Deque<OWLClass> open = new ArrayDeque<>(upward.keySet());
    while (!open.isEmpty()) {
      OWLClass leaf = open.remove();
      if (upward.containsKey(leaf)
          && mentions.getOrDefault(leaf, 0) == 1
          && cut.add(upward.get(leaf))) {
        OWLClass parent = upward.get(leaf).getSuperClass().asOWLClass();
        parents.put(leaf, parent);
        mentions.merge(parent, -1, Integer::sum);
        open.add(parent);
      }
    }
    rest.removeIf(cut::contains);
  }

  /** How many levels of classes the rest has, apart from those in or below a cycle. */
  int depthOfRest() {
    Map<OWLClass, List<OWLClass>> children = new HashMap<>();
    Map<OWLClass, Integer> openParents = new HashMap<>();
    for (OWLAxiom axiom : rest) {
      if (axiom instanceof OWLSubClassOfAxiom sub && isBetweenNames(sub)) {
        children
            .computeIfAbsent(sub.getSuperClass().asOWLClass(), key -> new ArrayList<>())
            .add(sub.getSubClass().asOWLClass());
        openParents.merge(sub.getSubClass().asOWLClass(), 1, Integer::sum);
      }
    }
    List<OWLClass> level =
        children.keySet().stream().filter(named -> !openParents.containsKey(named)).toList();
    int depth = 0;
    for (; !level.isEmpty(); depth++) {
      List<OWLClass> next = new ArrayList<>();
      for (OWLClass parent : level) {
        for (OWLClass child : children.getOrDefault(parent, List.of())) {
          if (openParents.merge(child, -1, Integer::sum) == 0) {
            next.add(child);
          }
        }
      }
      level = next;
    }
    return depth;
  }

  private static boolean isBetweenNames(OWLSubClassOfAxiom sub) {
    return ConceptHierarchy.isOrdinary(sub.getSubClass())
        && ConceptHierarchy.isOrdinary(sub.getSuperClass())
        && !sub.getSubClass().equals(sub.getSuperClass());
  }
}
