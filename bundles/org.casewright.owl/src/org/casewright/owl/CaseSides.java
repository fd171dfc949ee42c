package org.casewright.owl;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Side;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Which of an ontology's properties hold the solution, extra information, or nothing of use. */
final class CaseSides {
  private final Ontology ontology;
  private final ObjectRoles declared;
  private final Set<String> solution;
  private final Set<String> ignored;
  private final Set<String> info;

  CaseSides(
      Ontology ontology,
      ObjectRoles declared,
      List<String> solution,
      List<String> ignore,
      List<String> info) {
    this.ontology = ontology;
    this.declared = declared;
    this.solution = solution.isEmpty() ? defaultSolution() : resolve(solution);
    this.ignored = resolve(ignore);
    this.info = resolve(info);
  }

  Set<String> solution() {
    return solution;
  }

  List<OWLProperty> solutionProperties() {
    return solution.stream()
        .flatMap(
            name ->
                ontology.lexicon().propertiesSpelt(name).stream()
                    .filter(role -> name.equals(ontology.lexicon().name(role))))
        .toList();
  }

  /** Whether neither an option nor a declaration says what the property holds. */
  boolean isOpen(OWLProperty role) {
    return sideOf(List.of(role)).equals(Optional.of(Side.PROBLEM))
        && declared.vocabulary().indexOf(declared.nameOf(List.of(role))) < 0;
  }

  /** The properties that are no part of a problem. */
  List<String> setAside() {
    return Stream.of(solution, ignored, info).flatMap(Set::stream).toList();
  }

  boolean statesSolution(OWLClassExpression conjunct) {
    return conjunct instanceof OWLRestriction restriction
        && RoleUses.demandsValue(restriction)
        && restriction.getProperty() instanceof OWLProperty role
        && solution.contains(ontology.lexicon().name(role));
  }

  /** Whether the conjunct is kept from the reasoner, lest it give the solution away. */
  boolean isAside(OWLClassExpression conjunct) {
    Stream<? extends OWLObject> roles =
        conjunct instanceof OWLRestriction restriction
            ? Stream.of(restriction.getProperty())
            : conjunct.signature();
    return roles.anyMatch(
        one ->
            one instanceof OWLProperty role
                && sideOf(List.of(role)).orElse(Side.INFO) != Side.PROBLEM);
  }

  /** Empty for an ignored path. */
  Optional<Side> sideOf(List<OWLProperty> path) {
    List<String> beginnings =
        IntStream.rangeClosed(1, path.size())
            .mapToObj(length -> nameOf(path.subList(0, length)))
            .toList();
    if (!Collections.disjoint(beginnings, ignored)) {
      return Optional.empty();
    }
    boolean isDeclaredProblem =
        path.size() > 1
            && declared
                .vocabulary()
                .find(declared.nameOf(path))
                .filter(one -> one.side() == Side.PROBLEM)
                .isPresent();
    return Optional.of(
        !Collections.disjoint(beginnings, solution) && !isDeclaredProblem
            ? Side.SOLUTION
            : Collections.disjoint(beginnings, info) ? Side.PROBLEM : Side.INFO);
  }

  private String nameOf(List<OWLProperty> path) {
    return path.stream().map(ontology.lexicon()::name).collect(Collectors.joining("."));
  }

  private Set<String> defaultSolution() {
    Set<String> names =
        declared.vocabulary().attributes(Side.SOLUTION).stream()
            .map(attribute -> nameOf(declared.pathOf(attribute).subList(0, 1)))
            .collect(Collectors.toCollection(TreeSet::new));
    if (names.isEmpty()) {
      ontology
          .lexicon()
          .propertiesSpelt("solution")
          .forEach(role -> names.add(ontology.lexicon().name(role)));
    }
    if (names.isEmpty()) {
      throw new InputException(
          "no-solution",
          ontology.place(),
          "It is not known which property holds the cases' solution.",
          properties().isEmpty()
              ? "This ontology has no properties, and so no cases; give it with --ontology beside a table."
              : "Name it with --solution: " + Spelling.list(properties()) + ".");
    }
    return names;
  }

  private Set<String> resolve(List<String> written) {
    return written.stream()
        .map(
            name ->
                step(name)
                    .orElseGet(
                        () ->
                            Stream.of(name.split("\\."))
                                .map(
                                    part ->
                                        step(part)
                                            .orElseThrow(
                                                () ->
                                                    new InputException(
                                                        "unknown-property",
                                                        ontology.place(),
                                                        "The ontology has no property \""
                                                            + part
                                                            + "\".",
                                                        Spelling.suggest(part, properties()))))
                                .collect(Collectors.joining("."))))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private Optional<String> step(String name) {
    return properties().contains(name)
        ? Optional.of(name)
        : ontology.lexicon().propertiesSpelt(name).stream()
            .findFirst()
            .map(ontology.lexicon()::name);
  }

  private List<String> properties() {
    return ontology.source.entities().stream()
        .filter(OWLProperty.class::isInstance)
        .map(ontology.lexicon()::name)
        .sorted()
        .toList();
  }
}
