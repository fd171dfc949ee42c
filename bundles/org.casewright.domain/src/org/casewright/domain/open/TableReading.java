package org.casewright.domain.open;

import java.util.Map;
import org.casewright.domain.CaseSource;
import org.casewright.owl.read.OntologyOptions;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Table;
import org.casewright.tables.TableSource;
import org.casewright.tables.Tables;
import org.casewright.tables.options.OptionStyle;
import org.casewright.tables.options.ReadingOptions;

/** Reads a source's table. */
public final class TableReading {

  private TableReading() {}

  static Table read(CaseSource source, OptionStyle style, Vocabulary declared, Progress progress) {
    return Tables.read(of(source, style), declared, progress);
  }

  public static TableSource of(CaseSource source, OptionStyle style) {
    Map<String, String> reading = OntologyOptions.others(source.reading());
    return new TableSource(
        source.file(),
        source.solution(),
        source.ignore(),
        source.info(),
        ReadingOptions.parse(reading, style));
  }
}
