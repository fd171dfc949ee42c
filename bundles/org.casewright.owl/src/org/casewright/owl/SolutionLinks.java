package org.casewright.owl;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.casewright.owl.terms.Owl;
import org.casewright.owl.terms.RoleUses;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.model.OWLPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLPropertyAxiom;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLQuantifiedDataRestriction;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/**
 * States by the solution's own property what its inverse or a narrower property says, and drops
 * what a wider one repeats. Left as they are, those links would give the solution away in the
 * problem.
 */
final class SolutionLinks {
  private final RoleUses uses;

  /** By each property or inverse that implies it, the solution's property. */
  private final Map<OWLPropertyExpression, OWLProperty> implied = new HashMap<>();

  private SolutionLinks(List<OWLAxiom> axioms, CaseSides sides) {
    uses = new RoleUses(axioms.stream().filter(OWLPropertyAxiom.class::isInstance).toList());
    for (OWLProperty solution : sides.solutionProperties()) {
      uses.atOrBelow(solution).stream()
          .filter(
              one ->
                  sides.isOpen(
                      one instanceof OWLObjectInverseOf inverse
                          ? inverse.getNamedProperty()
                          : (OWLProperty) one))
          .forEach(one -> implied.putIfAbsent(one, solution));
    }
  }

  static List<OWLAxiom> restate(List<OWLAxiom> axioms, CaseSides sides) {
    SolutionLinks links = new SolutionLinks(axioms, sides);
    List<OWLAxiom> restated = axioms.stream().map(links::restated).distinct().toList();
    Set<OWLAxiom> stated = Set.copyOf(restated);
    List<OWLProperty> solutions = sides.solutionProperties();
    return restated.stream()
        .filter(
            axiom ->
                !(axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact
                    && fact.getProperty() instanceof OWLProperty wider
                    && solutions.stream()
                        .anyMatch(
                            solution ->
                                !solution.equals(wider)
                                    && links
                                        .uses
                                        .atOrBelow(wider)
                                        .contains((OWLPropertyExpression) solution)
                                    && stated.contains(along(solution, fact))
                                    && sides.isOpen(wider))))
        .toList();
  }

  private OWLAxiom restated(OWLAxiom axiom) {
    if (implied.isEmpty()) {
      return axiom;
    }
    if (axiom instanceof OWLPropertyAssertionAxiom<?, ?> fact
        && implied.containsKey(fact.getProperty())) {
      return along(implied.get(fact.getProperty()), fact);
    }
    if (axiom instanceof OWLObjectPropertyAssertionAxiom link
        && implied.get(link.getProperty().getInverseProperty()) instanceof OWLObjectProperty role) {
      return Owl.DATA.getOWLObjectPropertyAssertionAxiom(role, link.getObject(), link.getSubject());
    }
    if (axiom instanceof OWLClassAssertionAxiom type) {
      return Owl.DATA.getOWLClassAssertionAxiom(
          restated(type.getClassExpression()), type.getIndividual());
    }
    return axiom instanceof OWLSubClassOfAxiom sub
        ? Owl.DATA.getOWLSubClassOfAxiom(sub.getSubClass(), restated(sub.getSuperClass()))
        : axiom;
  }

  private OWLClassExpression restated(OWLClassExpression said) {
    if (said instanceof OWLObjectIntersectionOf all) {
      return Owl.DATA.getOWLObjectIntersectionOf(all.operands().map(this::restated));
    }
    if (said instanceof OWLRestriction restriction
        && RoleUses.demandsValue(restriction)
        && implied.containsKey(restriction.getProperty())) {
      OWLProperty role = implied.get(restriction.getProperty());
      OWLClassExpression some =
          said instanceof OWLHasValueRestriction<?> value ? value.asSomeValuesFrom() : said;
      if (some instanceof OWLQuantifiedObjectRestriction object) {
        return Owl.along(List.of(role), object.getFiller());
      }
      if (some instanceof OWLQuantifiedDataRestriction data) {
        return Owl.DATA.getOWLDataSomeValuesFrom(role.asOWLDataProperty(), data.getFiller());
      }
    }
    return said;
  }

  private static OWLAxiom along(OWLProperty role, OWLPropertyAssertionAxiom<?, ?> fact) {
    return fact.getObject() instanceof OWLLiteral literal
        ? Owl.DATA.getOWLDataPropertyAssertionAxiom(
            role.asOWLDataProperty(), fact.getSubject(), literal)
        : Owl.DATA.getOWLObjectPropertyAssertionAxiom(
            role.asOWLObjectProperty(), fact.getSubject(), (OWLIndividual) fact.getObject());
  }
}
