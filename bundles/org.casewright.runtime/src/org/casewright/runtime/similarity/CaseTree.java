package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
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

  /** By row, its position in the tree's order; -1 for an irregular case. */
  private final int[] positions;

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
    positions = new int[cases.size()];
    Arrays.fill(positions, -1);
    for (int position = 0; position < rows.length; position++) {
      positions[rows[position]] = position;
    }
  }

  void search(Description query, Optional<BitSet> listed, TopNeighbours found) {
    irregular.compare(query, found::offer);
    PreparedQuery probe = new PreparedQuery(axes, columns, query);
    if (listed.isPresent()) {
      compare(listed.get(), probe, found);
    } else {
      search(root, probe, found);
    }
  }

  /** A few rows at a time, so that those found early rule out most of the later ones. */
  private void compare(BitSet listed, PreparedQuery probe, TopNeighbours found) {
    int[] chosen = listed.stream().map(row -> positions[row]).filter(at -> at >= 0).toArray();
    for (int from = 0; from < chosen.length; from += LEAST_LEAF_ROWS) {
      int to = Math.min(chosen.length, from + LEAST_LEAF_ROWS);
      offer(probe.reaching(from, to, at -> chosen[at], found.bar()), probe, found);
    }
  }

  private void offer(Contenders near, PreparedQuery probe, TopNeighbours found) {
    for (int at = 0; at < near.count; at++) {
      found.offer(rows[near.positions[at]], probe.similarity(near.lost[at]));
    }
  }

  private void search(TreeCell cell, PreparedQuery probe, TopNeighbours found) {
    if (cell.halves.isEmpty()) {
      offer(probe.reaching(cell.from, cell.to, at -> at, found.bar()), probe, found);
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
