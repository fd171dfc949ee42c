package org.casewright.owl;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.owl.terms.Concepts;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Translates the axioms of a domain file into OWL, in the terms of the ontology that it imports.
 */
final class OwnAxioms {
  private final Lexicon lexicon;
  private final ObjectRoles roles;
  private final Set<String> declared;
  private final Set<OWLClass> plainValues = new TreeSet<>();
  private final Set<OWLAxiom> translated = new LinkedHashSet<>();

  private OwnAxioms(Ontology ontology, List<Axiom> axioms, List<Attribute> attributes) {
    this.lexicon = ontology.lexicon();
    this.roles = ontology.roles(attributes);
    this.declared = axioms.stream().flatMap(Axioms::concepts).collect(Collectors.toSet());
  }

  static Set<OWLAxiom> translate(
      Ontology ontology, List<Axiom> axioms, List<Attribute> attributes) {
    OwnAxioms own = new OwnAxioms(ontology, axioms, attributes);
    axioms.forEach(own::add);
    own.translated.addAll(functionality(own.translated.stream().flatMap(OWLAxiom::signature)));
    if (!own.plainValues.isEmpty()) {
      // Unlike concepts, plain values differ unless they are the same: blue is not red.
      own.plainValues.add(Owl.OTHER_VALUE);
      own.translated.add(Owl.DATA.getOWLDisjointClassesAxiom(own.plainValues));
    }
    return own.translated;
  }

  /** Says of each attribute of our own, other than a set, that it has at most one value. */
  static List<OWLAxiom> functionality(Stream<OWLEntity> entities) {
    return entities
        .distinct()
        .filter(
            entity ->
                entity instanceof OWLProperty role
                    && !entity.isOWLAnnotationProperty()
                    && ObjectRoles.isOwnAndSingle(role))
        .<OWLAxiom>map(
            role ->
                role.isOWLObjectProperty()
                    ? Owl.DATA.getOWLFunctionalObjectPropertyAxiom(role.asOWLObjectProperty())
                    : Owl.DATA.getOWLFunctionalDataPropertyAxiom(role.asOWLDataProperty()))
        .toList();
  }

  private void add(Axiom axiom) {
    if (axiom instanceof Axiom.SubClass sub) {
      translated.add(
          Owl.DATA.getOWLSubClassOfAxiom(expression(sub.specific()), expression(sub.general())));
    } else if (axiom instanceof Axiom.Definition definition) {
      translated.add(
          Owl.DATA.getOWLEquivalentClassesAxiom(
              concept(definition.concept()), expression(definition.meaning())));
    } else if (axiom instanceof Axiom.Disjoint group
        && new HashSet<>(group.concepts()).size() > 1) {
      translated.add(
          Owl.DATA.getOWLDisjointClassesAxiom(
              group.concepts().stream().map(this::concept).toList()));
    } else {
      Axioms.concepts(axiom)
          .forEach(
              name -> translated.add(Owl.DATA.getOWLSubClassOfAxiom(concept(name), Owl.THING)));
    }
  }

  private OWLClassExpression expression(ClassExpression expression) {
    if (expression instanceof ClassExpression.Named named) {
      return concept(named.concept());
    }
    if (expression instanceof ClassExpression.And and) {
      return Owl.and(and.parts().stream().map(this::expression).toList());
    }
    if (expression instanceof ClassExpression.Or or) {
      return Owl.or(or.parts().stream().map(this::expression).toList());
    }
    if (expression instanceof ClassExpression.Not not) {
      return expression(not.negated()).getObjectComplementOf();
    }
    ClassExpression.Restriction restriction = (ClassExpression.Restriction) expression;
    Attribute attribute = attribute(restriction);
    return new Concepts(roles, attribute.isBare() ? this::concept : this::value)
        .of(attribute, restriction.value());
  }

  /** A concept of values, such as a large tumor, names only the end of a path, such as size. */
  private Attribute attribute(ClassExpression.Restriction restriction) {
    String name = restriction.attribute();
    Kind evident =
        restriction.value() instanceof Range
            ? Kind.NUMBER
            : name.equals(Attribute.CLASSES) ? Kind.SET : Kind.SYMBOL;
    return roles
        .vocabulary()
        .find(name)
        .or(
            () ->
                roles.vocabulary().attributes().stream()
                    .filter(nested -> nested.name().endsWith("." + name))
                    .findFirst()
                    .map(
                        nested ->
                            Attribute.of(name, nested.kind(), nested.side())
                                .withLevels(nested.levels())))
        .orElse(Attribute.of(name, evident, Side.PROBLEM));
  }

  private OWLClassExpression concept(String name) {
    return Owl.asClass(lexicon.conceptNamed(name).orElse(Owl.concept(name)));
  }

  private OWLClassExpression value(String name) {
    if (declared.contains(name) || lexicon.conceptNamed(name).isPresent()) {
      return concept(name);
    }
    List<OWLEntity> meant = lexicon.conceptsSpelt(name);
    if (meant.size() == 1) {
      return Owl.asClass(meant.get(0));
    }
    plainValues.add(Owl.concept(name));
    return Owl.concept(name);
  }
}
