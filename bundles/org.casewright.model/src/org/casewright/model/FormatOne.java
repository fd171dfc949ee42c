package org.casewright.model;

import java.nio.file.Path;
import java.util.Map;
import org.casewright.domain.open.Opener;
import org.casewright.model.run.Run;
import org.casewright.model.run.Source;
import org.casewright.owl.read.OntologyOptions.Key;

/**
 * The migration of a run from format 1. Its elements read as those of format 2, with all its rows
 * packed, so only its properties' names and its reading options are missing.
 */
final class FormatOne {
  static final String NAMESPACE = "urn:casewright:run";

  private FormatOne() {}

  /** Leaves a run of a later format alone. */
  static void migrate(Run run) {
    if (run.getFormatVersion() != 1) {
      return;
    }
    run.setFormatVersion(RunFile.FORMAT_VERSION);
    ToModel.nameProperties(run, FromModel.catalogue(run));
    Source source = run.getSource();
    if (source.getOntology() != null || Opener.isOntology(Path.of(source.getPath()))) {
      // Release 0.1.0 went on without unusable axioms and missing imports.
      Map<String, String> options = FromModel.reading(source);
      options.putIfAbsent(Key.AXIOMS.word, "usable");
      options.compute(
          Key.IMPORTS.word, (key, given) -> "network".equals(given) ? given : "optional");
      ToModel.setReading(source, options);
    }
  }
}
