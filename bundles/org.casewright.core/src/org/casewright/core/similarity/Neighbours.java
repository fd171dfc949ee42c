package org.casewright.core.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.cases.Column;
import org.casewright.core.cases.NumberColumn;
import org.casewright.core.vocabulary.Description;

/**
 * Finds exactly the most similar cases, skipping cells that cannot hold any. Safe for any thread.
 */
public final class Neighbours {
  private static final int DEEPEST = 100;

  private final Similarity similarity;
  private final Axis[] axes;
  private final int[] rows;
  private final Cell root;

  /** General cases and cases with intervals, which the tree cannot bound. */
  private final Map<Integer, Description> irregular = new LinkedHashMap<>();

  public Neighbours(CaseBase cases) {
    similarity = new Similarity(cases);
    // The heaviest come first, so that a comparison can be given up early.
    axes =
        similarity.measures().stream()
            .sorted(Comparator.comparingDouble(Measure::weight).reversed())
            .map(measure -> new Axis(measure, cases.column(measure.attribute().name())))
            .toArray(Axis[]::new);
    BitSet apart = new BitSet();
    IntStream.range(0, cases.size()).filter(cases::isGeneral).forEach(apart::set);
    for (Column column : cases.columns()) {
      if (column instanceof NumberColumn numbers) {
        numbers.intervals().keySet().forEach(apart::set);
      }
    }
    apart.stream().forEach(row -> irregular.put(row, cases.problem(row)));
    rows = IntStream.range(0, cases.size()).filter(row -> !apart.get(row)).toArray();
    root = new Cell(axes, rows, 0, rows.length, DEEPEST);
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
    Shortlist found = new Shortlist(Math.max(1, Math.min(k, similarity.cases().size())));
    irregular.forEach(
        (row, problem) -> {
          if (row != excluded) {
            found.offer(
                row,
                similarity.between(problem, similarity.cases().isGeneral(row), query, Map.of()));
          }
        });
    search(root, new Probe(axes, query), excluded, found);
    return found.ranked();
  }

  private void search(Cell cell, Probe probe, int excluded, Shortlist found) {
    if (cell.halves.isEmpty()) {
      for (int i = cell.from; i < cell.to; i++) {
        if (rows[i] != excluded) {
          found.offer(rows[i], probe.similarity(rows[i], probe.mostLoss(found.bar())));
        }
      }
      return;
    }
    double first = probe.leastLoss(cell.halves.get(0));
    double second = probe.leastLoss(cell.halves.get(1));
    int nearer = first <= second ? 0 : 1;
    if (Math.min(first, second) <= probe.mostLoss(found.bar())) {
      search(cell.halves.get(nearer), probe, excluded, found);
    }
    if (Math.max(first, second) <= probe.mostLoss(found.bar())) {
      search(cell.halves.get(1 - nearer), probe, excluded, found);
    }
  }
}
