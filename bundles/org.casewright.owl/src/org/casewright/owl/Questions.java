package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.casewright.owl.reason.Prover;
import org.casewright.owl.terms.Concepts;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;

/** Turns a problem into the fewest and most widely shared questions for the prover. */
final class Questions {
  private static final int MOST_REMEMBERED = 200_000;

  private static final Symbols ANY_SYMBOL = Symbols.of("");

  private final Naming naming;
  private final Theory theory;
  private final ObjectRoles roles;
  private final boolean hasIndividuals;
  private final Concepts concepts;
  private final Map<String, List<OWLProperty>> bearing = new HashMap<>();
  private final Set<List<OWLProperty>> paths = new HashSet<>();

  /** The paths to objects that no attribute goes on from. */
  private final Set<List<OWLProperty>> ends = new HashSet<>();

  private final Map<Description, Prover.ClassQuestion> asked = new ConcurrentHashMap<>();

  Questions(Naming naming, ObjectRoles roles) {
    this.naming = naming;
    this.theory = naming.theory;
    this.roles = roles;
    this.hasIndividuals = theory.visible.stream().anyMatch(OWLEntity::isOWLNamedIndividual);
    this.concepts = new Concepts(roles, naming::expression);
    for (Attribute attribute : roles.vocabulary().attributes(Side.PROBLEM)) {
      List<OWLProperty> path = roles.pathOf(attribute);
      if (path.stream().anyMatch(theory.roleUses::isMentioned)
          || path.stream().allMatch(OWLProperty::isOWLObjectProperty)) {
        bearing.put(attribute.name(), path);
        IntStream.rangeClosed(1, path.size())
            .forEach(length -> paths.add(List.copyOf(path.subList(0, length))));
      }
    }
    paths.stream()
        .filter(path -> path.get(path.size() - 1).isOWLObjectProperty())
        .forEach(ends::add);
    paths.forEach(path -> ends.remove(path.subList(0, path.size() - 1)));
  }

  /** Whether the reasoner is told the attribute's value. */
  boolean bearsOn(Attribute attribute) {
    return bearing.containsKey(attribute.name());
  }

  Prover.ClassQuestion about(OWLClassExpression concept) {
    return new Prover.ClassQuestion(concept, paths);
  }

  List<Prover.ClassQuestion> about(Description problem) {
    if (asked.size() > MOST_REMEMBERED) {
      asked.clear();
    }
    return parts(problem).stream()
        .map(part -> asked.computeIfAbsent(part, key -> about(concepts.of(key))))
        .toList();
  }

  /**
   * What the theory has properties for, and then each other attribute alone: no axiom can join its
   * value to the rest, and apart they have far fewer distinct descriptions.
   */
  private List<Description> parts(Description problem) {
    Set<OWLProperty> entangled = entangled(problem);
    Map<String, Value> main = new LinkedHashMap<>();
    Map<OWLProperty, Map<String, Value>> apart = new LinkedHashMap<>();
    List<Description> parts = new ArrayList<>();
    problem
        .values()
        .forEach(
            (name, value) -> {
              if (!bearing.containsKey(name)) {
                return;
              }
              List<OWLProperty> path = bearing.get(name);
              if (theory.roleUses.reachesAnywhere()
                  || !path.isEmpty() && entangled.contains(path.get(0))) {
                main.put(name, representative(path, value));
              } else if (isAlone(path, value)) {
                // The rest need only know that there is such a value.
                main.put(name, ANY_SYMBOL);
                parts.add(Description.EMPTY.with(name, value));
              } else if (path.isEmpty() || theory.roleUses.isMentioned(path.get(0))) {
                main.put(name, representative(path, value));
              } else if (path.size() == 1
                  && roles.isSet(path)
                  && value instanceof Symbols members) {
                members
                    .names()
                    .forEach(member -> parts.add(Description.EMPTY.with(name, Symbols.of(member))));
              } else {
                apart
                    .computeIfAbsent(path.get(0), role -> new LinkedHashMap<>())
                    .put(name, representative(path, value));
              }
            });
    apart.values().forEach(values -> parts.add(new Description(values)));
    parts.add(new Description(main));
    return parts;
  }

  /** Whether the value lies behind a known property that joins it to nothing else. */
  private boolean isAlone(List<OWLProperty> path, Value value) {
    return ends.contains(path)
        && theory.roleUses.isMentioned(path.get(0))
        && theory.roleUses.isInert(path.get(path.size() - 1))
        && value instanceof Symbols symbols
        && !symbols.names().isEmpty()
        && !namesIndividual(symbols);
  }

  /**
   * The first steps to individuals, if the problem may say something new of one: that would be true
   * wherever else the individual, or one linked to it, is met.
   */
  private Set<OWLProperty> entangled(Description problem) {
    Set<OWLProperty> steps = new HashSet<>();
    boolean saysMore = false;
    for (Map.Entry<String, Value> entry : problem.values().entrySet()) {
      List<OWLProperty> path = bearing.getOrDefault(entry.getKey(), List.of());
      if (!path.isEmpty()
          && entry.getValue() instanceof Symbols symbols
          && namesIndividual(symbols)) {
        steps.add(path.get(0));
        saysMore |=
            path.stream().anyMatch(theory.roleUses::isMentioned)
                || !ends.contains(path)
                || symbols.names().size() > 1 && !roles.isSet(path);
      }
    }
    return saysMore ? steps : Set.of();
  }

  private boolean namesIndividual(Symbols symbols) {
    return hasIndividuals
        && symbols.names().stream()
            .flatMap(name -> naming.entity(name).stream())
            .anyMatch(OWLEntity::isOWLNamedIndividual);
  }

  /** A number stays as it is where another path leads to it, and would be given the stand-in. */
  private Value representative(List<OWLProperty> path, Value value) {
    if (value instanceof Range range
        && path.get(path.size() - 1) instanceof OWLDataProperty last
        && path.stream().noneMatch(theory.roleUses::isIncluded)
        && roles.vocabulary().attribute(roles.nameOf(path)).kind() != Kind.ORDERED) {
      return theory.data.of(last).representative(range);
    }
    return value;
  }
}
