package org.casewright.export.lowering;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.casewright.core.axioms.ClassExpression.Restriction;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.CompiledEntailment;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Implication;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Turns what an ontology entails of problems into implications. It asks the reasoner about problems
 * made from each axiom's terms; wherever the implications so far fall short, it strips the problem
 * to what the missing consequence needs, and adds that. So each implication is proved.
 */
public final class OntologyCompiler {

  private static final int MOST_ROUNDS = 20;
  private static final int MOST_IMPLICATIONS = 3000;

  private final CaseBase stated;
  private final Vocabulary vocabulary;
  private final Entailment entailment;
  private final List<Restriction> facts;
  private final Progress progress;
  private final List<Implication> implications = new ArrayList<>();
  private final Set<String> unsettled = new TreeSet<>();

  /**
   * @param unsettled the attributes on which the implications may differ from the ontology
   */
  public record CompiledOntology(List<Implication> implications, Set<String> unsettled) {}

  private OntologyCompiler(
      CaseBase stated, Entailment entailment, List<Restriction> facts, Progress progress) {
    this.stated = stated;
    this.vocabulary = stated.vocabulary();
    this.entailment = entailment;
    this.facts = facts;
    this.progress = progress;
  }

  /**
   * @param premises for each axiom that the taxonomy does not capture, the facts that it speaks of
   */
  public static CompiledOntology compile(
      CaseBase stated, Entailment entailment, List<List<Restriction>> premises, Progress progress) {
    if (entailment.isStructural()) {
      return new CompiledOntology(List.of(), Set.of());
    }
    List<Restriction> all = premises.stream().flatMap(List::stream).distinct().toList();
    return new OntologyCompiler(stated, entailment, all, progress).run(premises);
  }

  private CompiledOntology run(List<List<Restriction>> premises) {
    Probes probes = new Probes(stated);
    progress.begin("Compiling the ontology", premises.size() + 1);
    for (List<Restriction> axiom : premises) {
      learn(probes.around(axiom));
      progress.advance(1);
    }
    learn(probes.singles(facts));
    learn(IntStream.range(0, stated.size()).mapToObj(stated::problem).toList());
    // Axioms can work together, so mixed problems are tried until a whole round shows nothing new.
    Set<String> missed = learn(probes.mixed(facts));
    for (int round = 1; round < MOST_ROUNDS && !missed.isEmpty(); round++) {
      missed = learn(probes.mixed(facts));
    }
    unsettled.addAll(missed);
    dropRedundant();
    return new CompiledOntology(List.copyOf(implications), unsettled);
  }

  /** Returns the attributes on which the implications fell short. */
  private Set<String> learn(List<Description> problems) {
    Set<String> missed = new HashSet<>();
    for (Description problem : problems) {
      progress.checkCancelled();
      Description whole = entailment.complete(problem, progress).orElse(Description.EMPTY);
      Description compiled = new CompiledEntailment(vocabulary, implications).completed(problem);
      for (Restriction fact : goalsOf(whole)) {
        if (!has(compiled, fact)) {
          missed.add(fact.attribute());
          if (implications.size() < MOST_IMPLICATIONS) {
            implications.add(explain(problem, fact));
            compiled = new CompiledEntailment(vocabulary, implications).completed(problem);
          }
          if (!has(compiled, fact)) {
            unsettled.add(fact.attribute());
          }
        }
      }
      if (!whole.equals(Description.EMPTY)) {
        goalsOf(compiled).stream()
            .filter(fact -> !has(whole, fact))
            .forEach(excess -> unsettled.add(excess.attribute()));
      }
    }
    return missed;
  }

  /** The weakest part of the problem that still entails the fact. */
  private Implication explain(Description problem, Restriction goal) {
    List<Restriction> needed = new ArrayList<>(factsOf(problem));
    for (Restriction fact : List.copyOf(needed)) {
      int at = needed.indexOf(fact);
      needed.remove(at);
      if (!proves(needed, goal)) {
        needed.add(at, fact);
      }
    }
    List<Condition> conditions = new ArrayList<>();
    for (int at = 0; at < needed.size(); at++) {
      conditions.add(
          new Condition(Subject.TARGET, needed.get(at).attribute(), weaken(needed, at, goal)));
    }
    return new Implication(List.copyOf(conditions), goal.attribute(), goal.value());
  }

