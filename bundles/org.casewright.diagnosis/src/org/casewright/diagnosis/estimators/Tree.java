package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.BitSet;
import org.casewright.runtime.BitSets;

/**
 * One randomised tree over a sample of a part's examples. Its nodes are numbered from the root, 0.
 */
final class Tree {
  private static final int LEAF = -1;

  /** The examples that it has seen; those of any node stand together. */
  final int[] examples;

  final BitSet seen;
  final int[] from;
  final int[] to;
  private final int[] feature;
  private final float[] threshold;

  /** The child for values up to the threshold; the other child follows it. */
  private final int[] lower;

  /** Whether all of a leaf's examples have the same diagnoses. */
  private final BitSet pure = new BitSet();

  Tree(SplitFinder splitter, int[] examples) {
    this.examples = examples;
    seen = BitSets.of(examples);
    int most = 2 * examples.length + 1;
    int[] starts = new int[most];
    int[] ends = new int[most];
    int[] features = new int[most];
    float[] thresholds = new float[most];
    int[] children = new int[most];
    ends[0] = examples.length;
    int nodes = 1;
    for (int node = 0; node < nodes; node++) {
      features[node] = LEAF;
      if (!splitter.isMixed(examples, starts[node], ends[node])) {
        pure.set(node);
      } else if (splitter.choose(examples, starts[node], ends[node])) {
        features[node] = splitter.feature;
        thresholds[node] = splitter.threshold;
        children[node] = nodes;
        starts[nodes] = starts[node];
        ends[nodes] = splitter.separate(examples, starts[node], ends[node]);
        starts[nodes + 1] = ends[nodes];
        ends[nodes + 1] = ends[node];
        nodes += 2;
      }
    }
    from = Arrays.copyOf(starts, nodes);
    to = Arrays.copyOf(ends, nodes);
    feature = Arrays.copyOf(features, nodes);
    threshold = Arrays.copyOf(thresholds, nodes);
    lower = Arrays.copyOf(children, nodes);
  }

  int leafOf(float[] query) {
    int node = 0;
    while (feature[node] != LEAF) {
      node = lower[node] + (query[feature[node]] > threshold[node] ? 1 : 0);
    }
    return node;
  }

  /** Adds each diagnosis's share among the leaf's examples. */
  void addShares(int leaf, int[][] targets, double[] sums) {
    int end = pure.get(leaf) ? from[leaf] + 1 : to[leaf];
    double share = 1.0 / (end - from[leaf]);
    for (int at = from[leaf]; at < end; at++) {
      for (int diagnosis : targets[examples[at]]) {
        sums[diagnosis] += share;
      }
    }
  }
}
