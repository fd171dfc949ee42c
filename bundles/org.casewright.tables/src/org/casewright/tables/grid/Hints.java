package org.casewright.tables.grid;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Taxonomy;

/**
 * What a file says beyond its cells.
 *
 * @param solution the columns that it marks as the solution
 * @param identifier the column that it marks as the cases' names
 * @param companions other files that were read with it
 * @param dialect how it is written, if it is delimited text
 * @param named false if the columns have no names but their positions
 * @param rowNumbers which of the file's rows each row is, from 1; empty if that is its position
 */
public record Hints(
    List<String> solution,
    Optional<String> identifier,
    Taxonomy taxonomy,
    List<Path> companions,
    Optional<Dialect> dialect,
    boolean named,
    int[] rowNumbers) {
  public static final Hints NONE =
      new Hints(
          List.of(),
          Optional.empty(),
          Taxonomy.EMPTY,
          List.of(),
          Optional.empty(),
          true,
          new int[0]);

  public Hints withSolution(List<String> columns) {
    return new Hints(columns, identifier, taxonomy, companions, dialect, named, rowNumbers);
  }

  public Hints withIdentifier(String column) {
    return new Hints(
        solution, Optional.of(column), taxonomy, companions, dialect, named, rowNumbers);
  }

  public Hints with(Taxonomy other) {
    return new Hints(solution, identifier, other, companions, dialect, named, rowNumbers);
  }

  public Hints withCompanions(List<Path> files) {
    return new Hints(solution, identifier, taxonomy, files, dialect, named, rowNumbers);
  }

  public Hints with(Dialect other) {
    return new Hints(
        solution, identifier, taxonomy, companions, Optional.of(other), named, rowNumbers);
  }

  public Hints unnamed() {
    return new Hints(solution, identifier, taxonomy, companions, dialect, false, rowNumbers);
  }

  public Hints withRowNumbers(int[] numbers) {
    return new Hints(solution, identifier, taxonomy, companions, dialect, named, numbers);
  }
}
