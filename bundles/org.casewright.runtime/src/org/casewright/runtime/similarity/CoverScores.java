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
    if (cover.covered() == LocalSimilarity.CoveredSet.PAIRS) {
      covered.forEach(
          one -> partners.forEach(other -> scores.accept(member.applyAsDouble(other, one))));
    } else {
      addBest(cover.partners(), covered, partners, member, scores);
    }
    return switch (cover.total()) {
      case MEAN -> scores.getAverage();
      case MINIMUM -> scores.getMin();
      case MAXIMUM -> scores.getMax();
    };
  }

  /** Of equally good partners, a member takes the first. */
  private static void addBest(
      LocalSimilarity.PartnerUse use,
      List<String> covered,
      List<String> partners,
      ToDoubleBiFunction<String, String> member,
      DoubleSummaryStatistics scores) {
    boolean[] taken = new boolean[partners.size()];
    for (String one : covered) {
      int chosen = -1;
      double best = 0;
      for (int at = 0; at < taken.length; at++) {
        double score = taken[at] ? -1 : member.applyAsDouble(partners.get(at), one);
        if (score > best || chosen < 0 && !taken[at]) {
          chosen = at;
          best = score;
        }
      }
      if (chosen >= 0) {
        taken[chosen] = use != LocalSimilarity.PartnerUse.SHARED;
      }
      if (chosen >= 0 || use == LocalSimilarity.PartnerUse.ONCE) {
        scores.accept(best);
      }
    }
  }
}
