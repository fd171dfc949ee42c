package org.casewright.owl.terms;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentDataPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubDataPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;

/** How axioms use properties, and so along which paths a problem can have properties. */
public final class RoleUses {
  private static final int LEAST_DEPTH = 2;

  private final Set<OWLEntity> mentioned = new HashSet<>();
  private final SortedSet<OWLProperty> written = new TreeSet<>();
  private final Set<List<OWLProperty>> writtenPaths = new HashSet<>();
  private final Set<OWLPropertyExpression> functional = new HashSet<>();
  private final Map<OWLObjectPropertyExpression, Set<OWLObjectPropertyExpression>> below =
      new HashMap<>();
  private final Map<OWLPropertyExpression, Set<OWLPropertyExpression>> narrower = new HashMap<>();
  private final Set<OWLObjectProperty> transitive = new HashSet<>();
  private final Set<OWLObjectPropertyExpression> chained = new HashSet<>();
  private final Map<OWLProperty, Set<OWLObjectPropertyExpression>> steps =
      new ConcurrentHashMap<>();
  private final Set<OWLPropertyExpression> included = new HashSet<>();
  private final Set<OWLEntity> constrained = new HashSet<>();
  private final int depth;
  private boolean reachesAnywhere;

  public RoleUses(Collection<OWLAxiom> axioms) {
    for (OWLAxiom axiom : axioms) {
      reachesAnywhere |=
          axiom.containsEntityInSignature(Owl.DATA.getOWLTopObjectProperty())
              || axiom
                  .nestedClassExpressions()
                  .anyMatch(
                      nested ->
                          nested instanceof OWLObjectOneOf || nested instanceof OWLObjectHasValue);
      List<OWLEntity> roles =
          axiom.unsortedSignature().filter(OWLProperty.class::isInstance).toList();
      // That an attribute of our own has one value ties it to nothing else.
      if (!roles.isEmpty() && !(isFunctionality(axiom) && Owl.isOwn(roles.get(0)))) {
        mentioned.addAll(roles);
        constrained.addAll(isFunctionality(axiom) ? List.of() : roles);
        axiom.nestedClassExpressions().forEach(nested -> noteWritten(nested, List.of()));
        noteRoles(axiom);
      }
    }
    depth = Math.max(LEAST_DEPTH, writtenPaths.stream().mapToInt(List::size).max().orElse(0));
  }

  public boolean isMentioned(OWLProperty role) {
    return mentioned.contains(role);
  }

  /** Whether classes can speak of things that no path leads to, by naming individuals. */
  public boolean reachesAnywhere() {
    return reachesAnywhere;
  }

  /** Whether its values are those of a named property too, or lead to them in a chain. */
  public boolean isIncluded(OWLProperty role) {
    return included.contains((OWLPropertyExpression) role);
  }

  /** Whether no axiom says more of the role than that it is functional. */
  public boolean isInert(OWLProperty role) {
    return !constrained.contains(role);
  }

  /** The ontology's functional properties, and the attributes of our own that are not sets. */
  public boolean isFunctional(OWLProperty role) {
    return functional.contains((OWLPropertyExpression) role) || ObjectRoles.isOwnAndSingle(role);
  }

  /** The paths along which axioms nest their restrictions. */
  public Set<List<OWLProperty>> writtenPaths() {
    return writtenPaths;
  }

  /**
   * The properties that may extend the path. With cycles there would be no end of paths, so they
   * use only what some axiom says that something has, go no deeper than axioms nest, and never lead
   * straight back. An attribute that the ontology does not know is not counted as a step.
   */
  public List<OWLProperty> after(List<OWLProperty> path) {
    if (path.isEmpty()) {
      return List.copyOf(written);
    }
    OWLProperty last = path.get(path.size() - 1);
    if (path.size() - (isMentioned(path.get(0)) ? 0 : 1) >= depth) {
      return List.of();
    }
    return written.stream()
        .filter(
            next ->
                !next.isOWLObjectProperty()
                    || !subRoles(next.asOWLObjectProperty())
                        .contains(last.asOWLObjectProperty().getInverseProperty()))
        .toList();
  }

  /** If the role is transitive or implied by a chain, all that such a link can be made of. */
  public Set<OWLObjectPropertyExpression> stepsOf(OWLProperty role) {
    return steps.computeIfAbsent(
        role,
        key -> {
          Set<OWLObjectPropertyExpression> all =
              role.isOWLObjectProperty() ? subRoles(role.asOWLObjectProperty()) : Set.of();
          return Collections.disjoint(all, chained) ? Set.of() : all;
        });
  }

  public boolean isTransitive(OWLObjectPropertyExpression role) {
    return transitive.contains(role.getNamedProperty());
  }

