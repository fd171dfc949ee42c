package org.casewright.owl.ground;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/**
 * The values of one thing's roles. Where axioms count the values of a role, it has as many distinct
 * terms as can fall under a limit. Each value is one of these, or else counts as any number.
 */
public final class RoleValues {
  /** The thing that has this one as a value of the role. */
  record Owner(GroundObject object, OWLPropertyExpression role) {}

  private record RoleLink(OWLPropertyExpression role, GroundTerm value) {}

  private final Grounding grounding;
  private final ClauseList clauses;
  private final RoleHierarchy roles;
  private final GroundObject subject;
  private final Optional<Owner> owner;
  private final Set<OWLPropertyExpression> passed;
  private final Map<RoleLink, Integer> links = new LinkedHashMap<>();
  private final Map<AtLeast, Integer> observed = new LinkedHashMap<>();
  private final Map<OWLPropertyExpression, Integer> observedLoops = new LinkedHashMap<>();
  private final Map<OWLPropertyExpression, List<GroundTerm>> distinct = new LinkedHashMap<>();
  private final Map<OWLPropertyExpression, UnnamedValues> unnamed = new LinkedHashMap<>();

  /** For each restriction that counts, by term, the variable that the term is counted. */
  private final Map<AtLeast, Map<GroundTerm, Integer>> counts = new LinkedHashMap<>();

  RoleValues(
      Grounding grounding,
      GroundObject subject,
      Optional<Owner> owner,
      Set<OWLPropertyExpression> passed) {
    this.grounding = grounding;
    this.clauses = grounding.clauses;
    this.roles = grounding.roles;
    this.subject = subject;
    this.owner = owner;
    this.passed = passed;
  }

  /**
   * Where the guard holds, the role has one value that a query describes.
   *
   * @param description is given each term that may be the value, with the literal by which it is
   */
  public void describe(OWLProperty property, int guard, ObjIntConsumer<GroundTerm> description) {
    OWLPropertyExpression role = (OWLPropertyExpression) property;
    place(
        role,
        guard,
        1,
        Set.of(),
        description,
        apart -> addTerm(role, apart, Set.of(), description));
  }

  void demand(AtLeast some, int guard) {
    OWLPropertyExpression role = some.role();
    ObjIntConsumer<GroundTerm> filling =
        (term, chosen) -> clauses.add(-chosen, term.demand(some.filler()));
    Optional<OWLPropertyExpression> counted = roles.counted(role);
    if (role.isDataPropertyExpression()) {
      place(
          role,
          guard,
          some.count(),
          passed,
          filling,
          apart -> addTerm(role, apart, passed, filling));
    } else if (counted.filter(passed::contains).isEmpty()
        || isOwnerAlone(counted.get())
        || distinct.containsKey(counted.get())) {
      Set<OWLPropertyExpression> further = new HashSet<>(passed);
      further.add(counted.orElse(role));
      IntConsumer apart =
          grounding.inclusions.isIntricate(role) && !passed.contains(counted.orElse(role))
              ? chosen -> addTerm(role, chosen, further, filling)
              : chosen -> addUnnamed(role, false, some, chosen);
      place(role, guard, some.count(), further, filling, apart);
    } else if (ownerAmong(counted.get()).isEmpty()) {
      // The axioms lead in a circle, which the reasoner can follow and a tree cannot.
      addUnnamed(counted.get(), true, some, guard);
    } else {
      throw new Uncompilable(
          "Axioms count the values of "
              + grounding.lexicon.show(role)
              + ", and demand it and its inverse without end.",
          "Remove its cardinalities, or the axiom that makes it an inverse.");
    }
  }

  void observe(AtLeast some, int variable) {
    observed.put(some, variable);
    new LinkedHashMap<>(links).forEach((link, holds) -> connect(link, holds, some, variable));
  }

  void relateToItself(OWLPropertyExpression role, int variable, boolean isDemanded) {
    if (!isDemanded) {
      observedLoops.put(role, variable);
    } else if (roles.counted(role).isEmpty()
        && roles.counted(RoleHierarchy.inverse(role)).isEmpty()) {
      clauses.add(-variable, link(role, subject));
    } else {
      throw new Uncompilable(
          "The values of "
              + grounding.lexicon.show(role)
              + " are counted, and include the subject.",
          "Remove either its limit, or the axiom that makes it reflexive or uses it with Self.");
    }
  }

  void report(
      List<OWLPropertyExpression> path,
      int guard,
      Conclusions conclusions,
      Set<List<Object>> visited) {
    links.forEach(
        (link, holds) -> {
          for (List<OWLPropertyExpression> start : roles.remainders(link.role(), path.get(0))) {
            int reached = clauses.both(guard, holds);
            if (link.value() instanceof GroundDatum datum) {
              datum.report(reached, conclusions);
            } else {
              ((GroundObject) link.value())
                  .report(
                      Stream.concat(start.stream(), path.stream().skip(1)).toList(),
                      reached,
                      conclusions,
                      visited);
            }
          }
        });
    unnamed.values().forEach(values -> values.report(path, guard, conclusions));
  }

