package org.casewright.discovery.evidence;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.casewright.core.pairs.NearPairs;
import org.casewright.core.pairs.Pairs;
import org.casewright.discovery.input.MiningInput;
import org.casewright.discovery.itemsets.ItemsetScore;
import org.casewright.mining.Items;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.itemsets.Item;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Side;

/**
 * Tries itemsets as rules on the {@link NearPairs}. The rule matcher judges each item once, and an
 * itemset is then an intersection. Safe for any thread.
 */
public final class NearPairMatches {
  private final MiningInput input;
  private final NearPairs near;
  private final CaseMatcher matcher;
  private final RuleScores ruleScores;
  private final PairSet all;
  private final long[] every;
  private final long[] runEnds;
  private final long[][] fires;
  private final long[][] shows;

  public NearPairMatches(MiningInput input, NearPairs near, Progress progress) {
    this.input = input;
    this.near = near;
    matcher = new CaseMatcher(input.cases());
    ruleScores = new RuleScores(matcher, near.pairs());
    all = PairSet.all(near.size());
    every = where((source, target) -> true);
    runEnds = runEnds(near.pairs().targets());
    fires = new long[input.catalogue().items()][];
    shows = new long[fires.length][];
    IntStream.range(0, fires.length)
        .parallel()
        .forEach(
            item -> {
              progress.checkCancelled();
              judge(item);
            });
  }

  public NearPairs near() {
    return near;
  }

  public CaseMatcher matcher() {
    return matcher;
  }

  public ItemsetScore score(Rule rule) {
    return ruleScores.of(rule);
  }

  /** The near pairs on which the itemset fires, and whose targets show its change. */
  public Pairs confirming(int[] items) {
    return pairs(confirming(firing(all, items), items));
  }

  /** The near pairs on which it fires, and whose targets do not. */
  public Pairs contradicting(int[] items) {
    PairSet fired = firing(all, items);
    return pairs(fired.andNot(confirming(fired, items)));
  }

  public MiningInput input() {
    return input;
  }

  public PairSet all() {
    return all;
  }

  /**
   * About how many distinct targets the pairs have. It is the target that confirms a rule or not,
   * so twenty pairs with one target are one piece of evidence.
   */
  public int targets(PairSet pairs) {
    return pairs.runsIn(every, runEnds);
  }

  /** Takes the changes first, since few near pairs have them. */
  public PairSet firing(PairSet among, int[] items) {
    PairSet fired = among;
    for (int item : items) {
      fired = Items.isChange(item) ? fired.and(fires[item]) : fired;
    }
    for (int item : items) {
      fired = Items.isChange(item) ? fired : fired.and(fires[item]);
    }
    return fired;
  }

  public PairSet confirming(PairSet fired, int[] items) {
    PairSet shown = fired;
    for (int item : items) {
      shown = input.transactions().isOfSolution(item) ? shown.and(shows[item]) : shown;
    }
    return shown;
  }

  /** A solution item asks nothing of the target but to be known, or it would be no evidence. */
  private void judge(int number) {
    Item item = input.catalogue().forRules(number);
    String attribute = item.property().attribute().name();
    BitSet sources = matcher.rows(attribute, item.inSource());
    BitSet targets = matcher.rows(attribute, item.inTarget());
    long[] met = where((source, target) -> sources.get(source) && targets.get(target));
    shows[number] = met;
    fires[number] = met;
    if (item.property().side() == Side.SOLUTION) {
      Column solutions = input.cases().column(attribute);
      fires[number] = where((source, target) -> sources.get(source) && solutions.isKnown(target));
    }
  }

  private static long[] runEnds(int[] targets) {
    long[] ends = new long[targets.length / Long.SIZE + 1];
    Arrays.fill(ends, Long.MIN_VALUE);
    for (int pair = 0; pair < targets.length; pair++) {
      ends[pair >> 6] |=
          pair + 1 == targets.length || targets[pair + 1] != targets[pair] ? 1L << pair : 0;
    }
    return ends;
  }

  private long[] where(Pairs.Test test) {
    int[] sources = near.pairs().sources();
    int[] targets = near.pairs().targets();
    long[] words = new long[sources.length / Long.SIZE + 1];
    for (int pair = 0; pair < sources.length; pair++) {
      words[pair >> 6] |= test.holds(sources[pair], targets[pair]) ? 1L << pair : 0;
    }
    return words;
  }

  private Pairs pairs(PairSet set) {
    int[] members = set.members();
    return new Pairs(
        Arrays.stream(members).map(pair -> near.pairs().sources()[pair]).toArray(),
        Arrays.stream(members).map(pair -> near.pairs().targets()[pair]).toArray());
  }
}
