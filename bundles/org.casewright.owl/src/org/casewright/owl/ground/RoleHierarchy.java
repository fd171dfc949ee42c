package org.casewright.owl.ground;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.RoleUses;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentDataPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLInverseFunctionalObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;

/** How properties include one another, form chains, and limit the number of their values. */
final class RoleHierarchy {
  private record RoleChain(List<OWLPropertyExpression> links, OWLPropertyExpression whole) {
    boolean isTransitivity() {
      return links.equals(List.of(whole, whole));
    }
  }

  private final Lexicon lexicon;
  private final Map<OWLPropertyExpression, Set<OWLPropertyExpression>> parents = new HashMap<>();
  private final Map<OWLPropertyExpression, Set<OWLPropertyExpression>> ancestors = new HashMap<>();
  private final Set<RoleChain> chains = new LinkedHashSet<>();
  private final Set<OWLPropertyExpression> functional = new TreeSet<>();
  private final Map<OWLPropertyExpression, Map<OWLPropertyRange, Integer>> limits = new TreeMap<>();
  private final Map<List<OWLPropertyExpression>, Set<List<OWLPropertyExpression>>> remainders =
      new HashMap<>();

  RoleHierarchy(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  static OWLPropertyExpression inverse(OWLPropertyExpression role) {
    return ((OWLObjectPropertyExpression) role).getInverseProperty();
  }

  /** Returns whether the axiom is one about properties that this holds. */
  boolean note(OWLAxiom axiom) {
    if (axiom instanceof OWLSubPropertyAxiom<?> sub) {
      include(sub.getSubProperty(), sub.getSuperProperty());
    } else if (axiom instanceof OWLEquivalentObjectPropertiesAxiom same) {
      same.asSubObjectPropertyOfAxioms().forEach(this::note);
    } else if (axiom instanceof OWLEquivalentDataPropertiesAxiom same) {
      same.asSubDataPropertyOfAxioms().forEach(this::note);
    } else if (axiom instanceof OWLInverseObjectPropertiesAxiom pair) {
      pair.asSubObjectPropertyOfAxioms().forEach(this::note);
    } else if (axiom instanceof OWLSymmetricObjectPropertyAxiom symmetric) {
      include(symmetric.getProperty(), inverse(symmetric.getProperty()));
    } else if (axiom instanceof OWLTransitiveObjectPropertyAxiom one) {
      chain(List.of(one.getProperty(), one.getProperty()), one.getProperty());
    } else if (axiom instanceof OWLSubPropertyChainOfAxiom chain) {
      chain(List.copyOf(chain.getPropertyChain()), chain.getSuperProperty());
    } else if (axiom instanceof OWLInverseFunctionalObjectPropertyAxiom one) {
      functional.add(inverse(one.getProperty()));
    } else if (RoleUses.isFunctionality(axiom)) {
      functional.add(((OWLUnaryPropertyAxiom<?>) axiom).getProperty());
    } else {
      return false;
    }
    return true;
  }

  /** Where this is denied, one value fewer is the limit. */
  void noteCount(AtLeast restriction) {
    if (restriction.count() > 1) {
      limits
          .computeIfAbsent(restriction.role(), key -> new HashMap<>())
          .merge(restriction.filler(), restriction.count() - 1, Math::max);
    }
  }

  /** The role and all that include it. */
  Set<OWLPropertyExpression> above(OWLPropertyExpression role) {
    return ancestors.computeIfAbsent(
        role,
        key -> {
          Set<OWLPropertyExpression> all = new TreeSet<>(List.of(role));
          Deque<OWLPropertyExpression> open = new ArrayDeque<>(all);
          while (!open.isEmpty()) {
            parents.getOrDefault(open.remove(), Set.of()).stream()
                .filter(all::add)
                .forEach(open::add);
          }
          return all;
        });
  }

  /** Whether some role lies below both. */
  boolean overlap(OWLPropertyExpression first, OWLPropertyExpression second) {
    return first.equals(second)
        || parents.keySet().stream()
            .anyMatch(role -> above(role).contains(first) && above(role).contains(second));
  }

  /** The paths from a value of the step on, along which the step's subject has the role. */
  Set<List<OWLPropertyExpression>> remainders(
      OWLPropertyExpression step, OWLPropertyExpression role) {
    return remainders.computeIfAbsent(
        List.of(step, role), key -> remainders(step, role, List.of()));
  }

  /** The widest role above this one whose values are counted. */
  Optional<OWLPropertyExpression> counted(OWLPropertyExpression role) {
    List<OWLPropertyExpression> counted =
        above(role).stream()
            .filter(one -> functional.contains(one) || limits.containsKey(one))
            .toList();
    Optional<OWLPropertyExpression> widest =
        counted.stream()
            .filter(one -> counted.stream().allMatch(other -> above(other).contains(one)))
            .findFirst();
    if (widest.isEmpty() && !counted.isEmpty()) {
      throw new Uncompilable(
          "The values of " + lexicon.show(role) + " are counted by unrelated properties above it.",
          "Let only one of them be functional or have a cardinality.");
    }
    return widest;
  }

  boolean isSingle(OWLPropertyExpression role) {
    return above(role).stream().anyMatch(functional::contains);
  }

  List<OWLPropertyExpression> functionalBelow(OWLPropertyExpression role) {
    return functional.stream().filter(one -> above(one).contains(role)).toList();
  }

  /** How many values of the role can fall under a limit at once. */
  int mostLimited(OWLPropertyExpression role) {
    return isSingle(role)
        ? 1
        : functionalBelow(role).size()
            + limits.entrySet().stream()
                .filter(limit -> above(limit.getKey()).contains(role))
                .flatMap(limit -> limit.getValue().values().stream())
                .reduce(0, Integer::sum);
  }

  private Set<List<OWLPropertyExpression>> remainders(
      OWLPropertyExpression step, OWLPropertyExpression role, List<RoleChain> used) {
    Set<List<OWLPropertyExpression>> all = new LinkedHashSet<>();
    if (above(step).contains(role)) {
      all.add(List.of());
    }
    for (RoleChain chain : chains) {
      if (above(chain.whole()).contains(role) && !used.contains(chain)) {
        List<OWLPropertyExpression> rest = chain.links().subList(1, chain.links().size());
        List<RoleChain> further = Stream.concat(used.stream(), Stream.of(chain)).toList();
        for (List<OWLPropertyExpression> start : remainders(step, chain.links().get(0), further)) {
          requireFinite(chain, rest);
          all.add(Stream.concat(start.stream(), rest.stream()).toList());
        }
      }
    }
    return all;
  }

  /** A chain that begins with its own role repeats its rest, which one transitive role covers. */
  private void requireFinite(RoleChain chain, List<OWLPropertyExpression> rest) {
    boolean isTransitive =
        rest.size() == 1
            && chains.stream()
                .anyMatch(other -> other.isTransitivity() && other.whole().equals(rest.get(0)));
    if (above(chain.whole()).contains(chain.links().get(0)) && !isTransitive) {
      throw new Uncompilable(
          "A chain that gives " + lexicon.show(chain.whole()) + " can repeat without end.",
          "Declare " + lexicon.show(rest.get(0)) + " transitive, or remove the chain.");
    }
  }

  private void include(OWLPropertyExpression role, OWLPropertyExpression wider) {
    parents.computeIfAbsent(role, key -> new HashSet<>()).add(wider);
    if (role.isObjectPropertyExpression()) {
      parents.computeIfAbsent(inverse(role), key -> new HashSet<>()).add(inverse(wider));
    }
  }

  private void chain(List<OWLPropertyExpression> links, OWLPropertyExpression whole) {
    List<OWLPropertyExpression> backward = new ArrayList<>();
    links.forEach(link -> backward.add(0, inverse(link)));
    chains.add(new RoleChain(links, whole));
    chains.add(new RoleChain(backward, inverse(whole)));
  }
}
