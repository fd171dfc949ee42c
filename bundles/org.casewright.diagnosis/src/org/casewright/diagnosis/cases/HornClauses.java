package org.casewright.diagnosis.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.runtime.diagnosis.cases.Implications.HornClause;
import org.casewright.runtime.diagnosis.cases.Implications.RequiredFinding;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Reads the part of each axiom that concludes or rules out something without leaving a choice. */
record HornClauses(Vocabulary vocabulary) {
  private static final HornClause ALWAYS = new HornClause(List.of(), List.of(), List.of());

  List<HornClause> of(List<Axiom> axioms) {
    List<HornClause> clauses = new ArrayList<>();
    for (Axiom axiom : axioms) {
      if (axiom instanceof Axiom.SubClass sub) {
        ways(sub.specific(), ALWAYS).forEach(way -> conclude(sub.general(), way, clauses));
      }
    }
    return clauses;
  }

  private void conclude(ClassExpression general, HornClause way, List<HornClause> clauses) {
    if (general instanceof ClassExpression.And and) {
      and.parts().forEach(part -> conclude(part, way, clauses));
    } else if (general instanceof ClassExpression.Not not) {
      clauses.addAll(ways(not.negated(), way));
    } else if (asConcept(general) instanceof ClassExpression.Named named) {
      clauses.add(new HornClause(way.concepts(), way.findings(), List.of(named.concept())));
    }
  }

  /** The premises so far, extended by each way to meet the expression. */
  private List<HornClause> ways(ClassExpression expression, HornClause before) {
    if (expression instanceof ClassExpression.And and) {
      List<HornClause> ways = List.of(before);
      for (ClassExpression part : and.parts()) {
        ways = ways.stream().flatMap(way -> ways(part, way).stream()).toList();
      }
      return ways;
    }
    if (expression instanceof ClassExpression.Or or) {
      return or.parts().stream().flatMap(part -> ways(part, before).stream()).toList();
    }
    if (asConcept(expression) instanceof ClassExpression.Named named) {
      return List.of(
          new HornClause(with(before.concepts(), named.concept()), before.findings(), List.of()));
    }
    if (expression instanceof ClassExpression.Restriction fact) {
      RequiredFinding finding = new RequiredFinding(fact.attribute(), fact.value());
      return List.of(
          new HornClause(before.concepts(), with(before.findings(), finding), List.of()));
    }
    // What is not named may still be so; only a "no" denies.
    return expression instanceof ClassExpression.Not not
            && not.negated() instanceof ClassExpression.Restriction fact
            && fact.value().equals(Symbols.YES)
        ? ways(new ClassExpression.Restriction(fact.attribute(), Symbols.NO), before)
        : List.of();
  }

  /** A yes/no column of the solution is the concept of its name. */
  private ClassExpression asConcept(ClassExpression expression) {
    return expression instanceof ClassExpression.Restriction fact
            && fact.value().equals(Symbols.YES)
            && vocabulary
                .find(fact.attribute())
                .filter(one -> one.side() == Side.SOLUTION && one.kind() == Kind.YES_NO)
                .isPresent()
        ? new ClassExpression.Named(fact.attribute())
        : expression;
  }

  private static <T> List<T> with(List<T> some, T more) {
    return Stream.concat(some.stream(), Stream.of(more)).toList();
  }
}