  void close() {
    observedLoops.forEach(
        (role, variable) ->
            links.forEach(
                (link, holds) -> {
                  if (link.value() == subject && roles.above(link.role()).contains(role)) {
                    clauses.add(-holds, variable);
                  }
                }));
    counts.forEach(
        (some, terms) ->
            clauses.addEach(
                List.of(observed.get(some)),
                terms.values().stream().map(counted -> -counted).toList(),
                some.count()));
    for (List<GroundTerm> terms : distinct.values()) {
      Map<OWLEntity, List<Integer>> individuals = new TreeMap<>();
      for (GroundTerm term : terms.size() > 1 ? terms : List.<GroundTerm>of()) {
        (term instanceof GroundObject object ? object.names() : Map.<OWLEntity, Integer>of())
            .forEach(
                (name, is) -> individuals.computeIfAbsent(name, key -> new ArrayList<>()).add(is));
      }
      individuals.keySet().removeIf(OWLEntity::isOWLClass);
      individuals.values().forEach(clauses::atMostOne);
    }
    unnamed.values().forEach(values -> values.close(observed));
  }

  private void place(
      OWLPropertyExpression role,
      int guard,
      int count,
      Set<OWLPropertyExpression> further,
      ObjIntConsumer<GroundTerm> filling,
      IntConsumer apart) {
    Optional<OWLPropertyExpression> counted = roles.counted(role);
    if (counted.isEmpty()) {
      apart.accept(guard);
      return;
    }
    List<GroundTerm> terms = distinctTerms(counted.get(), further);
    boolean isSingle = roles.isSingle(role);
    List<Integer> choices = new ArrayList<>();
    for (GroundTerm term : terms) {
      int chosen = isSingle && terms.size() == 1 ? guard : clauses.fresh();
      choices.add(chosen);
      clauses.add(-chosen, link(role, term));
      filling.accept(term, chosen);
    }
    int isApart = isSingle ? -ClauseList.TRUE : clauses.fresh();
    if (!isSingle) {
      apart.accept(isApart);
    }
    clauses.addEach(List.of(-guard, isApart), choices, terms.size() - count + 1);
  }

  private List<GroundTerm> distinctTerms(
      OWLPropertyExpression role, Set<OWLPropertyExpression> further) {
    if (!distinct.containsKey(role)) {
      List<GroundTerm> terms = new ArrayList<>(ownerAmong(role).stream().toList());
      for (int left = isOwnerAlone(role) ? 0 : roles.mostLimited(role); left > 0; left--) {
        terms.add(newTerm(role, further));
      }
      distinct.put(role, terms);
      if (terms.size() > 1 || !roles.isSingle(role)) {
        for (OWLPropertyExpression single : roles.functionalBelow(role)) {
          AtLeast two = new AtLeast(2, single, AtLeast.anythingFor(single));
          clauses.add(-subject.observe(two.expression()));
        }
      }
    }
    return distinct.get(role);
  }

  private Optional<GroundObject> ownerAmong(OWLPropertyExpression role) {
    return owner
        .filter(one -> roles.overlap(RoleHierarchy.inverse(one.role()), role))
        .map(Owner::object);
  }

  private boolean isOwnerAlone(OWLPropertyExpression role) {
    return roles.isSingle(role)
        && owner
            .filter(one -> roles.above(RoleHierarchy.inverse(one.role())).contains(role))
            .isPresent();
  }

  private GroundTerm newTerm(OWLPropertyExpression role, Set<OWLPropertyExpression> further) {
    return role.isDataPropertyExpression()
        ? new GroundDatum(grounding, role)
        : new GroundObject(
            grounding, clauses.fresh(), Optional.of(new Owner(subject, role)), further);
  }

  private void addTerm(
      OWLPropertyExpression role,
      int guard,
      Set<OWLPropertyExpression> further,
      ObjIntConsumer<GroundTerm> filling) {
    GroundTerm term = newTerm(role, further);
    clauses.add(-guard, link(role, term));
    filling.accept(term, guard);
  }

  private void addUnnamed(OWLPropertyExpression role, boolean counted, AtLeast some, int guard) {
    allow(some.role());
    unnamed
        .computeIfAbsent(role, key -> new UnnamedValues(grounding, subject, counted))
        .add(some, guard);
  }

  /** The variable by which the term is a value of the role. */
  private int link(OWLPropertyExpression role, GroundTerm value) {
    RoleLink link = new RoleLink(role, value);
    if (!links.containsKey(link)) {
      int holds = clauses.fresh();
      clauses.add(-holds, value.exists());
      add(link, holds);
      if (value instanceof GroundObject object) {
        object.values.add(new RoleLink(RoleHierarchy.inverse(role), subject), holds);
      }
    }
    return links.get(link);
  }

  private void add(RoleLink link, int holds) {
    links.put(link, holds);
    allow(link.role());
    observed.forEach((some, variable) -> connect(link, holds, some, variable));
  }

  private void allow(OWLPropertyExpression step) {
    grounding.inclusions.rolesBegunBy(step).forEach(subject::allow);
  }

  private void connect(RoleLink link, int holds, AtLeast some, int variable) {
    for (List<OWLPropertyExpression> rest : roles.remainders(link.role(), some.role())) {
      int fits = link.value().observe(AtLeast.along(rest, some.filler()));
      int consequence =
          some.count() > 1 && isDistinct(link.value())
              ? counts
                  .computeIfAbsent(some, key -> new LinkedHashMap<>())
                  .computeIfAbsent(link.value(), key -> clauses.fresh())
              : variable;
      clauses.add(-holds, -fits, consequence);
    }
  }

  private boolean isDistinct(GroundTerm term) {
    return owner.filter(one -> one.object() == term).isPresent()
        || distinct.values().stream().anyMatch(terms -> terms.contains(term));
  }
}
