package org.casewright.engine.mine.review;

import java.util.BitSet;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.cases.Column;
import org.casewright.engine.mine.Formatted;
import org.casewright.engine.mine.ItemsetTable;
import org.casewright.engine.mine.MiningPipeline;
import org.casewright.engine.mine.Trial;
import org.casewright.rules.Condition;
import org.casewright.rules.Matcher;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.evidence.Pairs;
import org.casewright.rules.itemsets.ItemsetReader;
import org.casewright.rules.itemsets.Reading;
import org.casewright.rules.logic.Regions;

/**
 * Pairs of cases that speak for and against an itemset, as rows of {@code cases}. Near pairs come
 * first, since they are what its confidence counts, and distant ones only where there are none.
 *
 * @param near whether these are the near pairs
 */
public record Witnesses(CaseBase cases, Pairs confirming, Pairs contradicting, boolean near) {
  private static final int MOST_DISTANT = 200;

  /**
   * @param pipeline over the run's cases, with the run's settings
   * @param table the run's, which may have been read from a file
   */
  public static Witnesses of(
      MiningPipeline pipeline, ItemsetTable table, int row, Progress progress) {
    Formatted input = pipeline.pairs(progress);
    int[] items = input.catalogue().translate(table.items(row), table.catalogue());
    Trial trial = pipeline.trial(progress);
    Witnesses near =
        new Witnesses(input.cases(), trial.confirming(items), trial.contradicting(items), true);
    if (near.confirming.size() + near.contradicting.size() > 0) {
      return near;
    }
    CaseMatcher matcher = new CaseMatcher(input.cases());
    Reading reading =
        new ItemsetReader(new Regions(input.cases())).read(input.catalogue().forRules(items));
    BitSet sources = matcher.sources(reading.rule());
    BitSet showing = reading.targets(matcher);
    BitSet others = matcher.targets(reading.rule());
    others.andNot(showing);
    for (Condition outcome : reading.outcome()) {
      Column solutions = input.cases().column(outcome.attribute());
      others.and(Matcher.rowsWhere(solutions.size(), solutions::isKnown));
    }
    return new Witnesses(
        input.cases(),
        Pairs.ofRectangle(sources, showing, MOST_DISTANT),
        Pairs.ofRectangle(sources, others, MOST_DISTANT),
        false);
  }
}
