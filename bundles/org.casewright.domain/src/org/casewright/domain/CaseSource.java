package org.casewright.domain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file of cases, and what the user has said about reading it.
 *
 * @param solution the solution columns; none leaves it to the file
 * @param info columns that are shown, never compared
 * @param reading settles what a table leaves ambiguous, by option name, such as {@code separator}
 */
public record CaseSource(
    Path file,
    List<String> solution,
    List<String> ignore,
    List<String> info,
    Optional<Path> ontology,
    Map<String, String> reading) {

  public static CaseSource of(Path file, String... solution) {
    return new CaseSource(
        file, List.of(solution), List.of(), List.of(), Optional.empty(), Map.of());
  }
}
