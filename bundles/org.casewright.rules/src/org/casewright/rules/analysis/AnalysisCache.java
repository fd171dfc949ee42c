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
    CachedRelation<Edit> clashing,
    CachedRelation<Edit> excluding,
    CachedRelation<EditTransition> undoing,
    RoundTrips roundTrips) {

  static AnalysisCache of(CaseBase cases, Entailment entailment) {
    Regions logic = new Regions(cases);
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Exclusions exclusions = new Exclusions(cases);
    return new AnalysisCache(
        logic,
        new FootprintEntailment(logic, entailment),
        exclusions,
        new CachedRelation<>((one, other) -> one.clashesWith(other, taxonomy)),
        new CachedRelation<>(
            (one, other) ->
                !exclusions.between(one.added(), other.added()).isEmpty()
                    && one.attribute().name().equals(other.attribute().name())
                    && !one.clashesWith(other, taxonomy)),
        new CachedRelation<>((one, next) -> one.isUndoneBy(next, logic)),
        new RoundTrips(cases.vocabulary()));
  }
}
