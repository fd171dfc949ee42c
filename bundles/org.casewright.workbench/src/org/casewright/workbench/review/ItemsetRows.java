package org.casewright.workbench.review;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Standing;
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
  /** The columns, each with what it sorts by. The rows' own order is that by gain. */
  enum RowColumn {
    ROW("Row", RowOrder.RANK),
    PROBLEM("Problem", RowOrder.LENGTH),
    SOLUTION("Solution", RowOrder.SOLUTION_CHANGE),
    GAIN("Gain", RowOrder.RANK),
    CONFIDENCE("Confidence", RowOrder.CONFIDENCE),
    EVIDENCE("Near pairs", RowOrder.EVIDENCE),
    LIFT("Lift", RowOrder.LIFT),
    SUPPORT("Support", RowOrder.SUPPORT);

    private final String title;
    private final RowOrder order;

    RowColumn(String title, RowOrder order) {
      this.title = title;
      this.order = order;
    }
  }

  static final List<String> COLUMNS =
      Arrays.stream(RowColumn.values()).map(column -> column.title).toList();

  private final ItemsetTable table;
  private final Optional<GainReview> gains;
  private final Map<Integer, ReviewStatus> standings = new HashMap<>();
  private final Map<Integer, String> reasons = new HashMap<>();
  private final Predicate<ReviewStatus> wanted;
  private final IntPredicate admitted;

  /** Lists only the rows that pass both tests. */
  ItemsetRows(
      Review review,
      Optional<GainReview> gains,
      Predicate<ReviewStatus> wanted,
      IntPredicate admitted) {
    table = review.run().table();
    this.gains = gains;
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

  Optional<GainReview> gains() {
    return gains;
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
    return switch (RowColumn.values()[column]) {
      case ROW -> row + 1;
      case PROBLEM -> side(row, Side.PROBLEM);
      case SOLUTION -> side(row, Side.SOLUTION);
      case GAIN -> gains.map(known -> known.rating(row).describe()).orElse("");
      case CONFIDENCE -> table.score(row).confidence();
      case EVIDENCE -> table.score(row).fired();
      case LIFT -> table.score(row).lift();
      case SUPPORT -> table.foundRule(row).isPresent() ? Double.NaN : table.share(row);
    };
  }

  /** Where the row's rule says more than its itemset, these are the rule's words. */
  private String side(int row, Side side) {
    return gains
        .filter(
            known ->
                known.rating(row).standing() != Standing.UNRATED && known.saysMoreThanItemset(row))
        .flatMap(known -> known.draft(row, Progress.NONE))
        .map(rule -> table.wording().side(rule, side))
        .orElseGet(() -> table.side(row, side));
  }

  @Override
  public String text(int row, int column) {
    Object cell = cell(row, column);
    if (cell instanceof Double number) {
      if (!Double.isFinite(number)) {
        return "–";
      }
      return column == RowColumn.LIFT.ordinal()
          ? String.format(Locale.ROOT, "%.1f", number)
          : Numbers.percent(number);
    }
    return cell instanceof Integer whole ? Numbers.grouped(whole) : cell.toString();
  }

  @Override
  public Optional<Icon> icon(int row) {
    return Optional.of(
        standing(row) == ReviewStatus.UNDECIDED && harms(row)
            ? Icon.WARNING
            : standing(row).icon());
  }

  @Override
  public boolean warns(int row, int column) {
    return column == RowColumn.GAIN.ordinal() && harms(row);
  }

  private boolean harms(int row) {
    return gains.filter(known -> known.rating(row).standing() == Standing.HARMS).isPresent();
  }

  @Override
  public int[] arrange(Arrangement arrangement, Progress progress) {
    int[] passing =
        Arrays.stream(gains.map(GainReview::order).orElseGet(table::rows))
            .filter(row -> wanted.test(standing(row)))
            .filter(admitted)
            .toArray();
    int[] found = RowFilter.searching(arrangement.search()).apply(table, passing);
    if (arrangement.column().isEmpty()) {
      return found;
    }
    RowColumn column = RowColumn.values()[arrangement.column().getAsInt()];
    if (column != RowColumn.GAIN) {
      return column.order.sort(table, found, arrangement.descending());
    }
    return arrangement.descending()
        ? IntStream.rangeClosed(1, found.length).map(at -> found[found.length - at]).toArray()
        : found;
  }

  @Override
  public void writeCsv(int[] rows, Writer out) throws IOException {
    Csv.writeRow(out, csvColumns());
    for (int row : rows) {
      Csv.writeRow(out, csvCells(row));
    }
  }

  static List<String> csvColumns() {
    return Stream.of(
            ItemsetReport.COLUMNS, ItemsetReport.GAIN_COLUMNS, List.of("verdict", "reason"))
        .flatMap(List::stream)
        .toList();
  }

  List<Object> csvCells(int row) {
    List<Object> cells = new ArrayList<>(ItemsetReport.cells(table, row));
    cells.addAll(
        gains
            .map(known -> ItemsetReport.gainCells(known, row))
            .orElseGet(() -> Collections.nCopies(ItemsetReport.GAIN_COLUMNS.size(), "")));
    cells.add(standing(row).title().toLowerCase(Locale.ROOT));
    cells.add(reasons.getOrDefault(row, ""));
    return cells;
  }
}
