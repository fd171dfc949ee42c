package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.review.ItemsetHierarchy;
import org.casewright.discovery.review.RowGroup;
import org.casewright.discovery.review.RowGroups;
import org.casewright.runtime.Progress;

/**
 * A node of a tree of itemsets.
 *
 * @param row of the itemset that it stands for; empty for a theme, which has a title instead
 * @param children are worked out in the background, when they are asked for
 */
record Branch(
    String title,
    OptionalInt row,
    int[] rows,
    boolean hasChildren,
    Function<Progress, List<Supplier<Branch>>> children) {

  /** The ways to group rows. Each gives the tree's invisible root. */
  enum Grouping {
    HIERARCHY("General to Specific"),
    SOLUTION("By Solution Change"),
    ONTOLOGY("By Branch");

    private final String title;

    Grouping(String title) {
      this.title = title;
    }

    String title() {
      return title;
    }

    Branch root(ItemsetTable table, int[] rows) {
      return new Branch(
          "",
          OptionalInt.empty(),
          rows,
          true,
          progress ->
              switch (this) {
                case HIERARCHY -> {
                  ItemsetHierarchy hierarchy = new ItemsetHierarchy(table, rows);
                  yield each(hierarchy.roots(progress), row -> general(hierarchy, row));
                }
                case SOLUTION -> themes(RowGroups.bySolutionChange(table, rows));
                case ONTOLOGY -> themes(RowGroups.byBranch(table, rows));
              });
    }
  }

  private static Branch general(ItemsetHierarchy hierarchy, int row) {
    return new Branch(
        "",
        OptionalInt.of(row),
        new int[] {row},
        hierarchy.hasChildren(row),
        progress -> each(hierarchy.children(row, progress), child -> general(hierarchy, child)));
  }

  private static List<Supplier<Branch>> themes(List<RowGroup> themes) {
    return themes.stream()
        .<Supplier<Branch>>map(
            theme ->
                () ->
                    new Branch(
                        theme.title(),
                        OptionalInt.empty(),
                        theme.rows(),
                        true,
                        progress -> within(theme)))
        .toList();
  }

  private static List<Supplier<Branch>> within(RowGroup theme) {
    BitSet below = new BitSet();
    theme.children().forEach(child -> Arrays.stream(child.rows()).forEach(below::set));
    List<Supplier<Branch>> children = new ArrayList<>(themes(theme.children()));
    children.addAll(
        each(
            Arrays.stream(theme.rows()).filter(row -> !below.get(row)).toArray(),
            row ->
                new Branch(
                    "", OptionalInt.of(row), new int[] {row}, false, progress -> List.of())));
    return children;
  }

  private static List<Supplier<Branch>> each(int[] rows, IntFunction<Branch> branch) {
    return Arrays.stream(rows).<Supplier<Branch>>mapToObj(row -> () -> branch.apply(row)).toList();
  }
}
