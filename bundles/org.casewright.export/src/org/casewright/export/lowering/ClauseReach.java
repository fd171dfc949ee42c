package org.casewright.export.lowering;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.runtime.inference.CompiledOntology;
import org.casewright.runtime.inference.Proposition;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;

/** What a compiled ontology's clauses can lead to, if every choice in them is taken. */
final class ClauseReach {
  private final CompiledOntology ontology;
  private final Map<Integer, List<List<Integer>>> byLiteral = new HashMap<>();
  private final List<Integer> unconditional = new ArrayList<>();

  ClauseReach(CompiledOntology ontology) {
    this.ontology = ontology;
    for (List<Integer> clause : ontology.clauses()) {
      clause.forEach(one -> byLiteral.computeIfAbsent(one, key -> new ArrayList<>()).add(clause));
      if (clause.stream().allMatch(literal -> literal > 0)) {
        unconditional.addAll(clause);
      }
    }
  }

  /** Without the clauses that no query reaches, and those that lead to nothing. */
  CompiledOntology pruned() {
    Set<Integer> reached = from(premises(any -> true), Set.of());
    Set<List<Integer>> kept = new LinkedHashSet<>(ontology.clauses());
    kept.removeIf(clause -> !isReached(clause, reached::contains));
    Map<Integer, Integer> uses = new HashMap<>();
    kept.forEach(clause -> clause.forEach(literal -> uses.merge(-literal, 1, Integer::sum)));
    for (Proposition one : ontology.propositions()) {
      uses.merge(one.variable(), one.meaning().isGiven() ? 0 : 1, Integer::sum);
    }
    Deque<Integer> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      int variable = open.remove();
      for (List<Integer> clause : byLiteral.getOrDefault(variable, List.of())) {
        if (uses.getOrDefault(variable, 0) == 0 && kept.remove(clause)) {
          clause.stream()
              .filter(literal -> literal < 0 && uses.merge(-literal, -1, Integer::sum) == 0)
              .forEach(literal -> open.add(-literal));
        }
      }
    }
    return renumbered(kept);
  }

  /** Whether the ontology can give the attribute more than a query states of it. */
  boolean canAddTo(Attribute attribute, Taxonomy taxonomy) {
    Map<Integer, Proposition> conclusions = new HashMap<>();
    List<Proposition> names = new ArrayList<>();
    for (Proposition one : ontology.propositions()) {
      if (one.attribute().equals(attribute.name()) && !one.meaning().isGiven()) {
        conclusions.put(one.variable(), one);
      } else if (one.attribute().equals(attribute.name())) {
        names.add(one);
      }
    }
    if (conclusions.isEmpty()) {
      return false;
    }
    Set<Integer> byOthers =
        from(premises(one -> !one.attribute().equals(attribute.name())), Set.of());
    return byOthers.stream().anyMatch(conclusions::containsKey)
        || !attribute.kind().isRanged()
            && names.stream()
                .anyMatch(
                    name ->
                        from(List.of(name.variable()), byOthers).stream()
                            .filter(conclusions::containsKey)
                            .anyMatch(
                                one ->
                                    !taxonomy.entails(name.value(), conclusions.get(one).value())));
  }

  private List<Integer> premises(Predicate<Proposition> chosen) {
    return Stream.concat(
            unconditional.stream(),
            ontology.propositions().stream()
                .filter(one -> one.meaning().isGiven() && chosen.test(one))
                .map(Proposition::variable))
        .toList();
  }

  /** The further variables that these lead to. */
  private Set<Integer> from(List<Integer> variables, Set<Integer> before) {
    Set<Integer> reached = new HashSet<>(variables);
    IntPredicate holds = one -> before.contains(one) || reached.contains(one);
    Deque<Integer> open = new ArrayDeque<>(reached);
    while (!open.isEmpty()) {
      for (List<Integer> clause : byLiteral.getOrDefault(-open.remove(), List.of())) {
        if (isReached(clause, holds)) {
          clause.stream()
              .filter(one -> one > 0 && !before.contains(one) && reached.add(one))
              .forEach(open::add);
        }
      }
    }
    return reached;
  }

  private static boolean isReached(List<Integer> clause, IntPredicate holds) {
    return clause.stream().allMatch(literal -> literal > 0 || holds.test(-literal));
  }

  private CompiledOntology renumbered(Collection<List<Integer>> clauses) {
    Set<Integer> used = new HashSet<>();
    clauses.forEach(clause -> clause.forEach(literal -> used.add(Math.abs(literal))));
    // Even a name that leads to nothing is no other name.
    Set<String> tellingNames =
        ontology.propositions().stream()
            .filter(one -> one.meaning() == Proposition.Claim.STATES_OTHER_NAME)
            .filter(one -> used.contains(one.variable()))
            .map(Proposition::attribute)
            .collect(Collectors.toSet());
    Map<Integer, Integer> numbers = new HashMap<>();
    IntUnaryOperator number =
        one ->
            Integer.signum(one) * numbers.computeIfAbsent(Math.abs(one), key -> numbers.size() + 1);
    List<Proposition> propositions =
        ontology.propositions().stream()
            .filter(
                one ->
                    used.contains(one.variable())
                        || one.meaning() == Proposition.Claim.STATES_NAME
                            && tellingNames.contains(one.attribute()))
            .map(
                one ->
                    new Proposition(
                        number.applyAsInt(one.variable()),
                        one.meaning(),
                        one.attribute(),
                        one.value()))
            .toList();
    return new CompiledOntology(
        clauses.stream().map(clause -> clause.stream().map(number::applyAsInt).toList()).toList(),
        propositions,
        ontology.individuals(),
        ontology.parts());
  }
}
