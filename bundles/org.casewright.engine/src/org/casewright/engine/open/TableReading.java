package org.casewright.engine.open;

import java.nio.file.Path;
import java.util.List;
import org.casewright.core.Diagnostic;
import org.casewright.core.InputException;
import org.casewright.core.Place;
import org.casewright.core.Progress;
import org.casewright.core.cases.CaseBase;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.engine.CaseSource;

/** Reads a source's table. */
final class TableReading {
  /** A table's cases, the files read, and what was noticed. */
  record Read(CaseBase cases, List<Path> inputs, List<Diagnostic> diagnostics) {}

  private TableReading() {}

  static Read read(CaseSource source, Vocabulary declared, Progress progress) {
    throw new InputException(
        "unreadable-file", Place.of(source.file()), "No reader is available for this file.", "");
  }
}
