package org.casewright.runtime.similarity;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;

/** Searches a k-d tree of the cases, skipping the cells that cannot hold a near one. */
final class CaseTree {
  private static final int DEEPEST = 100;
  private static final int LEAST_LEAF_ROWS = 32;

  /** A query that states little skips few cells, so a large base gets large leaves. */
  private static final int USUAL_LEAVES = 400;

  /** Symbols and heavy attributes rule out the most rows, so they are compared first. */
  private static final Comparator<AttributeIndex> MOST_TELLING_FIRST =
      Comparator.comparingDouble(axis -> -axis.measure.weight() * (axis.coded ? 3 : 1));

  private final AttributeIndex[] axes;
  private final int[] rows;
  private final TreeCell root;
  private final OrderedColumns columns;
  private final IrregularCases irregular;

  CaseTree(Similarity similarity) {

    CaseBase cases = similarity.cases();
    axes =
        similarity.measures().stream()
            .map(measure -> new AttributeIndex(measure, cases.column(measure.attribute().name())))
            .sorted(MOST_TELLING_FIRST)
            .toArray(AttributeIndex[]::new);
    irregular = new IrregularCases(similarity);
    rows = IntStream.range(0, cases.size()).filter(row -> !irregular.contains(row)).toArray();
    int leafRows = Math.max(LEAST_LEAF_ROWS, rows.length / USUAL_LEAVES);
    root = new TreeCell(axes, rows, 0, rows.length, leafRows, DEEPEST);
    columns = new OrderedColumns(axes, rows);
  }

  void search(Description query, TopNeighbours found) {
    irregular.compare(query, found::offer);
    search(root, new PreparedQuery(axes, columns, query), found);
  }

  private void search(TreeCell cell, PreparedQuery probe, TopNeighbours found) {
    if (cell.halves.isEmpty()) {
      Contenders near = probe.reaching(cell, found.bar());
      for (int at = 0; at < near.count; at++) {
        found.offer(rows[near.positions[at]], probe.similarity(near.lost[at]));
      }
      return;
    }
    double first = probe.leastLoss(cell.halves.get(0));
    double second = probe.leastLoss(cell.halves.get(1));
    int nearer = first <= second ? 0 : 1;
    if (Math.min(first, second) <= probe.mostLoss(found.bar())) {
      search(cell.halves.get(nearer), probe, found);
    }
    if (Math.max(first, second) <= probe.mostLoss(found.bar())) {
      search(cell.halves.get(1 - nearer), probe, found);
    }
  }
}
