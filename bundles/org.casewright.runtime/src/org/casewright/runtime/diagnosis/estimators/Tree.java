package org.casewright.runtime.diagnosis.estimators;

import java.util.BitSet;
import org.casewright.runtime.diagnosis.cases.Part;

/**
 * One randomised tree over a sample of a part's subcases. Its nodes are numbered from the root, 0.
 * Nothing in it may be changed.
 *
 * @param rows of the subcases in its leaves; those of one leaf stand together
 * @param feature by node, the one that it tests; for a leaf, minus the number of its rows
 * @param next by node, the child for values up to the threshold, which the other child follows; for
 *     a leaf, where its rows start
 * @param pure the leaves whose subcases all have the same diagnoses
 */
public record Tree(int[] rows, int[] feature, float[] threshold, int[] next, BitSet pure) {
  int leafOf(float[] query) {
    int node = 0;
    while (feature[node] >= 0) {
      node = next[node] + (query[feature[node]] > threshold[node] ? 1 : 0);
    }
    return node;
  }

  /** Adds each diagnosis's share among the leaf's subcases. */
  void addShares(int leaf, Part part, double[] sums) {
    int count = pure.get(leaf) ? 1 : -feature[leaf];
    double share = 1.0 / count;
    for (int at = next[leaf]; at < next[leaf] + count; at++) {
      for (int diagnosis : part.local(rows[at])) {
        sums[diagnosis] += share;
      }
    }
  }

  /** Shares out the weight among the leaf's subcases. */
  void addVotes(int leaf, double weight, double[] byRow) {
    int count = -feature[leaf];
    for (int at = next[leaf]; at < next[leaf] + count; at++) {
      byRow[rows[at]] += weight / count;
    }
  }
}
