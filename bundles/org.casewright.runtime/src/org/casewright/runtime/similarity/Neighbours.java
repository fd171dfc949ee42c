package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;

/** Finds exactly the most similar cases. Safe for any thread. */
public final class Neighbours {
  /** With more attributes, or with a text, a tree skips next to nothing, and a scan is quicker. */
  private static final int MOST_FOR_TREE = 48;

  private final Similarity similarity;
  private final Search search;

  private interface Search {
    /** Offers all rows that may be among the nearest, or only the listed ones. */
    void offer(Description query, Optional<BitSet> listed, TopNeighbours found);
  }

  public Neighbours(CaseBase cases) {
    similarity = new Similarity(cases);
    search =
        similarity.measures().size() <= MOST_FOR_TREE
                && similarity.isAveraged()
                && similarity.measures().stream().allMatch(measure -> measure.text().isEmpty())
            ? new CaseTree(similarity)::search
            : scanning(new LinearScan(similarity));
  }

  public Similarity similarity() {
    return similarity;
  }

  /** The k most similar cases and all that tie with the last, the most similar first. */
  public List<Neighbour> nearest(Description query, int k) {
    return nearest(query, k, row -> true);
  }

  /** The other cases nearest to one of the base's own. */
  public List<Neighbour> nearestTo(int row, int k) {
    return nearest(similarity.cases().problem(row), k, other -> other != row);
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

  /** As {@link #nearest(Description, int)}, among the usable rows only. */
  public List<Neighbour> nearest(Description query, int k, IntPredicate isUsable) {
    return nearest(query, Optional.empty(), k, isUsable);
  }

  /** Likewise among the given rows, which is quicker where they are few. */
  public List<Neighbour> nearestAmong(
      BitSet rows, Description query, int k, IntPredicate isUsable) {
    return nearest(query, Optional.of(rows), k, row -> rows.get(row) && isUsable.test(row));
  }

  private List<Neighbour> nearest(
      Description query, Optional<BitSet> listed, int k, IntPredicate isUsable) {
    TopNeighbours found =
        new TopNeighbours(Math.max(1, Math.min(k, similarity.cases().size())), isUsable);
    search.offer(query, listed, found);
    return found.ranked();
  }

  private static Search scanning(LinearScan scan) {
    return (query, listed, found) -> {
      double[] similarities = scan.similarities(query);
      for (int row = 0; row < similarities.length; row++) {
        found.offer(row, similarities[row]);
      }
    };
  }
}
