package org.casewright.rules.analysis;

import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Entailment;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.rules.effects.Edit;
import org.casewright.rules.logic.Ontology;
import org.casewright.rules.logic.Regions;

/** What analyses of rules for one case base have worked out, and the next can use. */
record Memory(
    Regions logic,
    Ontology ontology,
    Exclusions exclusions,
    Relation<Edit> clashing,
    Relation<Edit> excluding,
    Relation<Handover> undoing,
    RoundTrips roundTrips) {

  static Memory of(CaseBase cases, Entailment entailment) {
    Regions logic = new Regions(cases);
    Taxonomy taxonomy = cases.vocabulary().taxonomy();
    Exclusions exclusions = new Exclusions(cases);
    return new Memory(
        logic,
        new Ontology(logic, entailment),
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
