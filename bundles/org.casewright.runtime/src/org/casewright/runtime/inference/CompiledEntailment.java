package org.casewright.runtime.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** What an ontology entails and rules out, worked out from its clauses. */
public final class CompiledEntailment implements Entailment {
  private final Vocabulary vocabulary;
  private final Taxonomy taxonomy;
  private final CompiledOntology ontology;
  private final ClauseSolver solver;
  private final SharedIndividuals individuals;

  /** By attribute and name. */
  private final Map<List<String>, Integer> statedNames = new HashMap<>();

  private final Map<String, List<Proposition>> otherPremises = new HashMap<>();
  private final Map<Integer, List<Proposition>> conclusions = new HashMap<>();

  public CompiledEntailment(Vocabulary vocabulary, CompiledOntology ontology) {
    this.vocabulary = vocabulary;
    this.taxonomy = vocabulary.taxonomy();
    this.ontology = ontology;
    this.solver = new ClauseSolver(ontology.clauses());
    this.individuals = new SharedIndividuals(vocabulary, ontology.individuals(), this::completed);
    for (Proposition one : ontology.propositions()) {
      if (one.meaning() == Proposition.Claim.STATES_NAME) {
        statedNames.put(List.of(one.attribute(), one.value().toString()), one.variable());
      } else if (one.meaning().isGiven()) {
        otherPremises.computeIfAbsent(one.attribute(), key -> new ArrayList<>()).add(one);
      } else {
        conclusions.computeIfAbsent(one.variable(), key -> new ArrayList<>()).add(one);
      }
    }
  }

  @Override
  public boolean isStructural() {
    return conclusions.isEmpty() && ontology.parts().isEmpty();
  }

  /**
   * @throws InputException if two ways to one individual may bear on each other
   */
  @Override
  public Optional<Description> complete(Description problem, Progress progress) {
    Description stated = ontology.parts().describe(problem);
    Optional<Description> whole = concluded(stated);
    whole.ifPresent(all -> individuals.requireNothingNew(stated, all));
    return whole;
  }

  /** A stored case's problem with what it entails. It may hold its consequences already. */
  public Description completed(Description stored) {
    return concluded(ontology.parts().describe(stored)).orElse(stored);
  }

  /** The axioms are compiled away, so this names the fewest values that cannot go together. */
  @Override
  public List<String> explainImpossible(Description problem, Progress progress) {
    Description clash = ontology.parts().describe(problem);
    for (String attribute : List.copyOf(clash.values().keySet())) {
      clash = concluded(clash.without(attribute)).isEmpty() ? clash.without(attribute) : clash;
    }
    return List.of("nothing has " + clash.describe(vocabulary));
  }

  private Optional<Description> concluded(Description stated) {
    List<Integer> facts = new ArrayList<>();
    for (Map.Entry<String, Value> entry : stated.values().entrySet()) {
      if (isContradictory(vocabulary.attribute(entry.getKey()), entry.getValue())) {
        return Optional.empty();
      }
      for (String name : stated.symbols(entry.getKey()).orElse(Symbols.NONE).names()) {
        Optional.ofNullable(statedNames.get(List.of(entry.getKey(), name))).ifPresent(facts::add);
      }
      otherPremises.getOrDefault(entry.getKey(), List.of()).stream()
          .filter(premise -> holds(premise, entry.getValue()))
          .forEach(premise -> facts.add(premise.variable()));
    }
    return solver.entailed(facts, conclusions.keySet()).map(found -> withAll(stated, found));
  }

  private boolean isContradictory(Attribute attribute, Value value) {
    if (!(value instanceof Symbols symbols)) {
      return ((Range) value).isEmpty();
    }
    // The members of a set are different things, but a problem is all of its classes at once.
    boolean isOneThing = attribute.kind() != Kind.SET || attribute.name().equals(Attribute.CLASSES);
    for (String name : symbols.names()) {
      for (String other : isOneThing ? symbols.names() : List.of(name)) {
        if (taxonomy.areDisjoint(name, other)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean holds(Proposition premise, Value value) {
    if (value instanceof Symbols symbols) {
      return symbols.names().stream()
          .anyMatch(name -> !statedNames.containsKey(List.of(premise.attribute(), name)));
    }
    Range range = (Range) value;
    Range whole = range.whole();
    return switch (premise.meaning()) {
      case STATES_WHOLE_NUMBER -> range.isPoint() && !whole.isEmpty();
      case STATES_WHOLE_NUMBERS_WITHIN ->
          whole.isEmpty() || ((Range) premise.value()).encloses(whole);
      default -> ((Range) premise.value()).encloses(range);
    };
  }

  private Description withAll(Description stated, Set<Integer> entailed) {
    Map<String, List<Value>> found = new TreeMap<>();
    for (int variable : entailed) {
      for (Proposition one : conclusions.getOrDefault(variable, List.of())) {
        found
            .computeIfAbsent(one.attribute(), key -> new ArrayList<>())
            .addAll(valuesOf(one, stated));
      }
    }
    Map<String, Value> gained = new LinkedHashMap<>();
    found.forEach(
        (name, values) -> {
          Attribute attribute = vocabulary.attribute(name);
          List<Range> ranges = new ArrayList<>();
          List<String> names = new ArrayList<>();
          for (Value value : values) {
            if (value instanceof Range range) {
              ranges.add(range);
            } else {
              names.addAll(((Symbols) value).names());
            }
          }
          Optional<Value> refined =
              attribute.kind().isRanged()
                  ? EntailedValues.narrowed(attribute, stated.range(name), ranges)
                  : EntailedValues.widened(
                      stated.symbols(name).orElse(Symbols.NONE), names, taxonomy);
          refined.ifPresent(value -> gained.put(name, value));
        });
    return stated.with(new Description(gained));
  }

  private static List<? extends Value> valuesOf(Proposition conclusion, Description stated) {
    if (conclusion.meaning() == Proposition.Claim.HAS) {
      return List.of(conclusion.value());
    }
    if (conclusion.meaning() == Proposition.Claim.HAS_VALUE_OF) {
      return stated.get(conclusion.value().toString()).stream().toList();
    }
    Range range = stated.range(conclusion.attribute()).orElse(Range.ALL);
    return DoubleStream.of(range.low(), range.high())
        .filter(Double::isFinite)
        .boxed()
        .flatMap(end -> EntailedValues.sides(end).stream())
        .filter(side -> side.encloses(range.whole()))
        .toList();
  }
}
