package org.casewright.tables;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.documents.Documents;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOptions;

/** Reads parsed JSON objects, each as a query file that holds it alone. Safe for any thread. */
public final class ObjectQueries {
  private static final Path NO_FILE = Path.of("");

  private final ReadingOptions options;
  private final QueriedCases queried;

  /**
   * One object.
   *
   * @param table has one row
   * @param name its own, if it has a key such as {@code id}
   * @param unread the keys whose values count for nothing
   */
  public record ObjectQuery(Table table, Optional<String> name, List<String> unread) {}

  /** The parameters are those of {@link Tables#readQueries}. */
  public ObjectQueries(
      ReadingOptions options,
      CaseBase cases,
      List<TableSource> origins,
      UnaryOperator<String> speller) {
    this.options = options;
    this.queried = new QueriedCases(cases, origins, speller, Progress.NONE);
  }

  /** Looks up now how the cases are written, so that a later edit of their file changes nothing. */
  public void prepare() {
    queried.origin.conventions();
  }

  /** How a number, date or time is read that stands alone. */
  public ColumnNotation notation(Attribute attribute) {
    return queried.origin.notation(attribute, options);
  }

  /**
   * @param object of maps, lists, texts, numbers, truth values and nulls
   */
  public ObjectQuery read(Map<?, ?> object) {
    ReadingContext reading = ReadingContext.of(NO_FILE, options, List.of(), Progress.NONE);
    Grid grid = Documents.readObject(object, reading);
    Table table = new QueryReader(queried, reading).read(grid);
    List<ColumnSummary> columns = table.columns();
    Optional<ColumnSummary> naming =
        columns.stream().filter(column -> column.role() == ColumnRole.IDENTIFIER).findFirst();
    return new ObjectQuery(
        table,
        naming
            .filter(column -> !grid.columns().get(columns.indexOf(column)).text(0).isBlank())
            .map(column -> table.cases().id(0)),
        columns.stream()
            .filter(
                column ->
                    column.role() == ColumnRole.IGNORED && !queried.keys.holdsDemands(column.name())
                        || column.role() == ColumnRole.IDENTIFIER
                            && !naming.equals(Optional.of(column)))
            .map(ColumnSummary::name)
            .toList());
  }
}
