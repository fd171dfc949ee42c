package org.casewright.core.axioms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.casewright.runtime.Progress;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Entailment where the taxonomy says it all: it adds nothing, but finds and explains clashes. */
public final class StructuralEntailment implements Entailment, ConceptNames {
  /** Nobody reads a longer chain, and all of them together grow with the square of the depth. */
  private static final int MOST_STEPS = 50;

  private final Vocabulary vocabulary;
  private final Taxonomy taxonomy;

  public StructuralEntailment(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.taxonomy = vocabulary.taxonomy();
  }

  @Override
  public Optional<Description> complete(Description problem, Progress progress) {
    return explainImpossible(problem, progress).isEmpty() ? Optional.of(problem) : Optional.empty();
  }

  @Override
  public List<String> explain(
      Description problem, String attribute, Value entailed, Progress progress) {
    Set<String> steps = new LinkedHashSet<>();
    if (entailed instanceof Symbols wanted) {
      wanted
          .names()
          .forEach(
              name -> steps.addAll(chain(problem.symbols(attribute).orElse(Symbols.NONE), name)));
    }
    return List.copyOf(steps);
  }

  @Override
  public List<String> explainImpossible(Description problem, Progress progress) {
    for (Map.Entry<String, Value> entry : problem.values().entrySet()) {
      Optional<Attribute> attribute = vocabulary.find(entry.getKey());
      List<String> reasons =
          attribute.isEmpty() ? List.of() : explainImpossible(attribute.get(), entry.getValue());
      if (!reasons.isEmpty()) {
        return reasons;
      }
    }
    return List.of();
  }

  @Override
  public UnaryOperator<String> speller() {
    Map<String, List<String>> byKey =
        taxonomy.concepts().stream().collect(Collectors.groupingBy(CellWords::conceptKey));
    return text -> {
      List<String> meant = byKey.getOrDefault(CellWords.conceptKey(text), List.of());
      boolean isOneConcept =
          !meant.isEmpty()
              && meant.stream()
                  .allMatch(other -> Names.areEquivalent(meant.get(0), other, taxonomy));
      return isOneConcept && !meant.contains(text) ? meant.get(0) : text;
    };
  }

  @Override
  public Set<String> spellingKeys() {
    return taxonomy.concepts().stream().map(CellWords::conceptKey).collect(Collectors.toSet());
  }

  /** Why nothing can have this value; empty if something can. */
  public List<String> explainImpossible(Attribute attribute, Value value) {
    if (!(value instanceof Symbols symbols)) {
      return ((Range) value).isEmpty()
          ? List.of("no value lies in " + attribute.show(value))
          : List.of();
    }
    // The members of a set are different things, but a problem is all of its classes at once.
    if (attribute.kind() != Kind.SET || attribute.name().equals(Attribute.CLASSES)) {
      return clash(symbols);
    }
    return symbols.names().stream()
        .map(name -> clash(Symbols.of(name)))
        .filter(reasons -> !reasons.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** Why nothing can be all of these at once; empty if something can. */
  public List<String> clash(Symbols names) {
    List<String> stated = names.names();
    if (stated.stream()
        .noneMatch(one -> stated.stream().anyMatch(other -> taxonomy.areDisjoint(one, other)))) {
      return List.of();
    }
    Set<String> entailed = taxonomy.closure(names);
    for (Set<String> group : taxonomy.disjointGroups()) {
      List<String> met = entailed.stream().filter(group::contains).limit(2).toList();
      if (met.size() == 2) {
        Set<String> steps = new LinkedHashSet<>(chain(names, met.get(0)));
        steps.addAll(chain(names, met.get(1)));
        steps.add(met.get(0) + " and " + met.get(1) + " are disjoint");
        return List.copyOf(steps);
      }
    }
    return List.of();
  }

  /** The shortest way up from one of the names to the concept. */
  private List<String> chain(Symbols names, String concept) {
    Map<String, String> reachedFrom = new HashMap<>();
    List<String> starts =
        names.names().stream().filter(name -> taxonomy.entails(name, concept)).toList();
    List<String> level = names.names().contains(concept) ? List.of() : starts;
    for (int length = 0; !level.isEmpty() && !reachedFrom.containsKey(concept); length++) {
      if (length == MOST_STEPS) {
        return List.of(
            starts.get(0) + " is " + concept + ", in more than " + MOST_STEPS + " steps");
      }
      List<String> next = new ArrayList<>();
      for (String child : level) {
        for (String parent : taxonomy.parents(child)) {
          if (!names.names().contains(parent) && !reachedFrom.containsKey(parent)) {
            reachedFrom.put(parent, child);
            next.add(parent);
          }
        }
      }
      level = next;
    }
    List<String> steps = new ArrayList<>();
    for (String at = concept;
        reachedFrom.containsKey(at);
        at = Objects.requireNonNull(reachedFrom.get(at))) {
      steps.add(reachedFrom.get(at) + " is " + at);
    }
    Collections.reverse(steps);
    return steps;
  }
}
