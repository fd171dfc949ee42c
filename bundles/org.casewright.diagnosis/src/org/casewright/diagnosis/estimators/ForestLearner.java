package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.estimators.Forest;
import org.casewright.runtime.diagnosis.estimators.Sparse;
import org.casewright.runtime.diagnosis.estimators.Tree;

/** Grows randomised trees that separate a part's diagnoses. */
public final class ForestLearner {
  public static final int TREES = 120;

  /** The share of the examples that a tree sees; it can be asked about the others. */
  private static final double SHARE_SEEN = 0.7;

  /** The tests tried at a node, for each square root of the features. */
  private static final double TESTS = 3;

  private static final int FEWEST_TESTS = 8;
  private static final int MOST_EXAMPLES = 5000;

  /** Of a larger leaf only a sample is kept, since the many trees even out what it misses. */
  private static final int LARGEST_LEAF = 16;

  private ForestLearner() {}

  public static Forest learn(FeatureVectors features, Progress progress) {
    return learn(features, TREES, progress);
  }

  public static Forest learn(FeatureVectors features, int count, Progress progress) {
    int size = features.examples.length;
    if (size == 0) {
      return new Forest(List.of(), List.of());
    }
    float[][] columns = new float[features.width][size];
    for (int example = 0; example < size; example++) {
      Sparse sparse = features.examples[example];
      for (int at = 0; at < sparse.indexes().length; at++) {
        columns[sparse.indexes()[at]][example] = sparse.values()[at];
      }
    }
    int tests = (int) Math.max(FEWEST_TESTS, TESTS * Math.sqrt(features.width));
    int sampled = Math.min(MOST_EXAMPLES, (int) Math.ceil(SHARE_SEEN * size));
    BitSet[] seen = new BitSet[count];
    List<Tree> trees =
        IntStream.range(0, count)
            .parallel()
            .mapToObj(
                seed -> {
                  progress.checkCancelled();
                  SplittableRandom random = new SplittableRandom(seed);
                  int[] examples = IntStream.range(0, size).toArray();
                  Sample.shuffle(examples, random);
                  seen[seed] =
                      BitSets.of(
                          Arrays.stream(examples, 0, sampled)
                              .map(example -> features.rows[example])
                              .toArray());
                  return grow(
                      new SplitFinder(features, columns, tests, random),
                      Arrays.copyOf(examples, sampled),
                      features.rows,
                      random);
                })
            .toList();
    return new Forest(trees, List.of(seen));
  }

  private static Tree grow(
      SplitFinder splitter, int[] examples, int[] rowOf, SplittableRandom random) {
    int most = 2 * examples.length + 1;
    int[] starts = new int[most];
    int[] ends = new int[most];
    int[] features = new int[most];
    float[] thresholds = new float[most];
    int[] next = new int[most];
    BitSet pure = new BitSet();
    ends[0] = examples.length;
    int[] rows = new int[examples.length];
    int kept = 0;
    int nodes = 1;
    for (int node = 0; node < nodes; node++) {
      boolean mixed = splitter.isMixed(examples, starts[node], ends[node]);
      if (mixed && splitter.choose(examples, starts[node], ends[node])) {
        features[node] = splitter.feature;
        thresholds[node] = splitter.threshold;
        next[node] = nodes;
        starts[nodes] = starts[node];
        ends[nodes] = splitter.separate(examples, starts[node], ends[node]);
        starts[nodes + 1] = ends[nodes];
        ends[nodes + 1] = ends[node];
        nodes += 2;
      } else {
        int[] leaf =
            Sample.of(Arrays.copyOfRange(examples, starts[node], ends[node]), LARGEST_LEAF, random);
        pure.set(node, !mixed);
        features[node] = -leaf.length;
        next[node] = kept;
        for (int example : leaf) {
          rows[kept++] = rowOf[example];
        }
      }
    }
    return new Tree(
        Arrays.copyOf(rows, kept),
        Arrays.copyOf(features, nodes),
        Arrays.copyOf(thresholds, nodes),
        Arrays.copyOf(next, nodes),
        pure);
  }
}