  /** Widens one of the facts in place for as long as the goal follows. */
  private Constraint weaken(List<Restriction> needed, int at, Restriction goal) {
    Attribute attribute = vocabulary.attribute(needed.get(at).attribute());
    Set<Value> tried = new HashSet<>(List.of(needed.get(at).value()));
    Deque<Value> open = new ArrayDeque<>(wider(attribute, needed.get(at).value()));
    while (!open.isEmpty()) {
      Value candidate = open.remove();
      if (tried.add(candidate) && proves(replaced(needed, at, candidate), goal)) {
        needed.set(at, new Restriction(attribute.name(), candidate));
        open = new ArrayDeque<>(wider(attribute, candidate));
      }
    }
    if (needed.get(at).value() instanceof Range range) {
      return new Constraint.Within(range);
    }
    List<String> names = ((Symbols) needed.get(at).value()).names();
    boolean othersDo = proves(replaced(needed, at, Symbols.of(Probes.STRANGER)), goal);
    if (!othersDo || attribute.kind() == Kind.YES_NO) {
      return new Constraint.AnyOf(names);
    }
    // What a stranger proves, any symbol does but those that the axioms tell from it.
    return new Constraint.NoneOf(
        facts.stream()
            .filter(
                fact ->
                    fact.attribute().equals(attribute.name()) && fact.value() instanceof Symbols)
            .filter(fact -> !fact.value().equals(Symbols.NONE))
            .filter(fact -> !proves(replaced(needed, at, fact.value()), goal))
            .map(fact -> fact.value().toString())
            .toList());
  }

  private List<Value> wider(Attribute attribute, Value value) {
    if (value instanceof Range range) {
      List<Value> wider = new ArrayList<>(List.of(Range.ALL));
      wider.addAll(ends(range));
      for (Range side : Probes.sides(facts, attribute)) {
        if (side.encloses(range)) {
          wider.add(side.intersect(ends(range).get(Double.isInfinite(side.low()) ? 0 : 1)));
        }
      }
      return wider;
    }
    return vocabulary.taxonomy().parents(value.toString()).stream()
        .<Value>map(Symbols::of)
        .toList();
  }

  private boolean proves(List<Restriction> given, Restriction goal) {
    Description problem = describe(given);
    return entailment.complete(problem, progress).filter(whole -> has(whole, goal)).isPresent();
  }

  /** Later implications often make earlier ones needless. */
  private void dropRedundant() {
    for (int at = implications.size() - 1; at >= 0; at--) {
      Implication one = implications.remove(at);
      List<Restriction> given = new ArrayList<>();
      for (Condition condition : one.conditions()) {
        if (condition.constraint() instanceof Constraint.Within within) {
          given.add(new Restriction(condition.attribute(), within.range()));
        } else if (condition.constraint() instanceof Constraint.AnyOf any) {
          given.add(new Restriction(condition.attribute(), new Symbols(any.concepts())));
        }
      }
      Description derived =
          new CompiledEntailment(vocabulary, implications).completed(describe(given));
      if (!has(derived, new Restriction(one.attribute(), one.value()))) {
        implications.add(at, one);
      }
    }
  }

  private boolean has(Description problem, Restriction fact) {
    return Condition.entailing(Subject.TARGET, fact.attribute(), fact.value()).stream()
        .allMatch(condition -> new Matcher(vocabulary).holds(condition, problem));
  }

  private static List<Restriction> replaced(List<Restriction> facts, int at, Value value) {
    List<Restriction> changed = new ArrayList<>(facts);
    changed.set(at, new Restriction(facts.get(at).attribute(), value));
    return changed;
  }

  /** One for each symbol, and each end of an interval. */
  private static List<Restriction> goalsOf(Description whole) {
    List<Restriction> goals = new ArrayList<>();
    for (Restriction fact : factsOf(whole)) {
      List<? extends Value> parts =
          fact.value() instanceof Range range ? ends(range) : List.of(fact.value());
      parts.forEach(part -> goals.add(new Restriction(fact.attribute(), part)));
    }
    goals.removeIf(goal -> goal.value().equals(Range.ALL));
    return goals;
  }

  /** All from its start on, and all up to its end. */
  private static List<Range> ends(Range range) {
    return List.of(
        new Range(range.low(), range.lowClosed(), Double.POSITIVE_INFINITY, false),
        new Range(Double.NEGATIVE_INFINITY, false, range.high(), range.highClosed()));
  }

  /** One fact for each interval and each symbol. */
  private static List<Restriction> factsOf(Description problem) {
    List<Restriction> parts = new ArrayList<>();
    new TreeMap<>(problem.values())
        .forEach(
            (attribute, value) -> {
              if (value instanceof Symbols symbols) {
                symbols
                    .names()
                    .forEach(name -> parts.add(new Restriction(attribute, Symbols.of(name))));
              } else {
                parts.add(new Restriction(attribute, value));
              }
            });
    return parts;
  }

  private static Description describe(List<Restriction> facts) {
    Description problem = Description.EMPTY;
    for (Restriction fact : facts) {
      problem = Probes.with(problem, fact.attribute(), fact.value());
    }
    return problem;
  }
}
