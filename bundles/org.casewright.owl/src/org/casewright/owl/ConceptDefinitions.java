package org.casewright.owl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.Literals;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** What the axioms say a concept follows from, in plain words. */
public final class ConceptDefinitions {
  private final Naming naming;

  private ConceptDefinitions(Naming naming) {
    this.naming = naming;
  }

  /** By concept, each condition other than a mere name that an axiom says is enough for it. */
  public static Map<String, List<String>> of(Entailment entailment) {
    Map<String, List<String>> all = new HashMap<>();
    if (entailment instanceof CaseCompletion completion) {
      ConceptDefinitions words = new ConceptDefinitions(completion.naming);
      completion.naming.theory.axioms.stream()
          .flatMap(ConceptDefinitions::inclusions)
          .filter(inclusion -> inclusion.getSubClass().isAnonymous())
          .sorted()
          .forEach(inclusion -> words.add(inclusion, all));
    }
    return all;
  }

  private static Stream<OWLSubClassOfAxiom> inclusions(OWLAxiom axiom) {
    if (axiom instanceof OWLEquivalentClassesAxiom same) {
      return same.asOWLSubClassOfAxioms().stream();
    }
    return axiom instanceof OWLSubClassOfAxiom inclusion ? Stream.of(inclusion) : Stream.empty();
  }

  private void add(OWLSubClassOfAxiom inclusion, Map<String, List<String>> all) {
    inclusion
        .getSuperClass()
        .conjunctSet()
        .filter(OWLClassExpression::isNamed)
        .forEach(
            concept ->
                all.computeIfAbsent(naming.name(concept.asOWLClass()), key -> new ArrayList<>())
                    .add(words(inclusion.getSubClass(), "")));
  }

  private String words(OWLClassExpression type, String path) {
    if (type instanceof OWLHasValueRestriction<?> value) {
      return words(value.asSomeValuesFrom(), path);
    }
    if (type instanceof OWLNaryBooleanClassExpression joined) {
      return joined
          .operands()
          .map(part -> enclosed(part, path))
          .collect(Collectors.joining(type instanceof OWLObjectUnionOf ? " or " : " and "));
    }
    if (type instanceof OWLObjectComplementOf not) {
      return "not " + enclosed(not.getOperand(), path);
    }
    if (type instanceof OWLObjectSomeValuesFrom some) {
      return enclosed(some.getFiller(), longer(path, some.getProperty()));
    }
    if (type instanceof OWLDataSomeValuesFrom some
        && Literals.value(some.getFiller()).isPresent()) {
      Kind kind = some.datatypesInSignature().map(Literals::kindOf).findFirst().orElseThrow();
      return Attribute.of(longer(path, some.getProperty()), kind, Side.PROBLEM)
          .describe(Literals.value(some.getFiller()).orElseThrow());
    }
    String text =
        type instanceof OWLClass named
            ? naming.name(named)
            : naming.theory.ontology.lexicon().show(type);
    return path.isEmpty() ? text : path + " is " + text;
  }

  private String enclosed(OWLClassExpression type, String path) {
    String text = words(type, path);
    return type instanceof OWLNaryBooleanClassExpression ? "(" + text + ")" : text;
  }

  private String longer(String path, OWLPropertyExpression role) {
    Lexicon lexicon = naming.theory.ontology.lexicon();
    String step = role instanceof OWLProperty named ? lexicon.name(named) : lexicon.show(role);
    return path.isEmpty() ? step : path + "." + step;
  }
}
