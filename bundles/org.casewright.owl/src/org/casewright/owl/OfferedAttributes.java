package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.casewright.owl.terms.DataUses;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.RoleUses;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLProperty;

/** The attributes that an imported ontology's properties make available in a domain file. */
final class OfferedAttributes {
  private OfferedAttributes() {}

  static List<Attribute> of(Ontology ontology, List<Attribute> known) {
    ObjectRoles roles = ontology.roles(known);
    RoleUses uses = new RoleUses(ontology.axioms);
    Set<OWLProperty> taken =
        known.stream()
            .flatMap(attribute -> roles.pathOf(attribute).stream())
            .collect(Collectors.toSet());
    Set<List<OWLProperty>> paths = new HashSet<>(uses.writtenPaths());
    ontology.source.entities().stream()
        .filter(OWLProperty.class::isInstance)
        .forEach(role -> paths.add(List.of((OWLProperty) role)));
    paths.addAll(byRangeAndDomain(ontology.axioms));
    SortedMap<String, Attribute> offered = new TreeMap<>();
    for (List<OWLProperty> path : paths) {
      String name = roles.nameOf(path);
      if (!taken.contains(path.get(path.size() - 1)) && roles.vocabulary().indexOf(name) < 0) {
        offered.put(name, Attribute.of(name, kindOf(path, uses, ontology.data), Side.PROBLEM));
      }
    }
    return List.copyOf(offered.values());
  }

  /** The kind of attribute that can hold whatever lies at the end of the path. */
  static Kind kindOf(List<OWLProperty> path, RoleUses uses, DataUses data) {
    if (path.isEmpty()) {
      return Kind.SET;
    }
    OWLProperty last = path.get(path.size() - 1);
    Kind kind = last.isOWLDataProperty() ? data.of(last).kind().orElse(Kind.SYMBOL) : Kind.SYMBOL;
    return kind.isRanged() || path.stream().allMatch(uses::isFunctional) ? kind : Kind.SET;
  }

  /** Each property after those whose range is its domain. */
  private static List<List<OWLProperty>> byRangeAndDomain(List<OWLAxiom> axioms) {
    Map<OWLClassExpression, List<OWLProperty>> leadingTo = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLObjectPropertyRangeAxiom range
          && range.getProperty() instanceof OWLProperty role
          && !range.getRange().isOWLThing()) {
        leadingTo.computeIfAbsent(range.getRange(), key -> new ArrayList<>()).add(role);
      }
    }
    List<List<OWLProperty>> paths = new ArrayList<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLDataPropertyDomainAxiom domain
          && domain.getProperty() instanceof OWLProperty role) {
        leadingTo
            .getOrDefault(domain.getDomain(), List.of())
            .forEach(first -> paths.add(List.of(first, role)));
      } else if (axiom instanceof OWLObjectPropertyDomainAxiom domain
          && domain.getProperty() instanceof OWLProperty role) {
        leadingTo
            .getOrDefault(domain.getDomain(), List.of())
            .forEach(first -> paths.add(List.of(first, role)));
      }
    }
    return paths;
  }
}
