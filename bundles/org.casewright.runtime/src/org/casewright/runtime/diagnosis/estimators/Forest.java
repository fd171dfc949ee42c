package org.casewright.runtime.diagnosis.estimators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.casewright.runtime.diagnosis.cases.Part;

/**
 * A similarity learned from the diagnoses: a case is the more like the query, the more often
 * randomised trees sort the two into the same small leaf. The cases then vote by that similarity.
 *
 * @param seen by tree, the rows that it has seen; none if only new queries will be asked
 */
public record Forest(List<Tree> trees, List<BitSet> seen) implements Estimator {
  @Override
  public EstimatorKind method() {
    return EstimatorKind.TREE_VOTE;
  }

  @Override
  public double[] chances(EncodedQuery query) {
    List<Tree> voting = notTrainedOn(query.subquery().ownRow());
    Part part = query.subquery().part();
    double[] chances = new double[part.diagnoses().length];
    for (int index = 0; index < voting.size(); index++) {
      voting.get(index).addShares(leafOf(query, voting, index), part, chances);
    }
    Arrays.setAll(chances, diagnosis -> chances[diagnosis] / Math.max(1, voting.size()));
    return chances;
  }

  @Override
  public void addVotes(EncodedQuery query, double weight, double[] byRow) {
    List<Tree> voting = notTrainedOn(query.subquery().ownRow());
    for (int index = 0; index < voting.size(); index++) {
      voting.get(index).addVotes(leafOf(query, voting, index), weight / voting.size(), byRow);
    }
  }

  @Override
  public Forest forNewQueries() {
    return new Forest(trees, List.of());
  }

  /** The trees share out the completions of a partial query. */
  private static int leafOf(EncodedQuery query, List<Tree> voting, int index) {
    List<float[]> vectors = query.vectors();
    return voting
        .get(index)
        .leafOf(vectors.get((int) ((index + 0.5) * vectors.size() / voting.size())));
  }

  private List<Tree> notTrainedOn(int row) {
    if (row < 0) {
      return trees;
    }
    List<Tree> unaware = new ArrayList<>();
    for (int index = 0; index < trees.size(); index++) {
      if (!seen.get(index).get(row)) {
        unaware.add(trees.get(index));
      }
    }
    return unaware;
  }
}
