package org.casewright.runtime.similarity;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.casewright.runtime.vocabulary.LocalSimilarity;

/** Scores two sets by how well the members of one find partners in the other. */
final class CoverScores {
  private CoverScores() {}

  /**
   * @param member scores how well a partner serves a member that is to be covered
   */
  static double between(
      LocalSimilarity.MemberCover cover,
      List<String> source,
      List<String> query,
      ToDoubleBiFunction<String, String> member) {
    boolean ofSource =
        cover.covered() == LocalSimilarity.CoveredSet.SOURCE
            || cover.covered() == LocalSimilarity.CoveredSet.LARGER && source.size() > query.size();
    List<String> covered = ofSource ? source : query;
    List<String> partners = ofSource ? query : source;
    if (covered.isEmpty() || partners.isEmpty()) {
      return covered.isEmpty() ? 1 : 0;
    }
    DoubleSummaryStatistics scores = new DoubleSummaryStatistics();
    for (String one : covered) {
      double best = 0;
      for (String other : partners) {
        double score = member.applyAsDouble(other, one);
        best = Math.max(best, score);
        if (cover.covered() == LocalSimilarity.CoveredSet.PAIRS) {
          scores.accept(score);
        }
      }
      if (cover.covered() != LocalSimilarity.CoveredSet.PAIRS) {
        scores.accept(best);
      }
    }
    return switch (cover.total()) {
      case MEAN -> scores.getAverage();
      case MINIMUM -> scores.getMin();
      case MAXIMUM -> scores.getMax();
    };
  }
}
