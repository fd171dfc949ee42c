package org.casewright.diagnosis.evidence;

import java.util.BitSet;
import org.casewright.diagnosis.cases.Bits;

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

  Tree(Splitter splitter, int[] examples) {
    this.examples = examples;
    seen = Bits.of(examples);
    int most = 2 * examples.length + 1;
    from = new int[most];
    to = new int[most];
    feature = new int[most];
    threshold = new float[most];
    lower = new int[most];
    to[0] = examples.length;
    int nodes = 1;
    for (int node = 0; node < nodes; node++) {
      feature[node] = LEAF;
      if (!splitter.isMixed(examples, from[node], to[node])) {
        pure.set(node);
      } else if (splitter.choose(examples, from[node], to[node])) {
        feature[node] = splitter.feature;
        threshold[node] = splitter.threshold;
        lower[node] = nodes;
        from[nodes] = from[node];
        to[nodes] = splitter.separate(examples, from[node], to[node]);
        from[nodes + 1] = to[nodes];
        to[nodes + 1] = to[node];
        nodes += 2;
      }
    }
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
