package org.casewright.owl.reason;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.semanticweb.HermiT.model.Atom;
import org.semanticweb.HermiT.model.AtomicConcept;
import org.semanticweb.HermiT.model.AtomicRole;
import org.semanticweb.HermiT.model.Constant;
import org.semanticweb.HermiT.model.DatatypeRestriction;
import org.semanticweb.HermiT.model.Equality;
import org.semanticweb.HermiT.model.Individual;
import org.semanticweb.HermiT.model.Term;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataHasValue;
import org.semanticweb.owlapi.model.OWLDataSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * A class expression as facts about one instance of it. HermiT takes facts as they are, whereas it
 * compiles the whole ontology again for each expression that it is asked about.
 */
final class Facts {
  final Set<Atom> atoms = new LinkedHashSet<>();
  final Map<Term, DatatypeRestriction> intervals = new LinkedHashMap<>();
  final Individual root;

  private final Function<OWLClassExpression, AtomicConcept> nameOf;
  private final Supplier<String> freshName;
  final Set<Individual> named = new LinkedHashSet<>();
  private final boolean onlyNameTheRoot;

  /**
   * @param nameOf gives a class inside an expression that cannot be stated as facts
   */
  Facts(
      OWLClassExpression expression,
      Function<OWLClassExpression, AtomicConcept> nameOf,
      Supplier<String> freshName) {
    this.nameOf = nameOf;
    this.freshName = freshName;
    this.onlyNameTheRoot = onlyMember(expression).isPresent();
    this.root = instanceOf(expression);
  }

  static AtomicConcept concept(OWLClass named) {
    return AtomicConcept.create(named.getIRI().toString());
  }

  static Individual individual(OWLNamedIndividual named) {
    return Individual.create(named.getIRI().toString());
  }

  /** Whether they say no more than which individual is meant. */
  boolean onlyNameTheRoot() {
    return onlyNameTheRoot;
  }

  private Individual instanceOf(OWLClassExpression expression) {
    List<OWLClassExpression> parts = expression.conjunctSet().toList();
    Individual instance =
        parts.stream()
            .flatMap(part -> onlyMember(part).stream())
            .findFirst()
            .orElseGet(() -> Individual.createAnonymous(freshName.get()));
    atoms.add(Atom.create(AtomicConcept.THING, instance));
    parts.forEach(part -> state(part, instance));
    return instance;
  }

  private void state(OWLClassExpression part, Individual subject) {
    Optional<Individual> member = onlyMember(part);
    if (member.isPresent()) {
      named.add(member.get());
      atoms.add(Atom.create(Equality.INSTANCE, subject, member.get()));
    } else if (part instanceof OWLClass type) {
      atoms.add(Atom.create(concept(type), subject));
    } else if (part instanceof OWLObjectHasValue value) {
      state(value.asSomeValuesFrom(), subject);
    } else if (part instanceof OWLObjectSomeValuesFrom some
        && some.getProperty() instanceof OWLProperty role) {
      link(role, subject, instanceOf(some.getFiller()));
    } else if (part instanceof OWLDataHasValue value) {
      link(value.getProperty().asOWLDataProperty(), subject, constant(value.getFiller()));
    } else if (part instanceof OWLDataSomeValuesFrom some
        && some.getFiller() instanceof OWLDatatypeRestriction interval) {
      Constant unknown = Constant.createAnonymous(freshName.get());
      link(some.getProperty().asOWLDataProperty(), subject, unknown);
      intervals.put(
          unknown,
          DatatypeRestriction.create(
              interval.getDatatype().getIRI().toString(),
              interval
                  .facetRestrictions()
                  .map(facet -> facet.getFacet().getIRI().toString())
                  .toArray(String[]::new),
              interval
                  .facetRestrictions()
                  .map(facet -> constant(facet.getFacetValue()))
                  .toArray(Constant[]::new)));
    } else {
      atoms.add(Atom.create(nameOf.apply(part), subject));
    }
  }

  private void link(OWLProperty role, Individual subject, Term object) {
    atoms.add(Atom.create(AtomicRole.create(role.getIRI().toString()), subject, object));
  }

  private static Optional<Individual> onlyMember(OWLClassExpression part) {
    return part instanceof OWLObjectOneOf only
            && only.getOperandsAsList().size() == 1
            && only.getOperandsAsList().get(0) instanceof OWLNamedIndividual named
        ? Optional.of(individual(named))
        : Optional.empty();
  }

  private static Constant constant(OWLLiteral literal) {
    return Constant.create(literal.getLiteral(), literal.getDatatype().getIRI().toString());
  }
}
