package org.casewright.engine.evaluate;

import java.util.List;
import java.util.function.Function;
import org.casewright.reports.Plot;
import org.casewright.reports.ResultTable;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.diagnosis.prepared.RecordCodec;

/** An {@link Assessment} as the records that {@link RecordCodec} writes: every cell has a type. */
public record StoredAssessment(
    String result,
    List<String> summary,
    List<StoredTable> tables,
    List<Plot> plots,
    String html,
    List<Diagnostic> diagnostics) {
  /** A {@link ResultTable}. */
  public record StoredTable(String title, List<String> columns, List<List<StoredCell>> rows) {}

  /** A cell of a table. */
  public sealed interface StoredCell {
    Object content();

    /** Anything but a number. */
    record TextCell(String content) implements StoredCell {}

    /** A whole number. */
    record CountCell(long count) implements StoredCell {
      @Override
      public Object content() {
        return count;
      }
    }

    /** Any other number. */
    record FigureCell(double figure) implements StoredCell {
      @Override
      public Object content() {
        return figure;
      }
    }
  }

  static StoredAssessment of(Assessment found) {
    return new StoredAssessment(
        found.result(),
        found.summary(),
        found.tables().stream()
            .map(
                one ->
                    new StoredTable(
                        one.title(), one.columns(), mapped(one.rows(), StoredAssessment::cell)))
            .toList(),
        found.plots(),
        found.html(),
        found.diagnostics());
  }

  Assessment assessment() {
    return new Assessment(
        result,
        summary,
        tables.stream()
            .map(
                one ->
                    new ResultTable(
                        one.title(), one.columns(), mapped(one.rows(), StoredCell::content)))
            .toList(),
        plots,
        html,
        diagnostics);
  }

  private static StoredCell cell(Object content) {
    if (content instanceof Double figure) {
      return new StoredCell.FigureCell(figure);
    }
    return content instanceof Number count
        ? new StoredCell.CountCell(count.longValue())
        : new StoredCell.TextCell(content.toString());
  }

  private static <A, B> List<List<B>> mapped(List<List<A>> rows, Function<A, B> cell) {
    return rows.stream().map(row -> row.stream().map(cell).toList()).toList();
  }
}
