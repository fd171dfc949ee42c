package org.casewright.runtime.demands;

import java.util.List;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;
import org.casewright.runtime.vocabulary.Description;

/**
 * A query as it was put, before anything is assumed of it or inferred.
 *
 * @param problem what the sources should resemble
 * @param demands what they and the answer must meet
 */
public record StatedQuery(Description problem, List<Demand> demands) {
  public static StatedQuery of(Description problem) {
    return new StatedQuery(problem, List.of());
  }

  /** Whether it states nothing and demands nothing. */
  public boolean isEmpty() {
    return problem.values().isEmpty() && demands.isEmpty();
  }

  public StatedQuery demanding(List<Demand> more) {
    return new StatedQuery(
        problem, Stream.concat(demands.stream(), more.stream()).distinct().toList());
  }

  /**
   * The problem, for whatever cannot meet demands.
   *
   * @throws InputException if the query of this name has any
   */
  public Description problemAlone(String name) {
    if (!demands.isEmpty()) {
      throw new InputException(
          "unusable-demand",
          Place.NOWHERE,
          "The query " + name + " has demands, which only solve and diagnose can meet.",
          "Take out its column " + DemandReader.COLUMN + ".");
    }
    return problem;
  }
}
