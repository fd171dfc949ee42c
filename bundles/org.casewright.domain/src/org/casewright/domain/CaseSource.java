package org.casewright.domain;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.casewright.tables.options.IdentifierList;
import org.casewright.tables.options.ReadingOption;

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

  /** The columns that are said to be identifiers; empty if their looks are to tell. */
  public Optional<List<String>> identifiers() {
    return Optional.ofNullable(reading.get(ReadingOption.IDENTIFIERS.key()))
        .map(IdentifierList::parse);
  }

  public CaseSource withIdentifiers(Optional<List<String>> columns) {
    Map<String, String> options = new TreeMap<>(reading);
    options.remove(ReadingOption.IDENTIFIERS.key());
    columns.ifPresent(
        listed -> options.put(ReadingOption.IDENTIFIERS.key(), IdentifierList.spell(listed)));
    return new CaseSource(file, solution, ignore, info, ontology, options);
  }
}