  /** The properties, and inverses, of which one link alone is a link of the role. */
  public Set<OWLPropertyExpression> atOrBelow(OWLProperty role) {
    return Reach.from(Set.of((OWLPropertyExpression) role), narrower);
  }

  /** The role and those, in either direction, from whose links one of its own may follow. */
  public Stream<OWLProperty> sourcesOf(OWLProperty role) {
    return role.isOWLObjectProperty()
        ? subRoles(role.asOWLObjectProperty()).stream()
            .map(OWLObjectPropertyExpression::getNamedProperty)
        : atOrBelow(role).stream().map(OWLProperty.class::cast);
  }

  private Set<OWLObjectPropertyExpression> subRoles(OWLObjectProperty role) {
    return Reach.from(Set.of(role), below);
  }

  private void noteWritten(OWLClassExpression expression, List<OWLProperty> path) {
    if (expression instanceof OWLNaryBooleanClassExpression nary) {
      nary.operands().forEach(operand -> noteWritten(operand, path));
    } else if (expression instanceof OWLRestriction restriction
        && demandsValue(restriction)
        && restriction.getProperty() instanceof OWLProperty role
        && !role.isBuiltIn()) {
      written.add(role);
      writtenPaths.add(Owl.extended(path, role));
      if (restriction instanceof OWLQuantifiedObjectRestriction quantified) {
        noteWritten(quantified.getFiller(), Owl.extended(path, role));
      }
    }
  }

  /** Whether whatever meets the restriction has a value of its property. */
  public static boolean demandsValue(OWLRestriction restriction) {
    return switch (restriction.getClassExpressionType()) {
      case OBJECT_ALL_VALUES_FROM,
          DATA_ALL_VALUES_FROM,
          OBJECT_MAX_CARDINALITY,
          DATA_MAX_CARDINALITY ->
          false;
      default ->
          !(restriction instanceof OWLCardinalityRestriction<?> counted)
              || counted.getCardinality() > 0;
    };
  }

  private void noteRoles(OWLAxiom axiom) {
    if (axiom instanceof OWLObjectPropertyAssertionAxiom
        || axiom instanceof OWLDataPropertyAssertionAxiom) {
      axiom
          .signature()
          .filter(entity -> entity instanceof OWLProperty && !entity.isBuiltIn())
          .forEach(role -> written.add((OWLProperty) role));
    } else if (isFunctionality(axiom)) {
      functional.add(((OWLUnaryPropertyAxiom<?>) axiom).getProperty());
    } else if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
      include(List.of(sub.getSubProperty()), sub.getSuperProperty());
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      include(chain.getPropertyChain(), chain.getSuperProperty());
    } else if (axiom instanceof OWLSubDataPropertyOfAxiom sub) {
      narrow(sub.getSubProperty(), sub.getSuperProperty());
    } else if (axiom instanceof OWLEquivalentDataPropertiesAxiom equivalent) {
      equivalent.asSubDataPropertyOfAxioms().forEach(this::noteRoles);
    } else if (axiom instanceof OWLTransitiveObjectPropertyAxiom closed) {
      transitive.add(closed.getProperty().getNamedProperty());
      include(List.of(closed.getProperty(), closed.getProperty()), closed.getProperty());
    } else if (axiom instanceof OWLInverseObjectPropertiesAxiom inverse) {
      inverse.asSubObjectPropertyOfAxioms().forEach(this::noteRoles);
    } else if (axiom instanceof OWLEquivalentObjectPropertiesAxiom equivalent) {
      equivalent.asSubObjectPropertyOfAxioms().forEach(this::noteRoles);
    } else if (axiom instanceof OWLSymmetricObjectPropertyAxiom symmetric) {
      symmetric.asSubPropertyAxioms().forEach(this::noteRoles);
    }
  }

  private void include(List<OWLObjectPropertyExpression> chain, OWLObjectPropertyExpression whole) {
    for (OWLObjectPropertyExpression link : chain) {
      below.computeIfAbsent(whole, key -> new HashSet<>()).add(link);
      included.add(whole.isNamed() ? link : link.getInverseProperty());
      below
          .computeIfAbsent(whole.getInverseProperty(), key -> new HashSet<>())
          .add(link.getInverseProperty());
    }
    if (chain.size() > 1) {
      chained.addAll(List.of(whole, whole.getInverseProperty()));
    } else {
      narrow(chain.get(0), whole);
      narrow(chain.get(0).getInverseProperty(), whole.getInverseProperty());
    }
  }

  private void narrow(OWLPropertyExpression part, OWLPropertyExpression whole) {
    narrower.computeIfAbsent(whole, key -> new HashSet<>()).add(part);
  }

  public static boolean isFunctionality(OWLAxiom axiom) {
    return axiom.isOfType(AxiomType.FUNCTIONAL_OBJECT_PROPERTY, AxiomType.FUNCTIONAL_DATA_PROPERTY);
  }
}
