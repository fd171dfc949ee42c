package org.casewright.owl.ground;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.inference.EntailedValues;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;

/**
 * The values that a thing must have for one role, but that have no term: the members of a set, and
 * what axioms say exists. The reasoner tells what each entails. A tree of hitting sets finds every
 * least set of conditions for a consequence, so none is left out.
 */
final class UnnamedValues {
  private static final int MOST_COMBINATIONS = 2_000;

  /** The thing, or else the one value in question, is in the class where the literal holds. */
  private record Supposition(OWLClassExpression type, int literal, boolean isOfValue) {
    Supposition(OWLClassExpression type, int literal) {
      this(type, literal, false);
    }
  }

  /** One value, with conditions under which it can exist. */
  private record Situation(Supposition value, Set<Supposition> conditions) {}

  private final Grounding grounding;
  private final GroundObject subject;
  private final boolean counted;
  private final Set<OWLPropertyExpression> roles = new TreeSet<>();
  private final Map<Supposition, AtLeast> values = new LinkedHashMap<>();

  /** What a value can tell of the thing itself, by looking back. */
  private final Set<Supposition> seenFromValues = new LinkedHashSet<>();

  private final List<Situation> possible = new ArrayList<>();

  /**
   * @param counted whether the values may have to be the same, so that they must be taken together
   */
  UnnamedValues(Grounding grounding, GroundObject subject, boolean counted) {
    this.grounding = grounding;
    this.subject = subject;
    this.counted = counted;
  }

  void add(AtLeast some, int guard) {
    values.put(new Supposition(some.expression(), guard), some);
    if (roles.add(some.role())) {
      for (OWLClassExpression type :
          grounding.inclusions.seenAlong(RoleHierarchy.inverse(some.role()))) {
        seenFromValues.add(new Supposition(type, subject.observe(type)));
      }
    }
  }

  /** Adds the clauses by which a value makes an observed restriction hold, or cannot exist. */
  void close(Map<AtLeast, Integer> observed) {
    Map<Supposition, AtLeast> denials = new LinkedHashMap<>();
    observed.forEach(
        (some, variable) -> {
          if (isBegun(some.role())) {
            // A limit has its own terms, so a value beside them must not fall under it.
            denials.put(
                counted || some.count() == 1
                    ? new Supposition(some.expression().getObjectComplementOf(), -variable)
                    : new Supposition(
                        (OWLClassExpression) AtLeast.complement(some.filler()), -variable, true),
                some);
          }
        });
    List<Supposition> each =
        counted
            ? List.of(new Supposition(Owl.THING, ClauseList.TRUE))
            : List.copyOf(values.keySet());
    List<Optional<Set<EntailedFact>>> alone =
        grounding.ask(each.stream().map(Supposition::type).toList(), List.of());
    List<Situation> widest = new ArrayList<>();
    for (int at = 0; at < each.size(); at++) {
      Supposition value = each.get(at);
      Set<Supposition> conditions = new LinkedHashSet<>(counted ? values.keySet() : Set.of());
      seenFromValues.stream().filter(one -> subject.mayBe(one.type())).forEach(conditions::add);
      for (Map.Entry<Supposition, AtLeast> denial : denials.entrySet()) {
        if (!counted && isShown(denial.getValue(), values.get(value), alone.get(at))) {
          addClause(value, Set.of(denial.getKey()), List.of());
        } else if (!denial.getKey().isOfValue()
            || grounding.roles.above(values.get(value).role()).contains(denial.getValue().role())) {
          conditions.add(denial.getKey());
        }
      }
      widest.add(new Situation(value, conditions));
    }
    // Asked at once, they cost one compilation of the ontology.
    grounding.ask(widest.stream().map(UnnamedValues::typeOf).toList(), List.of());
    for (Situation one : widest) {
      search(one, List.of(), Optional::isEmpty, core -> addClause(one.value(), core, List.of()))
          .forEach(conditions -> possible.add(new Situation(one.value(), conditions)));
    }
  }

  void report(List<OWLPropertyExpression> roles, int guard, Conclusions conclusions) {
    if (!isBegun(roles.get(0)) || !roles.stream().allMatch(OWLProperty.class::isInstance)) {
      return;
    }
    List<OWLProperty> path = roles.stream().map(OWLProperty.class::cast).toList();
    List<Optional<Set<EntailedFact>>> most =
        grounding.ask(possible.stream().map(UnnamedValues::typeOf).toList(), path);
    List<Optional<Set<EntailedFact>>> least =
        grounding.ask(possible.stream().map(one -> one.value().type()).toList(), path);
    for (int at = 0; at < possible.size(); at++) {
      Situation one = possible.get(at);
      for (EntailedFact fact : new TreeMap<>(factsAt(path, most.get(at))).values()) {
        List<Integer> gives =
            List.of(
                -guard,
                fact instanceof EntailedFact.Member member
                    ? conclusions.member(member.entity())
                    : conclusions.datum(((EntailedFact.Datum) fact).value()));
        if (shows(least.get(at), fact)) {
          addClause(one.value(), Set.of(), gives);
        } else {
          search(
              one, path, found -> shows(found, fact), core -> addClause(one.value(), core, gives));
        }
      }
    }
  }

