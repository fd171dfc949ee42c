package org.casewright.workbench.pages.parts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Rows;

/** Rows made of a list, one function a column. Immutable. */
public final class ListRows<T> implements Rows {
  private final List<T> items;
  private final List<String> titles;
  private final List<Function<T, Object>> cells;
  private final Function<T, Optional<Icon>> icons;

  public ListRows(List<T> items) {
    this(items, List.of(), List.of(), item -> Optional.empty());
  }

  private ListRows(
      List<T> items,
      List<String> titles,
      List<Function<T, Object>> cells,
      Function<T, Optional<Icon>> icons) {
    this.items = items;
    this.titles = titles;
    this.cells = cells;
    this.icons = icons;
  }

  /** A share that is shown as a percentage, and sorted and exported as a number. */
  public static Number share(double share) {
    return Double.isNaN(share) ? (Number) Double.NaN : new Share(share);
  }

  public ListRows<T> column(String title, Function<T, Object> cell) {
    List<Function<T, Object>> more = new ArrayList<>(cells);
    more.add(cell);
    return new ListRows<>(
        items, Stream.concat(titles.stream(), Stream.of(title)).toList(), more, icons);
  }

  public ListRows<T> icons(Function<T, Optional<Icon>> icon) {
    return new ListRows<>(items, titles, cells, icon);
  }

  /** The items that are selected in a table which shows a listing of this type. */
  public static <T> List<T> selected(DataTable table, Class<T> type) {
    return table.rows() instanceof ListRows<?> shown
        ? Arrays.stream(table.selection()).mapToObj(row -> type.cast(shown.items.get(row))).toList()
        : List.of();
  }

  /** Keeps a row selected whenever there is one, so that the details are never blank. */
  public static void keepSelection(DataTable table) {
    table.onArranged(
        () -> {
          if (table.selection().length == 0 && table.arranged().length > 0) {
            table.table().select(0);
          }
        });
  }

  @Override
  public List<String> columns() {
    return titles;
  }

  @Override
  public int size() {
    return items.size();
  }

  @Override
  public Object cell(int row, int column) {
    return cells.get(column).apply(items.get(row));
  }

  @Override
  public String text(int row, int column) {
    Object cell = cell(row, column);
    if (cell instanceof Long || cell instanceof Integer) {
      return Numbers.grouped(((Number) cell).longValue());
    }
    return cell instanceof Share share
        ? Numbers.percent(share.doubleValue())
        : ResultTable.show(cell);
  }

  @Override
  public Optional<Icon> icon(int row) {
    return icons.apply(items.get(row));
  }

  private static final class Share extends Number {
    private static final long serialVersionUID = 1;

    private final double value;

    Share(double value) {
      this.value = value;
    }

    @Override
    public double doubleValue() {
      return value;
    }

    @Override
    public float floatValue() {
      return (float) value;
    }

    @Override
    public long longValue() {
      return (long) value;
    }

    @Override
    public int intValue() {
      return (int) value;
    }

    @Override
    public String toString() {
      return Numbers.exact(value);
    }
  }
}
