package org.casewright.runtime.similarity;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Description;

/** Searches a k-d tree of the cases, skipping the cells that cannot hold a near one. */
final class CaseTree {
  private static final int DEEPEST = 100;

  private final AttributeIndex[] axes;
  private final int[] rows;
  private final TreeCell root;
  private final CaseRowLayout block;
  private final IrregularCases irregular;

  CaseTree(Similarity similarity) {

    CaseBase cases = similarity.cases();
    axes =
        similarity.measures().stream()
            .map(measure -> new AttributeIndex(measure, cases.column(measure.attribute().name())))
            .sorted(Comparator.comparing((AttributeIndex axis) -> axis.coded))
            .toArray(AttributeIndex[]::new);
    irregular = new IrregularCases(similarity);
    rows = IntStream.range(0, cases.size()).filter(row -> !irregular.contains(row)).toArray();
    root = new TreeCell(axes, rows, 0, rows.length, DEEPEST);
    block = new CaseRowLayout(axes, rows);
  }

  void search(Description query, int excluded, TopNeighbours found) {
    irregular.compare(
        query,
        (row, score) -> {
          if (row != excluded) {
            found.offer(row, score);
          }
        });
    search(root, new PreparedQuery(axes, block, query), excluded, found);
  }

  private void search(TreeCell cell, PreparedQuery probe, int excluded, TopNeighbours found) {
    if (cell.halves.isEmpty()) {
      double mostLoss = probe.mostLoss(found.bar());
      for (int i = cell.from; i < cell.to; i++) {
        double loss = probe.loss(i);
        if (loss <= mostLoss && rows[i] != excluded) {
          found.offer(rows[i], probe.similarity(i, loss));
          mostLoss = probe.mostLoss(found.bar());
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
