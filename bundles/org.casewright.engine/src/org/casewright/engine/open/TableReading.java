package org.casewright.engine.open;

import java.nio.file.Path;
import java.util.List;
import org.casewright.core.Diagnostic;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.engine.CaseSource;
import org.casewright.tables.Table;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.ReadingOptions;

/** Reads a source's table. */
final class TableReading {
  /** A table's cases, the files read, and what was noticed. */
  record Read(CaseBase cases, List<Path> inputs, List<Diagnostic> diagnostics) {}

  private TableReading() {}

  static Read read(CaseSource source, Vocabulary declared, Progress progress) {
    Table table = Tables.read(of(source), declared, progress);
    return new Read(table.cases(), table.inputs(), table.diagnostics());
  }

  static TableSource of(CaseSource source) {
    return new TableSource(
        source.file(),
        source.solution(),
        source.ignore(),
        source.info(),
        ReadingOptions.parse(source.reading()));
  }
}
