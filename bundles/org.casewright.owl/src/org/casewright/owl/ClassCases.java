package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** Finds the cases that are written as classes, as in the mining paper. */
final class ClassCases {
  private final SortedMap<OWLClass, Map<OWLAxiom, List<OWLClassExpression>>> statements =
      new TreeMap<>();
  private final Set<OWLClass> referenced = new HashSet<>();

  ClassCases(List<OWLAxiom> axioms) {
    for (OWLAxiom axiom : axioms) {
      List<OWLClassExpression> sides =
          axiom instanceof OWLSubClassOfAxiom sub
              ? List.of(sub.getSubClass(), sub.getSuperClass())
              : axiom instanceof OWLEquivalentClassesAxiom equivalent
                  ? equivalent.getOperandsAsList()
                  : List.of();
      if (sides.size() == 2
          && sides.get(0) instanceof OWLClass subject
          && (axiom instanceof OWLSubClassOfAxiom || sides.get(1).isAnonymous())) {
        statements
            .computeIfAbsent(subject, key -> new LinkedHashMap<>())
            .put(axiom, sides.get(1).conjunctSet().toList());
        sides.get(1).classesInSignature().forEach(referenced::add);
      } else {
        axiom.classesInSignature().forEach(referenced::add);
      }
    }
  }

  /**
   * The classes that are marked as cases or have a solution, schema classes above others among
   * them.
   */
  List<CaseEntity> find(
      Predicate<OWLEntity> isMarked,
      Predicate<OWLClassExpression> isSolution,
      Predicate<OWLClassExpression> isAside) {
    List<CaseEntity> found = new ArrayList<>();
    statements.forEach(
        (named, said) -> {
          List<OWLClassExpression> all = said.values().stream().flatMap(List::stream).toList();
          // A class without a problem is a concept of solutions, such as "operated".
          if (isMarked.test(named)
              || all.stream().anyMatch(isSolution) && !all.stream().allMatch(isAside)) {
            // With c ≡ P and c ⊑ Q, every P is a Q, which other cases may need to know.
            boolean implies =
                said.keySet().stream().anyMatch(OWLEquivalentClassesAxiom.class::isInstance)
                    && said.values().stream()
                            .filter(conjuncts -> !conjuncts.stream().allMatch(isAside))
                            .count()
                        > 1;
            found.add(
                new CaseEntity(named, said, Map.of(), !implies && !referenced.contains(named)));
          }
        });
    return found;
  }
}
