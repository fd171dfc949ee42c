package org.casewright.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.engine.CaseSource;
import org.casewright.engine.Domain;

/** The {@code CASES} argument, and the options that say how to read it. */
final class CaseOptions {
  private final Supplier<Path> file;
  private final Supplier<List<String>> solution;
  private final Supplier<List<String>> ignore;
  private final Supplier<List<String>> info;
  private final Supplier<Optional<Path>> ontology;

  CaseOptions(Syntax syntax) {
    file = syntax.file("CASES", "A .cw file, a table or an OWL file.");
    solution = syntax.names("--solution", "The columns that hold the solution.");
    ignore = syntax.names("--ignore", "Columns to leave out.");
    info = syntax.names("--info", "Columns that are shown, but never compared.");
    ontology = syntax.path("--ontology", "FILE", "An ontology of the table's values.");
  }

  CaseSource source() {
    return new CaseSource(
        file.get(), solution.get(), ignore.get(), info.get(), ontology.get(), Map.of());
  }

  /** Opens the cases, and tells the user what was noticed on the way. */
  Domain open(Console console) {
    throw new UsageException("No reader is available for " + file.get() + ".");
  }
}
