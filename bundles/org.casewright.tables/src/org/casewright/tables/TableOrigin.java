package org.casewright.tables;

import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.text.ColumnNotation;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.tables.cells.Conventions;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOptions;

/** The table that the cases came from. It is read again only if their queries need this. */
final class TableOrigin implements Conventions.Precedent {
  private final List<TableSource> sources;
  private final CaseBase cases;
  private final Progress progress;
  private final Map<String, ColumnNotation> notations = new ConcurrentHashMap<>();
  private boolean isRead;
  private List<ColumnSummary> columns = List.of();
  private Optional<Conventions> conventions = Optional.empty();

  TableOrigin(List<TableSource> sources, CaseBase cases, Progress progress) {
    this.sources = sources;
    this.cases = cases;
    this.progress = progress;
  }

  @Override
  public Optional<Conventions> conventions() {
    read();
    return conventions;
  }

  /** All queries to one origin are read with the same options. */
  @Override
  public ColumnNotation notation(Attribute attribute, ReadingOptions options) {
    return notations.computeIfAbsent(
        attribute.name(), name -> Conventions.Precedent.super.notation(attribute, options));
  }

  @Override
  public String unit(Attribute attribute) {
    return cases.column(attribute.name()) instanceof NumberColumn numbers ? numbers.unit() : "";
  }

  Optional<ColumnRole> role(String name) {
    read();
    String key = CellWords.nameKey(name);
    return columns.stream()
        .filter(column -> CellWords.nameKey(column.name()).equals(key))
        .map(ColumnSummary::role)
        .findFirst();
  }

  /** The names of its columns, but for those with these roles. */
  List<String> names(Set<ColumnRole> without) {
    read();
    return columns.stream()
        .filter(column -> !without.contains(column.role()))
        .map(ColumnSummary::name)
        .toList();
  }

  private synchronized void read() {
    if (isRead || sources.isEmpty() || !Files.isRegularFile(sources.get(0).file())) {
      return;
    }
    isRead = true;
    try {
      ReadingContext reading = Tables.reading(sources.get(0), cases.vocabulary(), progress);
      CaseReader reader =
          new CaseReader(sources.get(0), cases.vocabulary(), Formats.read(reading), reading);
      columns = reader.read().columns();
      conventions = Optional.of(reader.typed().conventions());
    } catch (InputException e) {
      // It has changed since. The queries then have to speak for themselves.
      columns = List.of();
    }
  }
}
