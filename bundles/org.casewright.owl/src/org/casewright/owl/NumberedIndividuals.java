package org.casewright.owl;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.casewright.owl.terms.Lexicon;
import org.casewright.owl.terms.Literals;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.owl.terms.Owl;
import org.casewright.runtime.vocabulary.Kind;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;

/**
 * Reads as numbers the individuals that only stand for one. Tools without data properties write a
 * price as {@code I4585.00} or {@code _4585}, since an XML name cannot begin with a digit.
 */
final class NumberedIndividuals {
  private static final Pattern NUMBER = Pattern.compile("[I_]?(-?(?:0|[1-9]\\d*)(?:\\.\\d+)?)");

  /** The names of the properties all of whose values are such individuals. */
  final SortedSet<String> properties = new TreeSet<>();

  final List<OWLAxiom> axioms;

  NumberedIndividuals(Ontology ontology) {
    Lexicon lexicon = ontology.lexicon();
    Map<OWLObjectPropertyExpression, List<OWLObjectPropertyAssertionAxiom>> links =
        ontology.axioms.stream()
            .filter(OWLObjectPropertyAssertionAxiom.class::isInstance)
            .map(OWLObjectPropertyAssertionAxiom.class::cast)
            .collect(Collectors.groupingBy(OWLObjectPropertyAssertionAxiom::getProperty));
    Set<OWLIndividual> described =
        ontology.axioms.stream()
            .filter(OWLPropertyAssertionAxiom.class::isInstance)
            .map(axiom -> ((OWLPropertyAssertionAxiom<?, ?>) axiom).getSubject())
            .collect(Collectors.toSet());
    // Numbered things that mostly have properties of their own are records, not numbers.
    links
        .entrySet()
        .removeIf(
            entry ->
                entry.getKey().isAnonymous()
                    || entry.getValue().stream().anyMatch(link -> number(link, lexicon).isEmpty())
                    || entry.getValue().stream()
                        .allMatch(link -> described.contains(link.getObject())));
    links.keySet().forEach(role -> properties.add(lexicon.name(role.getNamedProperty())));
    axioms =
        ontology.axioms.stream()
            .map(
                axiom ->
                    axiom instanceof OWLObjectPropertyAssertionAxiom link
                            && links.containsKey(link.getProperty())
                        ? Owl.DATA.getOWLDataPropertyAssertionAxiom(
                            ObjectRoles.own(
                                    lexicon.name(link.getProperty().getNamedProperty()),
                                    Kind.NUMBER)
                                .asOWLDataProperty(),
                            link.getSubject(),
                            Literals.literal(number(link, lexicon).orElseThrow(), Kind.NUMBER))
                        : axiom)
            .toList();
  }

  private static Optional<Double> number(OWLObjectPropertyAssertionAxiom link, Lexicon lexicon) {
    Matcher name =
        NUMBER.matcher(
            link.getObject() instanceof OWLNamedIndividual named ? lexicon.name(named) : "");
    return name.matches() ? Optional.of(Double.valueOf(name.group(1))) : Optional.empty();
  }
}
