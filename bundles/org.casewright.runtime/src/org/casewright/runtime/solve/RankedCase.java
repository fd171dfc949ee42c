package org.casewright.runtime.solve;

import java.util.List;
import org.casewright.runtime.similarity.LocalScore;
import org.casewright.runtime.vocabulary.Description;

/**
 * One of the cases nearest to a query.
 *
 * @param solution as it is stored
 * @param scores of the compared attributes, in the vocabulary's order
 */
public record RankedCase(
    String id, double similarity, Description solution, List<LocalScore> scores) {}
