package org.casewright.dsl.print;

import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;

/** Spells statements about concepts. */
final class AxiomText {
  private final FactText facts;

  AxiomText(FactText facts) {
    this.facts = facts;
  }

  String axiom(Axiom axiom) {
    if (axiom instanceof Axiom.Declaration declaration) {
      return "concept " + Quoting.name(declaration.concept());
    }
    if (axiom instanceof Axiom.Definition definition) {
      return "concept "
          + Quoting.name(definition.concept())
          + " means "
          + expression(definition.meaning());
    }
    if (axiom instanceof Axiom.SubClass subClass) {
      return subClass.specific() instanceof ClassExpression.Named named
          ? "concept " + Quoting.name(named.concept()) + " is " + expression(subClass.general())
          : "axiom "
              + expression(subClass.specific())
              + " implies "
              + expression(subClass.general());
    }
    return "disjoint "
        + String.join(
            ", ", ((Axiom.Disjoint) axiom).concepts().stream().map(Quoting::name).toList());
  }

  private String expression(ClassExpression expression) {
    if (expression instanceof ClassExpression.And and) {
      return String.join(" and ", and.parts().stream().map(this::part).toList());
    }
    if (expression instanceof ClassExpression.Or or) {
      return String.join(" or ", or.parts().stream().map(this::part).toList());
    }
    if (expression instanceof ClassExpression.Not not) {
      return "not "
          + (not.negated() instanceof ClassExpression.Not
              ? "(" + part(not.negated()) + ")"
              : part(not.negated()));
    }
    if (expression instanceof ClassExpression.Restriction restriction) {
      return facts.values(restriction.attribute()).fact(restriction.value());
    }
    return Quoting.name(((ClassExpression.Named) expression).concept());
  }

  private String part(ClassExpression part) {
    boolean isCompound = part instanceof ClassExpression.And || part instanceof ClassExpression.Or;
    return isCompound ? "(" + expression(part) + ")" : expression(part);
  }
}
