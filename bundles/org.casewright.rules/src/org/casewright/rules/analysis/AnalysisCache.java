package org.casewright.rules.analysis;

import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.effects.Edit;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Taxonomy;

/** What analyses of rules for one case base have worked out, and the next can use. */
record AnalysisCache(
    Regions logic,
    FootprintEntailment ontology,
    Exclusions exclusions,
    Relation<Edit> clashing,
    Relation<Edit> excluding,
    Relation<EditTransition> undoing,
    RoundTrips roundTrips) {

  static AnalysisCache of(CaseBase cases, Entailment entailment) {
    Regions logic = new Regions(cases);
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Exclusions exclusions = new Exclusions(cases);
    return new AnalysisCache(
        logic,
        new FootprintEntailment(logic, entailment),
        exclusions,
        new Relation<>((one, other) -> one.clashesWith(other, taxonomy)),
        new Relation<>(
            (one, other) ->
                !exclusions.between(one.added(), other.added()).isEmpty()
                    && one.attribute().name().equals(other.attribute().name())
                    && !one.clashesWith(other, taxonomy)),
        new Relation<>((one, next) -> one.isUndoneBy(next, logic)),
        new RoundTrips(cases.vocabulary()));
  }
}
