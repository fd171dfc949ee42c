package org.casewright.domain.open;

import java.util.List;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Entailment;

/**
 * Cases under their taxonomy, before and after they are completed.
 *
 * @param bounds the intervals that axioms mention
 * @param implications what the ontologies say of several concepts together
 */
record Inference(
    CaseBase stated,
    CaseBase cases,
    Entailment entailment,
    List<ClassExpression.Restriction> bounds,
    List<Axiom> implications) {
  /** For atomic axioms, which add nothing to a case. */
  static Inference structural(List<Axiom> axioms, CaseBase joined) {
    CaseBase cases =
        joined.withVocabulary(joined.vocabulary().withTaxonomy(Axioms.taxonomy(axioms)));
    return new Inference(
        cases, cases, new StructuralEntailment(cases.vocabulary()), List.of(), List.of());
  }
}
