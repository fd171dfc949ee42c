package org.casewright.discovery.review;

import java.util.BitSet;
import java.util.Optional;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.evidence.NearPairMatches;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.EvidencePairs;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.ItemsetReading;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;

/**
 * Pairs of cases that speak for and against an itemset, as rows of {@code cases}. Near pairs come
 * first, since they are what its confidence counts, and distant ones only where there are none.
 *
 * @param near whether these are the near pairs
 */
public record ExamplePairs(CaseBase cases, Pairs confirming, Pairs contradicting, boolean near) {
  private static final int MOST_DISTANT = 200;

  /**
   * @param pipeline over the run's cases, with the run's settings
   * @param table the run's, which may have been read from a file
   */
  public static ExamplePairs of(
      MiningPipeline pipeline, ItemsetTable table, int row, Progress progress) {
    Optional<Rule> found = table.foundRule(row);
    if (found.isPresent()) {
      return of(pipeline, found.get(), progress);
    }
    MiningInput input = pipeline.pairs(progress);
    int[] items = input.catalogue().translate(table.items(row), table.catalogue());
    NearPairMatches matches = pipeline.matches(progress);
    ExamplePairs near =
        new ExamplePairs(
            input.cases(), matches.confirming(items), matches.contradicting(items), true);
    if (near.confirming.size() + near.contradicting.size() > 0) {
      return near;
    }
    CaseMatcher matcher = new CaseMatcher(input.cases());
    ItemsetReading reading =
        new ItemsetReader(new Regions(input.cases())).read(input.catalogue().forRules(items));
    BitSet sources = matcher.sources(reading.rule());
    BitSet showing = reading.targets(matcher);
    BitSet others = matcher.targets(reading.rule());
    others.andNot(showing);
    for (Condition outcome : reading.outcome()) {
      Column solutions = input.cases().column(outcome.attribute());
      others.and(Matcher.rowsWhere(solutions.size(), solutions::isKnown));
    }
    return new ExamplePairs(
        input.cases(),
        Pairs.ofRectangle(sources, showing, MOST_DISTANT),
        Pairs.ofRectangle(sources, others, MOST_DISTANT),
        false);
  }

  /** The near pairs on which a rule fires. */
  public static ExamplePairs of(MiningPipeline pipeline, Rule rule, Progress progress) {
    CaseBase cases = pipeline.pairs(progress).cases();
    EvidencePairs reach = new CaseMatcher(cases).reach(rule);
    Pairs pairs = pipeline.matches(progress).near().pairs();
    return new ExamplePairs(
        cases,
        reach.examples(EvidencePairs.PairVerdict.CONFIRMS, pairs),
        reach.examples(EvidencePairs.PairVerdict.CONTRADICTS, pairs),
        true);
  }
}
