package org.casewright.diagnosis.reasoning;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.vocabulary.Description;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Subquery;

/** One query, with what each part and witness has made of it so far. For one thread at a time. */
final class Inquiry {
  final Description problem;

  /** The row of the case that is asked as a query, or -1. */
  final int ownRow;

  private final Map<Part, Subquery> subqueries = new HashMap<>();
  private final Map<Expertise.Seat, double[]> estimates = new IdentityHashMap<>();

  private Optional<Description> partitioned = Optional.empty();

  Inquiry(Description problem, int ownRow) {
    this.problem = problem;
    this.ownRow = ownRow;
  }

  Subquery in(Part part) {
    return subqueries.computeIfAbsent(part, fresh -> new Subquery(part, problem, ownRow));
  }

  /** What the witness makes of one diagnosis of its part. */
  double estimate(Expertise.Seat seat, int diagnosis) {
    return estimates(seat)[seat.part().localOf(diagnosis)];
  }

  double[] estimates(Expertise.Seat seat) {
    return estimates.computeIfAbsent(seat, fresh -> seat.witness().chances(in(seat.part())));
  }

  /** The query's findings that lie in some partition: all that subcases could share with it. */
  Description within(Expertise expertise) {
    if (partitioned.isEmpty()) {
      partitioned =
          Optional.of(
              expertise.merger.merge(
                  expertise.parts.stream().map(part -> in(part).findings()).toList(), problem));
    }
    return partitioned.get();
  }

  /** Frees what takes memory for every case. */
  void forget() {
    subqueries.values().forEach(Subquery::forget);
  }
}
