package org.casewright.diagnosis.estimators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Sample;
import org.casewright.diagnosis.cases.Subquery;
import org.casewright.runtime.Progress;

/**
 * A similarity learned from the diagnoses: a case is the more like the query, the more often
 * randomised trees sort the two into the same small leaf. The cases then vote by that similarity.
 */
public final class Forest implements Estimator {
  private static final int TREES = 120;

  /** The share of the examples that a tree sees; it can be asked about the others. */
  private static final double SHARE_SEEN = 0.7;

  /** The tests tried at a node, for each square root of the features. */
  private static final double TESTS = 1.2;

  private static final int FEWEST_TESTS = 8;

  private static final int MOST_EXAMPLES = 5000;

  private final FeatureVectors features;
  private final List<Tree> trees;

  public Forest(FeatureVectors features, Progress progress) {
    this.features = features;
    int size = features.examples.length;
    float[][] columns = new float[features.width][size];
    for (int example = 0; example < size; example++) {
      FeatureVectors.Sparse sparse = features.examples[example];
      for (int at = 0; at < sparse.indexes().length; at++) {
        columns[sparse.indexes()[at]][example] = sparse.values()[at];
      }
    }
    int tests = (int) Math.max(FEWEST_TESTS, TESTS * Math.sqrt(features.width));
    int sampled = Math.min(MOST_EXAMPLES, (int) Math.ceil(SHARE_SEEN * size));
    trees =
        IntStream.range(0, TREES)
            .parallel()
            .mapToObj(
                seed -> {
                  progress.checkCancelled();
                  SplittableRandom random = new SplittableRandom(seed);
                  int[] examples = IntStream.range(0, size).toArray();
                  Sample.shuffle(examples, random);
                  return new Tree(
                      new SplitFinder(features, columns, tests, random),
                      Arrays.copyOf(examples, sampled));
                })
            .toList();
  }

  @Override
  public EstimatorKind method() {
    return EstimatorKind.TREE_VOTE;
  }

  @Override
  public double[] chances(Subquery query) {
    float[] vector = features.of(query).dense(features.width);
    List<Tree> voting = notTrainedOn(query);
    double[] chances = new double[features.diagnoses];
    for (Tree tree : voting) {
      tree.addShares(tree.leafOf(vector), features.targets, chances);
    }
    Arrays.setAll(chances, diagnosis -> chances[diagnosis] / Math.max(1, voting.size()));
    return chances;
  }

  @Override
  public void addVotes(Subquery query, double weight, double[] byRow) {
    float[] vector = features.of(query).dense(features.width);
    List<Tree> voting = notTrainedOn(query);
    for (Tree tree : voting) {
      int leaf = tree.leafOf(vector);
      double share = weight / voting.size() / (tree.to[leaf] - tree.from[leaf]);
      for (int at = tree.from[leaf]; at < tree.to[leaf]; at++) {
        byRow[features.rows[tree.examples[at]]] += share;
      }
    }
  }

  private List<Tree> notTrainedOn(Subquery query) {
    int own = features.exampleOf(query);
    List<Tree> unaware = new ArrayList<>();
    for (Tree tree : trees) {
      if (own < 0 || !tree.seen.get(own)) {
        unaware.add(tree);
      }
    }
    return unaware;
  }
}
