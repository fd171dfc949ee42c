package org.casewright.owl.ground;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasSelf;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** The problem itself or a thing that it has: which classes it is in, by the axioms that apply. */
public final class GroundObject implements GroundTerm {
  public final RoleValues values;

  private final Grounding grounding;
  private final ClauseList clauses;
  private final int exists;
  private final Map<OWLClassExpression, Integer> variables = new HashMap<>();
  private final Set<OWLClassExpression> demanded = new LinkedHashSet<>();
  private final Set<OWLClassExpression> observed = new HashSet<>();

  /** The classes that it may be in, the individuals that it may be, and the roles it may have. */
  private final Set<OWLObject> possible = new HashSet<>();

  private final Set<OWLSubClassOfAxiom> applied = new HashSet<>();

  /**
   * @param passed the roles that led here from the last term that a query describes
   */
  GroundObject(
      Grounding grounding,
      int exists,
      Optional<RoleValues.Owner> owner,
      Set<OWLPropertyExpression> passed) {
    this.grounding = grounding;
    this.clauses = grounding.clauses;
    this.exists = exists;
    this.values = new RoleValues(grounding, this, owner, passed);
    grounding.later(() -> grounding.inclusions.unconditional.forEach(this::apply));
    grounding.closings.add(this::close);
  }

  @Override
  public int exists() {
    return exists;
  }

  @Override
  public int demand(OWLPropertyRange range) {
    return literal((OWLClassExpression) range, true);
  }

  @Override
  public int observe(OWLPropertyRange range) {
    return literal((OWLClassExpression) range, false);
  }

  /** Lets the guard, with what is found at the end of the path, give the conclusions. */
  public void report(List<OWLProperty> path, int guard, Conclusions conclusions) {
    List<OWLPropertyExpression> roles = new ArrayList<>();
    path.forEach(role -> roles.add((OWLPropertyExpression) role));
    report(roles, guard, conclusions, Set.of());
  }

  /**
   * @param visited each term and path on the way here, since inverses and chains can lead in
   *     circles
   */
  void report(
      List<OWLPropertyExpression> path,
      int guard,
      Conclusions conclusions,
      Set<List<Object>> visited) {
    Set<List<Object>> further = new HashSet<>(visited);
    if (path.isEmpty()) {
      names()
          .forEach(
              (entity, literal) -> {
                if (grounding.visible.contains(entity)) {
                  clauses.add(-guard, -literal, conclusions.member(entity));
                }
              });
    } else if (further.add(List.of(this, path))) {
      values.report(path, guard, conclusions, further);
    }
  }

  /** The classes that it may be in and the individuals that it may be, with their variables. */
  Map<OWLEntity, Integer> names() {
    Map<OWLEntity, Integer> names = new LinkedHashMap<>();
    for (OWLClassExpression type : demanded) {
      if (possible.contains(type)) {
        type.signature().forEach(entity -> names.put(entity, variables.get(type)));
      }
    }
    return names;
  }

  boolean mayBe(OWLClassExpression type) {
    return Inclusions.mayBe(type, true, possible::contains);
  }

  /** Applies the axioms that a further class, individual or role brings into play. */
  void allow(OWLObject trigger) {
    if (possible.add(trigger)) {
      grounding.inclusions.triggeredBy(trigger).forEach(this::apply);
    }
  }

  private void apply(OWLSubClassOfAxiom inclusion) {
    if (!applied.contains(inclusion) && Inclusions.mayFail(inclusion, possible::contains)) {
      applied.add(inclusion);
      int condition = observe(inclusion.getSubClass());
      for (OWLClassExpression part : new TreeSet<>(inclusion.getSuperClass().asConjunctSet())) {
        // A condition that is a variable holds only of a thing that exists.
        clauses.add(isVariable(condition) ? -ClauseList.TRUE : -exists, -condition, demand(part));
      }
    }
  }

  private static boolean isVariable(int literal) {
    return literal > 0 && literal != ClauseList.TRUE;
  }

  private int literal(OWLClassExpression type, boolean isDemanded) {
    OWLClassExpression normal = AtLeast.normal(type);
    if (normal.isOWLThing() || normal.isOWLNothing()) {
      return normal.isOWLThing() ? ClauseList.TRUE : -ClauseList.TRUE;
    }
    if (normal instanceof OWLObjectComplementOf not) {
      return -literal(not.getOperand(), !isDemanded);
    }
    int variable = variables.computeIfAbsent(normal, key -> clauses.fresh());
    if ((isDemanded ? demanded : observed).add(normal)) {
      grounding.later(() -> define(normal, variable, isDemanded));
    }
    return variable;
  }

  private void define(OWLClassExpression type, int variable, boolean isDemanded) {
    if (type instanceof OWLNaryBooleanClassExpression joined) {
      int sign = isDemanded ? 1 : -1;
      List<Integer> own = isDemanded ? List.of(-variable) : List.of(-exists, variable);
      List<Integer> parts = joined.operands().map(one -> sign * literal(one, isDemanded)).toList();
      boolean isEach = type instanceof OWLObjectIntersectionOf == isDemanded;
      clauses.addEach(own, parts, isEach ? 1 : parts.size());
    } else if (type instanceof OWLObjectHasSelf self) {
      values.relateToItself(self.getProperty(), variable, isDemanded);
    } else if (type instanceof OWLQuantifiedRestriction<?> restriction) {
      AtLeast some = AtLeast.of(restriction);
      if (some.role().isOWLTopObjectProperty()) {
        throw new Uncompilable(
            "By owl:topObjectProperty an axiom speaks of all that exists.",
            "Name the properties that it is about.");
      }
      if (isDemanded) {
        values.demand(some, variable);
      } else {
        values.observe(some, variable);
      }
    } else if (isDemanded) {
      allow(type);
    }
  }

  private void close() {
    for (List<OWLClassExpression> group : grounding.inclusions.disjointGroups) {
      clauses.atMostOne(group.stream().filter(possible::contains).map(variables::get).toList());
    }
    values.close();
  }
}
