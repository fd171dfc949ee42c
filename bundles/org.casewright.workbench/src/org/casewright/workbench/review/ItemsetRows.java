package org.casewright.workbench.review;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.discovery.review.ItemsetReport;
import org.casewright.discovery.review.RowFilter;
import org.casewright.discovery.review.RowOrder;
import org.casewright.model.Review;
import org.casewright.reports.Csv;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;

/** A run's itemsets for a table. The verdicts are copied, so that any thread may read them. */
final class ItemsetRows implements Rows {
  static final List<String> COLUMNS =
      List.of("Rank", "Problem", "Solution", "Confidence", "Near pairs", "Lift", "Support");

  private static final List<RowOrder> ORDERS =
      List.of(
          RowOrder.RANK,
          RowOrder.LENGTH,
          RowOrder.SOLUTION_CHANGE,
          RowOrder.CONFIDENCE,
          RowOrder.EVIDENCE,
          RowOrder.LIFT,
          RowOrder.SUPPORT);

  private final ItemsetTable table;
  private final Map<Integer, ReviewStatus> standings = new HashMap<>();
  private final Map<Integer, String> reasons = new HashMap<>();
  private final Predicate<ReviewStatus> wanted;
  private final IntPredicate admitted;

  /** Lists only the rows that pass both tests. */
  ItemsetRows(Review review, Predicate<ReviewStatus> wanted, IntPredicate admitted) {
    table = review.run().table();
    this.wanted = wanted;
    this.admitted = admitted;
    for (int row = 0; row < table.size() && !review.model().getVerdicts().isEmpty(); row++) {
      if (!review.verdictsOn(row).isEmpty()) {
        standings.put(row, ReviewStatus.of(review, row));
        reasons.put(row, ReviewStatus.reasons(review, row));
      }
    }
  }

  ItemsetTable table() {
    return table;
  }

  ReviewStatus standing(int row) {
    return standings.getOrDefault(row, ReviewStatus.UNDECIDED);
  }

  @Override
  public List<String> columns() {
    return COLUMNS;
  }

  @Override
  public int size() {
    return table.size();
  }

  @Override
  public Object cell(int row, int column) {
    return switch (ORDERS.get(column)) {
      case RANK -> row + 1;
      case LENGTH -> table.side(row, Side.PROBLEM);
      case SOLUTION_CHANGE -> table.side(row, Side.SOLUTION);
      case CONFIDENCE -> table.score(row).confidence();
      case EVIDENCE -> table.score(row).fired();
      case LIFT -> table.score(row).lift();
      case SUPPORT -> table.share(row);
    };
  }

  @Override
  public String text(int row, int column) {
    Object cell = cell(row, column);
    if (cell instanceof Double number) {
      if (!Double.isFinite(number)) {
        return "–";
      }
      return ORDERS.get(column) == RowOrder.LIFT
          ? String.format(Locale.ROOT, "%.1f", number)
          : Numbers.percent(number);
    }
    return cell instanceof Integer whole ? Numbers.grouped(whole) : cell.toString();
  }

  @Override
  public Optional<Icon> icon(int row) {
    return Optional.of(standing(row).icon());
  }

  @Override
  public int[] arrange(Arrangement arrangement, Progress progress) {
    int[] passing =
        IntStream.range(0, table.size())
            .filter(row -> wanted.test(standing(row)))
            .filter(admitted)
            .toArray();
    int[] found = RowFilter.searching(arrangement.search()).apply(table, passing);
    return arrangement.column().isEmpty()
        ? found
        : ORDERS.get(arrangement.column().getAsInt()).sort(table, found, arrangement.descending());
  }

  @Override
  public void writeCsv(int[] rows, Writer out) throws IOException {
    Csv.writeRow(out, csvColumns());
    for (int row : rows) {
      Csv.writeRow(out, csvCells(row));
    }
  }

  static List<String> csvColumns() {
    return Stream.concat(ItemsetReport.COLUMNS.stream(), Stream.of("verdict", "reason")).toList();
  }

  List<Object> csvCells(int row) {
    List<Object> cells = new ArrayList<>(ItemsetReport.cells(table, row));
    cells.add(standing(row).title().toLowerCase(Locale.ROOT));
    cells.add(reasons.getOrDefault(row, ""));
    return cells;
  }
}
