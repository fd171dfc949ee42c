package org.casewright.runtime.diagnosis.estimators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.diagnosis.cases.Part;

/** Carries a part's estimators over to other cases, and to further diagnoses. */
public final class EstimatorRevision {
  /** The log-odds of a diagnosis that no profile was learned for, whatever the findings. */
  private static final float UNHEARD_OF = -20;

  private final int[] renumbered;
  private final int[] added;
  private final List<float[]> vectors;

  /**
   * @param renumbered by the row that a case had, the one that it has; negative if it is gone
   * @param firstAdded the row from which the cases are new
   */
  public EstimatorRevision(
      Part part, List<FeatureSpace.AttributeFeatures> features, int[] renumbered, int firstAdded) {
    this.renumbered = renumbered;
    added = Arrays.stream(part.rows()).filter(row -> row >= firstAdded).toArray();
    FeatureSpace space = new FeatureSpace(part, features);
    vectors = Arrays.stream(added).mapToObj(row -> space.ofRow(row).dense(space.width())).toList();
  }

  /** For a part whose diagnoses have grown from one count to another. */
  public static Estimator ofDiagnoses(Estimator estimator, int before, int after) {
    if (before == after || !(estimator instanceof LogisticModels models) || before == 0) {
      return estimator;
    }
    int size = LogisticModels.BLOCK;
    float[][] blocks = new float[(after + size - 1) / size][];
    float[][] old = models.weights();
    Arrays.setAll(blocks, at -> at < old.length ? old[at].clone() : new float[old[0].length]);
    for (int diagnosis = before; diagnosis < after; diagnosis++) {
      float[] block = blocks[diagnosis / size];
      for (int at = diagnosis % size; at < block.length; at += size) {
        block[at] = at < block.length - size ? 0 : UNHEARD_OF;
      }
    }
    return new LogisticModels(blocks, Map.of());
  }

  /** Only trees name cases. Those that are gone leave their leaves, and new ones join theirs. */
  public Estimator ofCases(Estimator estimator) {
    return estimator instanceof Forest forest
        ? new Forest(
            forest.trees().stream().flatMap(one -> revised(one).stream()).toList(), List.of())
        : estimator;
  }

  /** Empty if no case is left in it. */
  private Optional<Tree> revised(Tree tree) {
    Map<Integer, List<Integer>> joining = new HashMap<>();
    for (int at = 0; at < added.length; at++) {
      joining
          .computeIfAbsent(tree.leafOf(vectors.get(at)), leaf -> new ArrayList<>())
          .add(added[at]);
    }
    int[] rows = new int[tree.rows().length + added.length];
    int[] feature = tree.feature().clone();
    float[] threshold = tree.threshold().clone();
    int[] next = tree.next().clone();
    BitSet pure = BitSets.copy(tree.pure());
    joining.keySet().forEach(pure::clear);
    BitSet empty = new BitSet();
    int filled = 0;
    // Children come after their parent, so they are done before it.
    for (int node = feature.length - 1; node >= 0; node--) {
      int first = next[node];
      if (feature[node] < 0) {
        next[node] = filled;
        for (int at = first; at < first - feature[node]; at++) {
          if (renumbered[tree.rows()[at]] >= 0) {
            rows[filled++] = renumbered[tree.rows()[at]];
          }
        }
        for (int row : joining.getOrDefault(node, List.of())) {
          rows[filled++] = row;
        }
        feature[node] = next[node] - filled;
        empty.set(node, feature[node] == 0);
      } else if (empty.get(first) || empty.get(first + 1)) {
        // A test with nothing on one side gives way to the other side.
        int child = empty.get(first) ? first + 1 : first;
        feature[node] = feature[child];
        threshold[node] = threshold[child];
        next[node] = next[child];
        pure.set(node, pure.get(child));
        empty.set(node, empty.get(child));
      }
    }
    return empty.get(0)
        ? Optional.empty()
        : Optional.of(new Tree(rows, feature, threshold, next, pure));
  }
}
