package org.casewright.owl.ground;

import java.util.List;
import org.casewright.owl.terms.Owl;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;

/** Whatever has at least so many such values. Every restriction is one of these, or denies one. */
record AtLeast(int count, OWLPropertyExpression role, OWLPropertyRange filler) {
  /** The same class, with only {@code some}, {@code min} and single individuals outermost. */
  static OWLClassExpression normal(OWLClassExpression expression) {
    if (expression instanceof OWLObjectOneOf members && members.getOperandsAsList().size() > 1) {
      return members.asObjectUnionOf();
    }
    if (expression instanceof OWLHasValueRestriction<?> value) {
      return value.asSomeValuesFrom();
    }
    if (!(expression instanceof OWLQuantifiedRestriction<?> restriction)) {
      return expression;
    }
    int count =
        restriction instanceof OWLCardinalityRestriction<?> counted ? counted.getCardinality() : 1;
    OWLPropertyExpression role = restriction.getProperty();
    OWLPropertyRange filler = restriction.getFiller();
    return switch (expression.getClassExpressionType()) {
      case OBJECT_ALL_VALUES_FROM, DATA_ALL_VALUES_FROM -> fewer(1, role, complement(filler));
      case OBJECT_MAX_CARDINALITY, DATA_MAX_CARDINALITY -> fewer(count + 1, role, filler);
      case OBJECT_EXACT_CARDINALITY, DATA_EXACT_CARDINALITY ->
          Owl.and(
              List.of(
                  new AtLeast(count, role, filler).expression(), fewer(count + 1, role, filler)));
      default -> new AtLeast(count, role, filler).expression();
    };
  }

  /** Of a restriction that is {@link #normal}. */
  static AtLeast of(OWLQuantifiedRestriction<?> normal) {
    return new AtLeast(
        normal instanceof OWLCardinalityRestriction<?> counted ? counted.getCardinality() : 1,
        normal.getProperty(),
        normal.getFiller());
  }

  static OWLPropertyRange complement(OWLPropertyRange range) {
    if (range instanceof OWLObjectComplementOf not) {
      return not.getOperand();
    }
    return range instanceof OWLClassExpression type
        ? type.getObjectComplementOf()
        : Owl.DATA.getOWLDataComplementOf((OWLDataRange) range);
  }

  /** What leads to the filler along the roles. */
  static OWLPropertyRange along(List<OWLPropertyExpression> roles, OWLPropertyRange filler) {
    return roles.isEmpty()
        ? filler
        : new AtLeast(1, roles.get(0), along(roles.subList(1, roles.size()), filler)).expression();
  }

  static OWLPropertyRange anythingFor(OWLPropertyExpression role) {
    return role.isDataPropertyExpression() ? Owl.DATA.getTopDatatype() : Owl.THING;
  }

  OWLClassExpression expression() {
    if (count == 0) {
      return Owl.THING;
    }
    if (role instanceof OWLObjectPropertyExpression link) {
      return count == 1
          ? Owl.DATA.getOWLObjectSomeValuesFrom(link, (OWLClassExpression) filler)
          : Owl.DATA.getOWLObjectMinCardinality(count, link, (OWLClassExpression) filler);
    }
    OWLDataPropertyExpression field = (OWLDataPropertyExpression) role;
    return count == 1
        ? Owl.DATA.getOWLDataSomeValuesFrom(field, (OWLDataRange) filler)
        : Owl.DATA.getOWLDataMinCardinality(count, field, (OWLDataRange) filler);
  }

  private static OWLClassExpression fewer(
      int count, OWLPropertyExpression role, OWLPropertyRange filler) {
    return new AtLeast(count, role, filler).expression().getObjectComplementOf();
  }
}
