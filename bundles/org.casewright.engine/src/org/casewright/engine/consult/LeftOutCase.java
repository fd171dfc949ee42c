package org.casewright.engine.consult;

import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.core.pairs.EqualCases;
import org.casewright.domain.Domain;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.Case;

/**
 * A case that is asked as a query.
 *
 * @param others the domain without it, and without the cases that have the same problem
 * @param leftOut how many cases that takes away, itself included
 */
public record LeftOutCase(Case stored, Domain others, int leftOut) {
  /** Empty if the domain has no case of this name. */
  public static Optional<LeftOutCase> of(Domain domain, String name) {
    int row = domain.stated().ids().indexOf(name);
    if (row < 0) {
      return Optional.empty();
    }
    int[] problems = EqualCases.inProblem(domain.cases()).groupOf();
    int[] others =
        IntStream.range(0, problems.length)
            .filter(other -> problems[other] != problems[row])
            .toArray();
    return Optional.of(
        new LeftOutCase(
            domain.stated().get(row), domain.select(others), problems.length - others.length));
  }

  /** As in {@code The case c7 is left out, with 2 more of the same problem.} */
  public String sentence() {
    return "The case "
        + stored.id()
        + " is left out"
        + (leftOut > 1
            ? ", with " + Numbers.grouped(leftOut - 1) + " more of the same problem."
            : ".");
  }
}
