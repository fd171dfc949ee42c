package org.casewright.dsl;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.dsl.translate.Openings;
import org.casewright.dsl.translate.Translation;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The domain of a {@code .cw} file as editors have it, saved or not. An edit to a rule neither
 * reads a table nor asks the reasoner again. Safe for any thread.
 */
@NonNullByDefault
public final class EditedDomain {
  private final Path file;
  private final Openings openings = new Openings();
  private Map<Path, String> lastTexts = Map.of();
  private Optional<Domain> last = Optional.empty();

  public EditedDomain(Path file) {
    this.file = file;
  }

  /**
   * The very same domain as before, if no text, table or ontology has changed.
   *
   * @param texts gives the text of the file, and of each that it imports
   * @throws InputException with every error
   */
  public synchronized Domain open(Function<Path, String> texts, Progress progress) {
    if (last.isPresent()
        && lastTexts.entrySet().stream()
            .allMatch(
                known ->
                    (known.getKey().equals(file) || Files.exists(known.getKey()))
                        && known.getValue().equals(texts.apply(known.getKey())))
        && openings.isCurrent()) {
      return last.get();
    }
    last = Optional.empty();
    Map<Path, String> read = new HashMap<>();
    FileSet set =
        Domains.read(
            List.of(file), one -> Parsed.of(one, read.computeIfAbsent(one, texts)), progress);
    Domain domain =
        Domains.tolerant(
            new Translation(set, DeclaredSources.of(set), openings, progress)
                .analyse()
                .requireDomain());
    lastTexts = read;
    last = Optional.of(domain);
    return domain;
  }
}
