package org.casewright.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Queries;
import org.casewright.runtime.Place;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.StatedQuery;

/** What a call asks of the answers to all its queries. */
final class DemandOptions {
  private final Supplier<List<String>> where;
  private final Supplier<Optional<Integer>> nearest;

  DemandOptions(Arguments syntax, String example) {
    where =
        syntax.repeated(
            "--where",
            "DEMAND",
            "What every answer must meet, as in \"" + example + "\". May be repeated.");
    nearest =
        syntax.count(
            "--nearest", 1, "Lists so many nearest cases, with each attribute's similarity.");
  }

  /** Each query with its own demands and those of the call. */
  List<StatedQuery> demanding(Queries queries, Domain domain) {
    List<Demand> demands = Queries.demandReader(domain).read(where.get(), Place.NOWHERE);
    return queries.stated().stream().map(one -> one.demanding(demands)).toList();
  }

  int listed() {
    return nearest.get().orElse(0);
  }
}
