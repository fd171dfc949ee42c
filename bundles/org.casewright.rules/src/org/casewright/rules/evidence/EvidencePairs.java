package org.casewright.rules.evidence;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.core.pairs.Pairs;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.rules.Evidence;

/**
 * The pairs of cases that are evidence for or against one rule: a rectangle of sources and targets.
 * It leaves out targets whose solution is unknown, and pairs on which a numeric rule moves nothing.
 */
public final class EvidencePairs {
  private final BitSet sources;
  private final BitSet targets;
  private final BitSet showing;
  private final List<Trend> trends;

  /** What one pair says of the rule. */
  public enum PairVerdict {
    NO_EVIDENCE,
    CONFIRMS,
    CONTRADICTS
  }

  EvidencePairs(BitSet sources, BitSet targets, BitSet showing, List<Trend> trends) {
    this.sources = sources;
    this.targets = targets;
    this.showing = showing;
    this.trends = trends;
  }

  public BitSet sources() {
    return sources;
  }

  public BitSet targets() {
    return targets;
  }

  /** The targets whose solution shows the rule's additions and removals. */
  public BitSet showing() {
    return showing;
  }

  public PairVerdict judge(int source, int target) {
    if (source == target || !sources.get(source) || !targets.get(target)) {
      return PairVerdict.NO_EVIDENCE;
    }
    boolean moves = trends.isEmpty();
    boolean agrees = showing.get(target);
    for (Trend trend : trends) {
      int predicted = trend.predicted(source, target);
      moves |= predicted != 0;
      agrees &= predicted == 0 || predicted == trend.observed(source, target);
    }
    if (!moves) {
      return PairVerdict.NO_EVIDENCE;
    }
    return agrees ? PairVerdict.CONFIRMS : PairVerdict.CONTRADICTS;
  }

  /** On all pairs, without visiting them, unless the numeric changes leave no other way. */
  public Evidence evidence() {
    if (trends.isEmpty()) {
      return new Evidence(distinctPairs(targets), distinctPairs(showing));
    }
    if (trends.size() == 1 && trends.get(0).isSeparable()) {
      return trends.get(0).count(sources, targets, showing);
    }
    long[] counts = new long[PairVerdict.values().length];
    int[] rows = targets.stream().toArray();
    sources.stream()
        .forEach(
            source -> {
              for (int target : rows) {
                counts[judge(source, target).ordinal()]++;
              }
            });
    return tally(counts);
  }

  public Evidence evidence(Pairs pairs) {
    long[] counts = new long[PairVerdict.values().length];
    for (int i = 0; i < pairs.size(); i++) {
      counts[judge(pairs.sources()[i], pairs.targets()[i]).ordinal()]++;
    }
    return tally(counts);
  }

  /** Those of the given pairs that say this of the rule. */
  public Pairs examples(PairVerdict verdict, Pairs among) {
    return among.where((source, target) -> judge(source, target) == verdict);
  }

  /** Up to so many pairs that say this of the rule, with as many different cases as there are. */
  public Pairs examples(PairVerdict verdict, int most) {
    int[] from = sources.stream().toArray();
    boolean anyTarget = !trends.isEmpty() && verdict != PairVerdict.CONFIRMS;
    int[] to =
        targets.stream()
            .filter(row -> anyTarget || showing.get(row) == (verdict == PairVerdict.CONFIRMS))
            .toArray();
    IntStream.Builder sourceRows = IntStream.builder();
    IntStream.Builder targetRows = IntStream.builder();
    int found = 0;
    for (int diagonal = 0; diagonal < from.length && found < most; diagonal++) {
      for (int i = 0; i < to.length && found < most; i++) {
        int source = from[(diagonal + i) % from.length];
        if (judge(source, to[i]) == verdict) {
          sourceRows.add(source);
          targetRows.add(to[i]);
          found++;
        }
      }
    }
    return new Pairs(sourceRows.build().toArray(), targetRows.build().toArray());
  }

  private long distinctPairs(BitSet rows) {

    return (long) sources.cardinality() * rows.cardinality()
        - BitSets.and(rows, sources).cardinality();
  }

  private static Evidence tally(long[] counts) {
    long confirmed = counts[PairVerdict.CONFIRMS.ordinal()];
    return new Evidence(confirmed + counts[PairVerdict.CONTRADICTS.ordinal()], confirmed);
  }
}
