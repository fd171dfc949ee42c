package org.casewright.runtime.diagnosis.prepared;

import java.util.List;
import java.util.Optional;
import org.casewright.runtime.diagnosis.CoveringRelation;
import org.casewright.runtime.diagnosis.candidates.Dependencies;
import org.casewright.runtime.diagnosis.cases.Implications;
import org.casewright.runtime.vocabulary.Attribute;

/**
 * What is declared or learned about the cases, whatever the strategy. Nothing in it may be changed.
 *
 * @param rows of the cases that are used, in the order by which all else numbers them
 * @param attributes with the weights, similarities and abnormalities that whole cases get
 * @param names of the diagnoses, by number
 * @param diagnoses of each case that is used
 * @param profiles by diagnosis, the findings that it predicts, the most telling first
 * @param declared the dependencies that every answer keeps to
 * @param dependencies those that hypotheses keep to, the declared ones among them
 * @param parts one for each partition; none unless a strategy needs them
 * @param leastFindings what a subcase needs to be kept; derived from the cases if empty
 */
public record LearnedModel(
    int[] rows,
    List<Attribute> attributes,
    List<String> names,
    int[][] diagnoses,
    List<List<CoveringRelation>> profiles,
    Implications implications,
    Dependencies declared,
    Dependencies dependencies,
    LearnedPart whole,
    List<LearnedPart> parts,
    boolean partitionsDeclared,
    Optional<Integer> leastFindings,
    boolean keepHealthy) {
  /** Without what only serves to ask it about its own cases. */
  public LearnedModel forNewQueries() {
    return new LearnedModel(
        rows,
        attributes,
        names,
        diagnoses,
        profiles,
        implications,
        declared,
        dependencies,
        whole.forNewQueries(),
        parts.stream().map(LearnedPart::forNewQueries).toList(),
        partitionsDeclared,
        leastFindings,
        keepHealthy);
  }
}
