package org.casewright.runtime.embedded;

import java.util.List;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.inference.CompiledEntailment;
import org.casewright.runtime.limits.AnswerCalibration;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.text.QuerySpelling;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * What an export holds besides its cases and rules.
 *
 * @param expected the solutions of its tests, which bounds give way to
 * @param assumedClasses what every query is, without saying so
 */
public record ExportedKnowledge(
    Vocabulary vocabulary,
    CompiledEntailment ontology,
    AnswerCalibration calibration,
    List<Description> expected,
    Retrieval retrieval,
    List<String> assumedClasses,
    QuerySpelling spelling) {

  /** Reads the resources beside the class. */
  public static ExportedKnowledge read(
      Class<?> neighbour, Vocabulary vocabulary, Retrieval retrieval, List<String> assumedClasses) {
    return new ExportedKnowledge(
        vocabulary,
        new CompiledEntailment(vocabulary, OntologyResource.read(neighbour)),
        LimitResources.calibration(neighbour),
        LimitResources.expected(neighbour, vocabulary),
        retrieval,
        assumedClasses,
        SpellingResource.read(neighbour));
  }

  /** Reads the demands on these cases, to which the rules may give further symbols. */
  DemandReader demandReader(CaseBase cases, List<Rule> rules) {
    return new DemandReader(cases, rules, spelling::notation, spelling::concept);
  }

  /** A case, with what the ontology entails of its problem. */
  public Case caseOf(String id, boolean general, Description problem, Description solution) {
    return new Case(id, general, ontology.completed(problem).with(solution));
  }
}
