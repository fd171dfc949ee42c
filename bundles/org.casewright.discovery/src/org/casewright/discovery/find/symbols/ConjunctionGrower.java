package org.casewright.discovery.find.symbols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.runtime.BitSets;

/**
 * Grows conjunctions of problems that are solved alike, around one target at a time, on bit sets.
 */
final class ConjunctionGrower {
  /** Each step looks at only so large a share of the features, for variety. */
  private static final double FEATURE_SHARE = 0.8;

  /** A conjunction's purity is judged as if it held so many more average cases for each test. */
  private static final double PRIOR_CASES = 1;

  /** A conjunction, with how purely it holds the wanted targets. */
  record Grown(Conjunction conjunction, double purity) {}

  private final int[] targets;
  private final int mostTests;
  private final Random random;
  private final long[] all;
  private final List<List<Literal>> literals = new ArrayList<>();
  private final List<long[][]> passing = new ArrayList<>();
  private final Map<Literal, long[]> known = new HashMap<>();

  ConjunctionGrower(List<Feature> features, int[] targets, int mostTests, Random random) {
    this.mostTests = mostTests;
    this.targets = targets;
    this.random = random;
    this.all = bits(at -> true);
    for (Feature feature : features) {
      List<Literal> tests =
          feature.splits().stream().flatMap(split -> Stream.of(split, split.negated())).toList();
      literals.add(tests);
      passing.add(tests.stream().map(this::bits).toArray(long[][]::new));
    }
  }

  long[] all() {
    return all;
  }

  /** The targets, by position, that pass the test. */
  long[] bits(IntPredicate test) {
    long[] bits = new long[(targets.length + Long.SIZE - 1) / Long.SIZE];
    for (int at = 0; at < targets.length; at++) {
      bits[at / Long.SIZE] |= (test.test(at) ? 1L : 0L) << at;
    }
    return bits;
  }

  /** The positions of the targets in the conjunction. */
  int[] inside(Conjunction conjunction) {
    return BitSet.valueOf(cover(conjunction, all)).stream().toArray();
  }

  /**
   * Ever smaller and purer parts of the start that hold the seed.
   *
   * @param among the targets that count
   */
  List<Grown> grow(Conjunction start, int seed, long[] among, long[] wanted) {
    List<Grown> grown = new ArrayList<>();
    if (start.size() > 0) {
      grown.add(new Grown(start, purity(start, among, wanted)));
    }
    Conjunction conjunction = start;
    for (int step = 0; step < 2 * mostTests; step++) {
      long[] cover = cover(conjunction, among);
      if (BitSets.countCommon(cover, cover) == BitSets.countCommon(cover, wanted)) {
        break;
      }
      Optional<Literal> next = bestTest(conjunction, seed, cover, wanted);
      if (next.isPresent()) {
        conjunction = conjunction.and(next.get());
        grown.add(pruned(conjunction, start.size(), among, wanted));
      }
    }
    return grown;
  }

  /** The test with the highest information gain, as FOIL measures it. */
  private Optional<Literal> bestTest(
      Conjunction conjunction, int seed, long[] cover, long[] wanted) {
    long[] hits = cover.clone();
    Arrays.setAll(hits, word -> cover[word] & wanted[word]);
    double before = (double) BitSets.countCommon(hits, hits) / BitSets.countCommon(cover, cover);
    Optional<Literal> best = Optional.empty();
    double bestGain = 0;
    for (int feature = 0; feature < literals.size(); feature++) {
      List<Literal> tests = literals.get(feature);
      boolean isOpen =
          random.nextDouble() < FEATURE_SHARE && conjunction.and(tests.get(0)).size() <= mostTests;
      for (int test = 0; isOpen && test < tests.size(); test++) {
        if (tests.get(test).holds(targets[seed])) {
          long[] bits = passing.get(feature)[test];
          int right = BitSets.countCommon(hits, bits);
          double lift = right / (BitSets.countCommon(cover, bits) * before);
          // The logarithm is below lift - 1, which spares most of them.
          if (right * (lift - 1) > bestGain && right * Math.log(lift) > bestGain) {
            bestGain = right * Math.log(lift);
            best = Optional.of(tests.get(test));
          }
        }
      }
    }
    return best;
  }

  /** Without the tests that later ones have made needless, except for the first so many. */
  private Grown pruned(Conjunction whole, int kept, long[] among, long[] wanted) {
    Grown best = new Grown(whole, purity(whole, among, wanted));
    for (Literal literal : whole.literals().subList(kept, whole.size())) {
      Conjunction wider = best.conjunction().without(literal);
      double purity = wider.size() == 0 ? 0 : purity(wider, among, wanted);
      best = purity >= best.purity() ? new Grown(wider, purity) : best;
    }
    return best;
  }

  private double purity(Conjunction conjunction, long[] among, long[] wanted) {
    long[] cover = cover(conjunction, among);
    double prior = PRIOR_CASES * (1 + conjunction.size());
    double base = Math.min(0.5, (double) BitSets.countCommon(wanted, wanted) / targets.length);
    return (BitSets.countCommon(cover, wanted) + prior * base)
        / (BitSets.countCommon(cover, cover) + prior);
  }

  private long[] cover(Conjunction conjunction, long[] among) {
    long[] cover = among.clone();
    for (Literal literal : conjunction.literals()) {
      long[] bits = bits(literal);
      for (int word = 0; word < cover.length; word++) {
        cover[word] &= bits[word];
      }
    }
    return cover;
  }

  private long[] bits(Literal literal) {
    return known.computeIfAbsent(literal, fresh -> bits(at -> fresh.holds(targets[at])));
  }
}
