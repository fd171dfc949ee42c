package org.casewright.tables;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.documents.Trees;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOptions;
import org.casewright.tables.text.TextFiles;

/** Hierarchies of concepts in YAML or JSON, as CBRkit has them. */
public final class Taxonomies {
  private Taxonomies() {}

  /** Whether a file that is given as an ontology is one of these. */
  public static boolean isTaxonomy(Path file) {
    return List.of("yaml", "yml", "json").contains(ReadingContext.extension(file));
  }

  public static Taxonomy read(Path file) {
    ReadingContext reading = ReadingContext.of(file, ReadingOptions.NONE, List.of(), Progress.NONE);
    try (Reader text = TextFiles.open(file, Optional.empty())) {
      return Trees.read(text, reading.extension().equals("json"), reading);
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    } catch (OutOfMemoryError e) {
      throw Limits.outOfMemory(file);
    }
  }
}
