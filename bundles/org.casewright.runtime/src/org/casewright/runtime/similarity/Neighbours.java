package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;

/** Finds exactly the most similar cases. Safe for any thread. */
public final class Neighbours {
  /** With more attributes a tree can skip next to nothing, and scanning the columns is quicker. */
  private static final int MOST_FOR_TREE = 48;

  private final Similarity similarity;
  private final Search search;

  private interface Search {
    void offer(Description query, int excluded, TopNeighbours found);
  }

  public Neighbours(CaseBase cases) {
    similarity = new Similarity(cases);
    search =
        similarity.measures().size() <= MOST_FOR_TREE
            ? new CaseTree(similarity)::search
            : scanning(new LinearScan(cases));
  }

  public Similarity similarity() {
    return similarity;
  }

  /** The k most similar cases and all that tie with the last, the most similar first. */
  public List<Neighbour> nearest(Description query, int k) {
    return nearest(query, k, -1);
  }

  /** The other cases nearest to one of the base's own. */
  public List<Neighbour> nearestTo(int row, int k) {
    return nearest(similarity.cases().problem(row), k, row);
  }

  /** {@link #nearestTo} for each of the rows, on every core. Reports one step a row. */
  public List<List<Neighbour>> nearestToEach(int[] queries, int k, Progress progress) {
    return Arrays.stream(queries)
        .parallel()
        .mapToObj(
            row -> {
              progress.checkCancelled();
              progress.advance(1);
              return nearestTo(row, k);
            })
        .toList();
  }

  private List<Neighbour> nearest(Description query, int k, int excluded) {
    TopNeighbours found = new TopNeighbours(Math.max(1, Math.min(k, similarity.cases().size())));
    search.offer(query, excluded, found);
    return found.ranked();
  }

  private static Search scanning(LinearScan scan) {
    return (query, excluded, found) -> {
      double[] similarities = scan.similarities(query);
      for (int row = 0; row < similarities.length; row++) {
        if (row != excluded) {
          found.offer(row, similarities[row]);
        }
      }
    };
  }
}
