package org.casewright.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.casewright.core.FilePaths;
import org.casewright.domain.CaseSource;
import org.casewright.domain.open.Opener;
import org.casewright.model.run.Feature;
import org.casewright.model.run.FeatureKind;
import org.casewright.model.run.Run;
import org.casewright.model.run.Source;
import org.casewright.owl.read.OntologyOptions.Key;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.Tables;
import org.casewright.tables.options.CommaList;
import org.casewright.tables.options.ReadingOption;

/**
 * The migration of a run from format 1. Its elements read as those of format 2, with all its rows
 * packed, so only its properties' names and its reading options are missing.
 */
final class FormatOne {
  static final String NAMESPACE = "urn:casewright:run";

  private static final Set<FeatureKind> INFERRED_KINDS =
      Set.of(FeatureKind.SYMBOL, FeatureKind.NUMBER, FeatureKind.DATE);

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

  /**
   * States the type of each column that release 0.1.0 inferred otherwise, such as a postcode or a
   * timestamp. The run's rows and verdicts would else no longer fit its table.
   */
  static void keepColumnTypes(Run run, Path runFile) {
    Source source = run.getSource();
    try {
      Path table = FilePaths.resolve(source.getPath(), runFile);
      if (!Tables.isTable(table) || Opener.isOntology(table)) {
        return;
      }
      Map<String, String> options = FromModel.reading(source);
      Vocabulary today = columns(source, table, options);
      List<String> types = new ArrayList<>();
      for (Feature feature : run.getFeatures()) {
        if (INFERRED_KINDS.contains(feature.getKind())
            && today.attributes().stream()
                .noneMatch(
                    one ->
                        one.name().equals(feature.getName())
                            && one.kind().name().equals(feature.getKind().name()))) {
          types.add(CommaList.item(feature.getName() + "=" + feature.getKind().getLiteral()));
        }
      }
      if (!types.isEmpty()) {
        options.merge(
            ReadingOption.TYPES.key(),
            String.join(",", types),
            (given, kept) -> given + "," + kept);
        // Refuses types that the table has outgrown since.
        columns(source, table, options);
        ToModel.setReading(source, options);
      }
    } catch (InputException unreadable) {
      // A run opens without its table, and whatever needs the cases reports the cause.
    }
  }

  private static Vocabulary columns(Source source, Path table, Map<String, String> options) {
    Map<String, String> reading = new TreeMap<>(options);
    reading.keySet().removeAll(List.of(Key.AXIOMS.word, Key.IMPORTS.word));
    return Opener.open(
            new CaseSource(
                table,
                source.getSolution(),
                source.getIgnore(),
                source.getInfo(),
                Optional.empty(),
                reading),
            Progress.NONE)
        .cases()
        .vocabulary();
  }
}