  /** By their text, with each bound that an interval lies within. */
  private Map<String, EntailedFact> factsAt(
      List<OWLProperty> path, Optional<Set<EntailedFact>> found) {
    Map<String, EntailedFact> facts = new HashMap<>();
    for (EntailedFact fact : found.orElse(Set.of())) {
      if (fact.path().equals(path)) {
        facts.put(fact.toString(), fact);
        if (fact instanceof EntailedFact.Datum datum && datum.value() instanceof Range range) {
          grounding.data.of(path.get(path.size() - 1)).constants().stream()
              .flatMap(constant -> EntailedValues.sides(constant).stream())
              .filter(side -> side.encloses(range))
              .map(side -> new EntailedFact.Datum(path, side, datum.kind()))
              .forEach(wider -> facts.put(wider.toString(), wider));
        }
      }
    }
    return facts;
  }

  private static boolean shows(Optional<Set<EntailedFact>> found, EntailedFact fact) {
    return found.isEmpty()
        || found.get().contains(fact)
        || fact instanceof EntailedFact.Datum wanted
            && found.get().stream()
                .anyMatch(
                    other ->
                        other instanceof EntailedFact.Datum datum
                            && datum.path().equals(fact.path())
                            && Taxonomy.EMPTY.entails(datum.value(), wanted.value()));
  }

  /** Whether it is plain from what the value entails alone, which spares a search. */
  private boolean isShown(AtLeast observed, AtLeast value, Optional<Set<EntailedFact>> found) {
    if (!grounding.roles.above(value.role()).contains(observed.role())) {
      return false;
    }
    OWLPropertyRange filler = observed.filler();
    return filler.equals(Owl.THING)
        || filler.equals(value.filler())
        || observed.count() == 1
            && filler instanceof OWLClass named
            && value.role() instanceof OWLProperty role
            && shows(found, new EntailedFact.Member(List.of(role), named));
  }

  private boolean isBegun(OWLPropertyExpression role) {
    return roles.stream()
        .anyMatch(
            step ->
                !grounding.roles.remainders(step, role).isEmpty()
                    || counted
                        && grounding.roles.counted(step).equals(grounding.roles.counted(role)));
  }

  /**
   * Finds each least set of the conditions under which the reasoner's findings pass the test.
   *
   * @return sets under which they do not, the largest of those among them
   */
  private List<Set<Supposition>> search(
      Situation start,
      List<OWLProperty> path,
      Predicate<Optional<Set<EntailedFact>>> test,
      Consumer<Set<Supposition>> found) {
    Predicate<Set<Supposition>> suffices =
        some ->
            test.test(
                grounding.ask(List.of(typeOf(new Situation(start.value(), some))), path).get(0));
    List<Set<Supposition>> cores = new ArrayList<>();
    List<Set<Supposition>> insufficient = new ArrayList<>();
    Set<Set<Supposition>> seen = new HashSet<>(Set.of(start.conditions()));
    Deque<Set<Supposition>> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      Set<Supposition> conditions = open.remove();
      if (insufficient.stream().anyMatch(larger -> larger.containsAll(conditions))) {
        continue;
      }
      Optional<Set<Supposition>> core = cores.stream().filter(conditions::containsAll).findFirst();
      if (core.isEmpty() && suffices.test(conditions)) {
        core = Optional.of(least(Set.of(), List.copyOf(conditions), suffices));
        cores.add(core.get());
        found.accept(core.get());
      } else if (core.isEmpty()) {
        insufficient.add(conditions);
      }
      for (Supposition one : core.orElse(Set.of())) {
        Set<Supposition> fewer = new LinkedHashSet<>(conditions);
        fewer.remove(one);
        if (seen.add(fewer)) {
          open.add(fewer);
        }
      }
      if (seen.size() > MOST_COMBINATIONS) {
        throw new Uncompilable(
            "Axioms combine the values of "
                + Spelling.list(roles.stream().map(grounding.lexicon::show).toList())
                + " in more than "
                + Numbers.grouped(MOST_COMBINATIONS)
                + " ways.",
            "Remove the definitions on it that no rule needs.");
      }
    }
    return insufficient;
  }

  /** The candidates that must join the kept ones, found by halving. All of them would do. */
  private static Set<Supposition> least(
      Set<Supposition> kept, List<Supposition> candidates, Predicate<Set<Supposition>> suffices) {
    if (suffices.test(kept)) {
      return Set.of();
    }
    if (candidates.size() == 1) {
      return Set.copyOf(candidates);
    }
    List<Supposition> first = candidates.subList(0, candidates.size() / 2);
    List<Supposition> second = candidates.subList(first.size(), candidates.size());
    Set<Supposition> ofSecond = least(joined(kept, first), second, suffices);
    return joined(least(joined(kept, ofSecond), first, suffices), ofSecond);
  }

  private static Set<Supposition> joined(Set<Supposition> some, Collection<Supposition> more) {
    Set<Supposition> all = new LinkedHashSet<>(some);
    all.addAll(more);
    return all;
  }

  private static OWLClassExpression typeOf(Situation situation) {
    List<OWLClassExpression> ofThing = new ArrayList<>();
    List<OWLClassExpression> ofValue = new ArrayList<>();
    situation.conditions().forEach(one -> (one.isOfValue() ? ofValue : ofThing).add(one.type()));
    OWLClassExpression value = situation.value().type();
    if (!ofValue.isEmpty()) {
      AtLeast some = AtLeast.of((OWLQuantifiedRestriction<?>) value);
      ofValue.add((OWLClassExpression) some.filler());
      value = new AtLeast(some.count(), some.role(), Owl.and(ofValue)).expression();
    }
    ofThing.add(value);
    return Owl.and(ofThing);
  }

  private void addClause(Supposition value, Set<Supposition> conditions, List<Integer> others) {
    List<Integer> clause = new ArrayList<>(others);
    clause.add(counted ? -subject.exists() : -value.literal());
    conditions.forEach(condition -> clause.add(-condition.literal()));
    grounding.clauses.add(clause);
  }
}
