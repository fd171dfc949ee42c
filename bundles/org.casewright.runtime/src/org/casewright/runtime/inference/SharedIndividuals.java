package org.casewright.runtime.inference;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Clauses follow each way to an individual apart, so what one way learns does not reach another.
 * This refuses the problems for which that can matter.
 */
final class SharedIndividuals {
  private record NamedValue(String attribute, String individual) {}

  private final Vocabulary vocabulary;
  private final IndividualReach reach;
  private final UnaryOperator<Description> completion;

  SharedIndividuals(
      Vocabulary vocabulary, IndividualReach reach, UnaryOperator<Description> completion) {
    this.vocabulary = vocabulary;
    this.reach = reach;
    this.completion = completion;
  }

  void requireNothingNew(Description stated, Description whole) {
    for (String attribute : whole.values().keySet()) {
      for (String type :
          vocabulary.attribute(attribute).isBare() ? List.<String>of() : reach.unsettling()) {
        if (entails(whole, attribute, Symbols.of(type))) {
          throw refusal("an individual that every " + type + " has");
        }
      }
    }
    List<NamedValue> named = mentions(stated);
    if (shared(named, whole).isEmpty()) {
      return;
    }
    // A value that follows from the rest of the problem is no way of its own.
    Description rest = stated;
    for (NamedValue one : named) {
      List<String> others = new ArrayList<>(rest.symbols(one.attribute()).orElseThrow().names());
      others.remove(one.individual());
      Description fewer =
          others.isEmpty()
              ? rest.without(one.attribute())
              : rest.with(one.attribute(), new Symbols(others));
      rest = has(completion.apply(fewer), one) ? fewer : rest;
    }
    Optional<String> shared = shared(mentions(rest), whole);
    if (shared.isPresent()) {
      throw refusal(shared.get());
    }
  }

  private static InputException refusal(String shared) {
    return new InputException(
        "needs-reasoner",
        Place.NOWHERE,
        "The query can come to "
            + shared
            + " in two ways, and what holds on one may bear on the other.",
        "Ask casewright solve or casewright serve, which have a reasoner.");
  }

  private Optional<String> shared(List<NamedValue> named, Description whole) {
    List<NamedValue> described = new ArrayList<>(named);
    described.addAll(mentions(whole));
    for (NamedValue one : described) {
      boolean isNamed = named.contains(one);
      List<String> others = new ArrayList<>(reach.implied());
      named.stream()
          .filter(
              way ->
                  isNamed
                      ? !way.equals(one)
                      : !isWithin(one.attribute(), way.attribute()) && !has(alone(way), one))
          .forEach(way -> others.add(way.individual()));
      if (reach.from(others).contains(one.individual())
          && (reach.unsettled().contains(one.attribute()) || isNews(one, whole))) {
        return Optional.of(one.individual());
      }
    }
    return Optional.empty();
  }

  private static boolean isWithin(String attribute, String outer) {
    return (attribute + ".").startsWith(outer + ".");
  }

  /** Whether the problem says more of the individual than the ontology does alone. */
  private boolean isNews(NamedValue one, Description whole) {
    Symbols name = Symbols.of(one.individual());
    Description alone = alone(one);
    Description known = alone.with(one.attribute(), name);
    return (vocabulary.attribute(one.attribute()).kind() == Kind.SET ? alone : whole)
        .values().entrySet().stream()
            .filter(said -> isWithin(said.getKey(), one.attribute()))
            .anyMatch(said -> !entails(known, said.getKey(), said.getValue()));
  }

  private List<NamedValue> mentions(Description problem) {
    List<NamedValue> mentions = new ArrayList<>();
    for (String attribute : new TreeSet<>(problem.values().keySet())) {
      problem.symbols(attribute).orElse(Symbols.NONE).names().stream()
          .filter(reach.links()::containsKey)
          .forEach(name -> mentions.add(new NamedValue(attribute, name)));
    }
    return mentions;
  }

  private Description alone(NamedValue one) {
    return completion.apply(Description.EMPTY.with(one.attribute(), Symbols.of(one.individual())));
  }

  private boolean has(Description problem, NamedValue one) {
    return entails(problem, one.attribute(), Symbols.of(one.individual()));
  }

  private boolean entails(Description problem, String attribute, Value value) {
    return problem
        .get(attribute)
        .filter(own -> vocabulary.taxonomy().entails(own, value))
        .isPresent();
  }
}
