package org.casewright.core.axioms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Reads what axioms say on their face, without a reasoner. */
public final class Axioms {
  private Axioms() {}

  /** Whether the axioms relate named concepts only, so that {@link #taxonomy} says all they do. */
  public static boolean areAtomic(List<Axiom> axioms) {
    for (Axiom axiom : axioms) {
      if (axiom instanceof Axiom.SubClass sub
              && !(sub.specific() instanceof ClassExpression.Named
                  && isConjunctionOfNames(sub.general()))
          || axiom instanceof Axiom.Definition definition
              && !(definition.meaning() instanceof ClassExpression.Named)) {
        return false;
      }
    }
    return true;
  }

  /** The hierarchy that atomic axioms state. */
  public static Taxonomy taxonomy(List<Axiom> axioms) {
    Map<String, Set<String>> parents = new HashMap<>();
    List<Set<String>> disjoint = new ArrayList<>();
    for (Axiom axiom : axioms) {
      concepts(axiom).forEach(concept -> parents.putIfAbsent(concept, new HashSet<>()));
      if (axiom instanceof Axiom.SubClass sub
          && sub.specific() instanceof ClassExpression.Named named) {
        link(parents, named.concept(), names(sub.general()).toList());
      } else if (axiom instanceof Axiom.Definition definition
          && definition.meaning() instanceof ClassExpression.Named named) {
        link(parents, definition.concept(), List.of(named.concept()));
        link(parents, named.concept(), List.of(definition.concept()));
      } else if (axiom instanceof Axiom.Disjoint group) {
        disjoint.add(new TreeSet<>(group.concepts()));
      }
    }
    return new Taxonomy(parents, disjoint);
  }

  /** Atomic axioms that state the taxonomy. */
  public static List<Axiom> of(Taxonomy taxonomy) {
    List<Axiom> axioms = new ArrayList<>();
    for (String concept : taxonomy.concepts()) {
      axioms.add(new Axiom.Declaration(concept));
      taxonomy
          .parents(concept)
          .forEach(
              parent ->
                  axioms.add(
                      new Axiom.SubClass(
                          new ClassExpression.Named(concept), new ClassExpression.Named(parent))));
    }
    taxonomy
        .disjointGroups()
        .forEach(group -> axioms.add(new Axiom.Disjoint(List.copyOf(new TreeSet<>(group)))));
    return axioms;
  }

  /** The concepts that the axiom names, apart from the values in its restrictions. */
  public static Stream<String> concepts(Axiom axiom) {
    Stream<String> own = Stream.empty();
    if (axiom instanceof Axiom.Declaration declaration) {
      own = Stream.of(declaration.concept());
    } else if (axiom instanceof Axiom.Definition definition) {
      own = Stream.of(definition.concept());
    } else if (axiom instanceof Axiom.Disjoint group) {
      own = group.concepts().stream();
    }
    return Stream.concat(own, expressions(axiom).flatMap(Axioms::names));
  }

  public static List<ClassExpression.Restriction> restrictions(List<Axiom> axioms) {
    return axioms.stream()
        .flatMap(Axioms::expressions)
        .flatMap(Axioms::leaves)
        .filter(ClassExpression.Restriction.class::isInstance)
        .map(ClassExpression.Restriction.class::cast)
        .toList();
  }

  private static void link(Map<String, Set<String>> parents, String concept, List<String> above) {
    Set<String> known = parents.computeIfAbsent(concept, name -> new HashSet<>());
    known.addAll(above);
    known.remove(concept);
  }

  private static boolean isConjunctionOfNames(ClassExpression expression) {
    return expression instanceof ClassExpression.Named
        || expression instanceof ClassExpression.And and
            && and.parts().stream().allMatch(Axioms::isConjunctionOfNames);
  }

  private static Stream<ClassExpression> expressions(Axiom axiom) {
    if (axiom instanceof Axiom.SubClass sub) {
      return Stream.of(sub.specific(), sub.general());
    }
    return axiom instanceof Axiom.Definition definition
        ? Stream.of(definition.meaning())
        : Stream.empty();
  }

  private static Stream<String> names(ClassExpression expression) {
    return leaves(expression)
        .filter(ClassExpression.Named.class::isInstance)
        .map(leaf -> ((ClassExpression.Named) leaf).concept());
  }

  private static Stream<ClassExpression> leaves(ClassExpression expression) {
    if (expression instanceof ClassExpression.And and) {
      return and.parts().stream().flatMap(Axioms::leaves);
    }
    if (expression instanceof ClassExpression.Or or) {
      return or.parts().stream().flatMap(Axioms::leaves);
    }
    return expression instanceof ClassExpression.Not not
        ? leaves(not.negated())
        : Stream.of(expression);
  }
}
