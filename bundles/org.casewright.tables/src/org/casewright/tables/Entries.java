package org.casewright.tables;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.tables.grid.GridBuilder;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.options.ReadingOptions;

/** Reads what somebody types for one attribute, as a cell of a query file is read. */
public final class Entries {
  /** Stands between the members of a set. */
  public static final String LIST_SEPARATOR = ";";

  private Entries() {}

  /**
   * The value, unless the text means "unknown". Throws an {@link InputException} if it does not
   * fit.
   */
  public static Optional<Value> read(String text, Attribute attribute, CaseBase cases) {
    ReadingContext reading =
        ReadingContext.of(
            Path.of(""),
            ReadingOptions.parse(Map.of(ReadingOption.LIST_SEPARATOR.key(), LIST_SEPARATOR)),
            List.of(),
            Progress.NONE);
    GridBuilder grid = new GridBuilder(reading);
    grid.set(grid.addColumn(attribute.name(), ""), text);
    grid.endRow(1);
    return new QueryReader(
            new QueriedCases(cases, List.of(), UnaryOperator.identity(), reading.progress()),
            reading)
        .read(grid.build())
        .cases()
        .column(attribute.name())
        .value(0);
  }
}
