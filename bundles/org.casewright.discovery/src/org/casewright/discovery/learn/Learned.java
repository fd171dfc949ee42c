package org.casewright.discovery.learn;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * All that solving needs beside the cases.
 *
 * @param vocabulary with the weights and local similarities that the rules assume
 * @param rules the accepted rules, then the learned ones
 */
public record Learned(Vocabulary vocabulary, Retrieval retrieval, List<Rule> rules) {
  public Domain on(CaseBase cases) {
    return Domain.of(
        cases.withVocabulary(vocabulary), Knowledge.NONE.withRules(rules).withRetrieval(retrieval));
  }
}
