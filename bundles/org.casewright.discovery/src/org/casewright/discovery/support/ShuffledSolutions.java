package org.casewright.discovery.support;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.pairs.Pairs;
import org.casewright.core.sampling.Sample;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.evidence.RuleScores;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * Asks whether the found rules are any stronger than those that the same search finds when the
 * solutions are dealt out at random. The best of many candidates looks good even then.
 */
final class ShuffledSolutions {
  /** Chance gives no rule so strong, which spares the searches. */
  private static final double BEYOND_CHANCE = 30;

  /** The real rules must be this much stronger than the best of the shuffled ones. */
  private static final double MARGIN = 1.2;

  private static final int SHUFFLES = 2;

  private ShuffledSolutions() {}

  static boolean isLikeChance(
      List<Rule> found, MinedRules finder, NearPairMatches matches, Progress progress) {
    CaseBase cases = matches.input().cases();
    Pairs near = matches.near().pairs();
    EqualCases problems = EqualCases.inProblem(cases);
    double real = strongest(found, matches.matcher(), near, problems);
    SplittableRandom random = new SplittableRandom(1);
    for (int shuffle = 0; shuffle < SHUFFLES && real < BEYOND_CHANCE; shuffle++) {
      CaseBase shuffled = shuffled(cases, problems, random);
      List<Rule> byChance = finder.find(shuffled, near, List.of(), progress);
      if (real <= MARGIN * strongest(byChance, new CaseMatcher(shuffled), near, problems)) {
        return true;
      }
    }
    return false;
  }

  /** The cases of one problem take the solutions of one other, so repeated rows stay repeated. */
  private static CaseBase shuffled(CaseBase cases, EqualCases problems, SplittableRandom random) {
    int[] donors = IntStream.range(0, problems.size()).toArray();
    Sample.shuffle(donors, random);
    int[] order = new int[cases.size()];
    for (int problem = 0; problem < donors.length; problem++) {
      int[] rows = problems.rowsOf()[problem];
      int[] given = problems.rowsOf()[donors[problem]];
      for (int at = 0; at < rows.length; at++) {
        order[rows[at]] = given[at % given.length];
      }
    }
    List<Column> columns = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes()) {
      Column column = cases.column(attribute.name());
      columns.add(attribute.side() == Side.SOLUTION ? column.select(order) : column);
    }
    return cases.withColumns(columns);
  }

  private static double strongest(
      List<Rule> rules, CaseMatcher matcher, Pairs near, EqualCases problems) {
    RuleScores scores = new RuleScores(matcher, near);
    double strongest = 0;
    for (int at = 0; at < rules.size() && strongest < BEYOND_CHANCE; at++) {
      strongest =
          Math.max(
              strongest,
              strength(scores.of(rules.get(at)), matcher.reach(rules.get(at)), near, problems));
    }
    return strongest;
  }

  /** The log-likelihood ratio of its confidence against the base rate. Each problem counts once. */
  private static double strength(
      ItemsetScore score, EvidencePairs reach, Pairs near, EqualCases problems) {
    BitSet targets = BitSets.of(reach.examples(EvidencePairs.PairVerdict.CONFIRMS, near).targets());
    targets.or(BitSets.of(reach.examples(EvidencePairs.PairVerdict.CONTRADICTS, near).targets()));
    double confidence = score.confidence();
    double baseRate = score.baseRate();
    return score.fired() == 0 || confidence <= baseRate
        ? 0
        : targets.stream().map(row -> problems.groupOf()[row]).distinct().count()
            * (surprise(confidence, baseRate) + surprise(1 - confidence, 1 - baseRate));
  }

  private static double surprise(double share, double expected) {
    return share == 0 ? 0 : share * Math.log(share / expected);
  }
}
