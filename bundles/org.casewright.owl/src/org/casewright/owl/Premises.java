package org.casewright.owl;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.ClassExpression.Restriction;
import org.casewright.owl.terms.DataUse;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDisjointUnionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLNaryClassAxiom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomShortCut;

/** The facts about a problem on which its entailments can turn, read off the axioms' terms. */
public final class Premises {
  private final Naming naming;
  private final Map<Attribute, List<OWLProperty>> paths = new LinkedHashMap<>();

  private Premises(CaseCompletion completion, Vocabulary vocabulary) {
    this.naming = completion.naming;
    vocabulary
        .attributes(Side.PROBLEM)
        .forEach(one -> paths.put(one, completion.roles.pathOf(one)));
  }

  /**
   * For each axiom that the taxonomy does not capture, the concepts and intervals that it speaks
   * of, under the attributes that can have them; and the same with those of the definitions that it
   * uses. An empty set of symbols stands for any value.
   */
  public static List<List<Restriction>> of(Entailment entailment, Vocabulary vocabulary) {
    if (!(entailment instanceof CaseCompletion completion) || completion.isStructural()) {
      return List.of();
    }
    Premises premises = new Premises(completion, vocabulary);
    Map<OWLAxiom, List<Restriction>> own = new TreeMap<>();
    Map<OWLEntity, List<OWLAxiom>> definitions = new HashMap<>();
    for (OWLAxiom axiom : completion.naming.theory.axioms) {
      if (!ConceptHierarchy.isAtomic(axiom)) {
        own.put(axiom, premises.factsOf(axiom));
        sides(axiom)
            .filter(OWLClassExpression::isNamed)
            .filter(side -> !side.isOWLThing())
            .forEach(
                side ->
                    definitions
                        .computeIfAbsent(side.asOWLClass(), key -> new ArrayList<>())
                        .add(axiom));
      }
    }
    Set<List<Restriction>> all = new LinkedHashSet<>(own.values());
    for (OWLAxiom axiom : own.keySet()) {
      all.add(
          unfolded(axiom, definitions).stream()
              .flatMap(used -> own.getOrDefault(used, List.of()).stream())
              .distinct()
              .toList());
    }
    all.remove(List.of());
    return List.copyOf(all);
  }

  private static SortedSet<OWLAxiom> unfolded(
      OWLAxiom axiom, Map<OWLEntity, List<OWLAxiom>> definitions) {
    SortedSet<OWLAxiom> used = new TreeSet<>(List.of(axiom));
    Deque<OWLAxiom> open = new ArrayDeque<>(used);
    while (!open.isEmpty()) {
      open.remove()
          .signature()
          .flatMap(entity -> definitions.getOrDefault(entity, List.of()).stream())
          .filter(used::add)
          .forEach(open::add);
    }
    return used;
  }

  private List<Restriction> factsOf(OWLAxiom axiom) {
    Set<OWLEntity> signature = axiom.signature().collect(Collectors.toSet());
    Set<Restriction> facts = new LinkedHashSet<>();
    // The classes that an axiom relates are those of whatever has its outermost properties.
    Set<Object> outermost = new HashSet<>();
    sides(axiom)
        .flatMap(Premises::leaves)
        .filter(OWLRestriction.class::isInstance)
        .forEach(leaf -> outermost.add(((OWLRestriction) leaf).getProperty()));
    Set<List<OWLProperty>> subjects =
        new HashSet<>(outermost.isEmpty() ? List.of(List.of()) : List.of());
    for (List<OWLProperty> path : paths.values()) {
      IntStream.range(0, path.size())
          .filter(step -> outermost.contains(path.get(step)))
          .forEach(step -> subjects.add(path.subList(0, step)));
    }
    paths.forEach(
        (attribute, path) -> {
          List<Value> values = new ArrayList<>();
          if (subjects.contains(path)) {
            values.addAll(concepts(sides(axiom)));
          }
          if (!path.isEmpty() && signature.contains(path.get(path.size() - 1))) {
            values.addAll(valuesOf(path.get(path.size() - 1), attribute, axiom));
          }
          values.forEach(value -> facts.add(new Restriction(attribute.name(), value)));
        });
    return List.copyOf(facts);
  }

  private List<Value> valuesOf(OWLProperty role, Attribute attribute, OWLAxiom axiom) {
    boolean ranged = attribute.kind().isRanged();
    List<Value> values = new ArrayList<>(List.of(ranged ? Range.ALL : Symbols.NONE));
    if (role.isOWLDataProperty()) {
      DataUse use = naming.theory.data.of(role);
      if (ranged) {
        use.constants().forEach(constant -> values.add(Range.point(constant)));
      } else {
        use.texts().stream().sorted(Comparator.comparing(Symbols::toString)).forEach(values::add);
      }
    } else if (!ranged) {
      values.addAll(
          concepts(
              axiom
                  .nestedClassExpressions()
                  .sorted()
                  .map(
                      one ->
                          one instanceof OWLObjectHasValue value ? value.asSomeValuesFrom() : one)
                  .filter(
                      one ->
                          one instanceof OWLQuantifiedObjectRestriction some
                              && some.getProperty().equals(role.asOWLObjectProperty()))
                  .map(one -> ((OWLQuantifiedObjectRestriction) one).getFiller())));
    }
    return values;
  }

  private List<Symbols> concepts(Stream<OWLClassExpression> expressions) {
    return expressions
        .flatMap(Premises::leaves)
        .filter(leaf -> !(leaf instanceof OWLRestriction))
        .flatMap(OWLClassExpression::signature)
        .filter(entity -> !entity.isBuiltIn())
        .map(entity -> Symbols.of(naming.name(entity)))
        .toList();
  }

  private static Stream<OWLClassExpression> sides(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom sub) {
      return Stream.of(sub.getSubClass(), sub.getSuperClass());
    }
    if (axiom instanceof OWLSubClassOfAxiomShortCut shortCut) {
      return sides(shortCut.asOWLSubClassOfAxiom());
    }
    if (axiom instanceof OWLDisjointUnionAxiom union) {
      return sides(union.getOWLEquivalentClassesAxiom());
    }
    return axiom instanceof OWLNaryClassAxiom group ? group.classExpressions() : Stream.empty();
  }

  /** What the connectives join. */
  private static Stream<OWLClassExpression> leaves(OWLClassExpression expression) {
    if (expression instanceof OWLNaryBooleanClassExpression joined) {
      return joined.operands().flatMap(Premises::leaves);
    }
    return expression instanceof OWLObjectComplementOf not
        ? leaves(not.getOperand())
        : Stream.of(expression);
  }
}
