package org.casewright.tables;

import java.nio.file.Path;
import java.util.List;
import org.casewright.tables.options.ReadingOptions;

/**
 * A table, and what the user has said about its columns. A column is named in any letter case, by
 * its position from 1, or within a run such as {@code first..last}.
 *
 * @param solution none leaves it to the file
 * @param info columns that are shown, never compared
 */
public record TableSource(
    Path file,
    List<String> solution,
    List<String> ignore,
    List<String> info,
    ReadingOptions options) {
  public static TableSource of(Path file, String... solution) {
    return new TableSource(file, List.of(solution), List.of(), List.of(), ReadingOptions.NONE);
  }

  public TableSource with(ReadingOptions others) {
    return new TableSource(file, solution, ignore, info, others);
  }
}
