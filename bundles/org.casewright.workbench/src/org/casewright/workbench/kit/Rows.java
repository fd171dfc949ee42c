package org.casewright.workbench.kit;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.casewright.core.OutputKind;
import org.casewright.reports.Csv;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Progress;

/** What a {@link DataTable} shows. Cells are asked for on demand, and from any thread. */
public interface Rows {
  Rows NONE = of(new ResultTable("", List.of(), List.of()));

  /** The column to sort by, if not the rows' own order, and the words to look for. */
  record Arrangement(OptionalInt column, boolean descending, String search) {}

  List<String> columns();

  int size();

  /** A {@link Number}, or anything whose text is to be shown. */
  Object cell(int row, int column);

  default String text(int row, int column) {
    return ResultTable.show(cell(row, column));
  }

  /** Stands before the first cell. For the UI thread. */
  default Optional<Icon> icon(int row) {
    return Optional.empty();
  }

  /** Whether the cell tells of harm, and so is shown in red. */
  default boolean warns(int row, int column) {
    return false;
  }

  /** The rows to show, in their order. Runs in the background. */
  default int[] arrange(Arrangement wanted, Progress progress) {
    return Arranger.arrange(this, wanted, progress);
  }

  default void writeCsv(int[] rows, Writer out) throws IOException {
    Csv.writeRow(out, columns());
    for (int row : rows) {
      Csv.writeRow(
          out, IntStream.range(0, columns().size()).mapToObj(column -> cell(row, column)).toList());
    }
  }

  /** Saves these rows as CSV, in the background. */
  default void exportTo(Path file, int[] listed) {
    Task.start(
        "Export as CSV",
        progress -> {
          OutputKind kind = Outputs.csvWith(out -> writeCsv(new int[0], out));
          Outputs.save(file, kind, out -> writeCsv(listed, out));
          return file;
        },
        written -> {});
  }

  static Rows of(ResultTable table) {
    return of(
        table.columns(), table.rows().size(), (row, column) -> table.rows().get(row).get(column));
  }

  static Rows of(List<String> columns, int size, BiFunction<Integer, Integer, Object> cells) {
    return new Rows() {
      @Override
      public List<String> columns() {
        return columns;
      }

      @Override
      public int size() {
        return size;
      }

      @Override
      public Object cell(int row, int column) {
        return cells.apply(row, column);
      }
    };
  }
}
