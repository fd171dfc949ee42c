package org.casewright.runtime.solve;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.demands.AdmittedCases;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.similarity.Neighbour;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/**
 * Answers one query from the nearest cases that meet its demands. A demand on the solution is put
 * to each source once it is adapted, and again to the vote. For one thread.
 */
final class DemandSearch {
  private final Solver solver;
  private final Description query;
  private final List<Demand> demands;
  private final Taxonomy taxonomy;
  private final RuleSet.MatchedTarget target;

  /** Those on attributes that the rules may change, which stored values cannot settle. */
  private final List<Demand> onAdapted;

  private final AdmittedCases admitted;
  private Optional<Set<Integer>> nearestRows = Optional.empty();

  DemandSearch(Solver solver, Description query, List<Demand> demands) {
    this.solver = solver;
    this.query = query;
    this.demands = demands;
    this.taxonomy = solver.cases().vocabulary().taxonomy();
    this.target = solver.rules().target(withoutForbidden(query));
    this.onAdapted = demands.stream().filter(this::isAdapted).toList();
    this.admitted = new AdmittedCases(solver.neighbours(), without(demands, onAdapted));
  }

  Answer answer() {
    Answer voted = voted(count -> admitted.nearest(query, count, this::isUsable));
    if (voted.sources().isEmpty()) {
      return Answer.none(query).under(demands, conflict());
    }
    if (broken(voted).isEmpty()) {
      return voted.under(demands, List.of());
    }
    // A mean can hit a forbidden number, and a majority can lose every member of a demanded kind.
    return voted.sources().stream()
        .map(source -> solver.vote().combine(query, voted.covered(), List.of(source)))
        .filter(alone -> broken(alone).isEmpty())
        .findFirst()
        .map(alone -> alone.under(demands, List.of()))
        .orElseGet(() -> Answer.none(query).under(demands, broken(voted)));
  }

  private Answer voted(IntFunction<List<Neighbour>> nearest) {
    return solver.solve(query, target, admitted::contains, nearest, this::isAllowed);
  }

  /** A stated value that breaks a demand still ranks the cases, but no rule may adapt to it. */
  private Description withoutForbidden(Description stated) {
    Description allowed = stated;
    for (Demand demand : demands) {
      if (!demand.isMetBy(stated, taxonomy)) {
        allowed = allowed.without(demand.attribute().name());
      }
    }
    return allowed;
  }

  private boolean isAdapted(Demand demand) {
    return demand.attribute().side() == Side.SOLUTION
        && (demand.attribute().bounds().isPresent()
            || solver.rules().rules().stream()
                .flatMap(rule -> rule.changes().stream())
                .anyMatch(change -> change.attribute().equals(demand.attribute().name())));
  }

  private boolean isUsable(int row) {
    return onAdapted.isEmpty()
        || isAllowed(solver.firedOnce(row, 0, target))
        || mayChain(row) && solver.chained(row, target).filter(this::isAllowed).isPresent();
  }

  /** In a large domain, only the nearest cases that meet the demands on the problem. */
  private boolean mayChain(int row) {
    if (!solver.limitsChains()) {
      return solver.isGuided();
    }
    if (nearestRows.isEmpty()) {
      List<Demand> onProblem =
          demands.stream().filter(one -> one.attribute().side() != Side.SOLUTION).toList();
      nearestRows =
          Optional.of(
              new AdmittedCases(solver.neighbours(), onProblem)
                  .nearest(query, Solver.CANDIDATES, any -> true).stream()
                      .limit(Solver.CANDIDATES)
                      .map(Neighbour::row)
                      .collect(Collectors.toSet()));
    }
    return nearestRows.get().contains(row);
  }

  private boolean isAllowed(Source source) {
    for (Demand demand : onAdapted) {
      Optional<Value> value =
          source
              .value(demand.attribute().name())
              .map(own -> solver.vote().bounded(demand.attribute(), own, query, List.of(source)));
      if (value.isEmpty() || !demand.isMetBy(value.get(), taxonomy)) {
        return false;
      }
    }
    return true;
  }

  private List<Demand> broken(Answer answer) {
    return demands.stream()
        .filter(demand -> demand.attribute().side() == Side.SOLUTION)
        .filter(demand -> !demand.isMetBy(answer.solution(), taxonomy))
        .toList();
  }

  /** Demands that no case meets together, though without any one of them some case would do. */
  private List<Demand> conflict() {
    List<Demand> conflict = demands;
    for (Demand demand : demands) {
      List<Demand> others = without(conflict, List.of(demand));
      if (!others.isEmpty() && !new DemandSearch(solver, query, others).hasSource()) {
        conflict = others;
      }
    }
    return conflict;
  }

  private boolean hasSource() {
    return voted(count -> List.of()).covered()
        || IntStream.range(0, solver.cases().size())
            .anyMatch(row -> admitted.contains(row) && isUsable(row));
  }

  private static List<Demand> without(List<Demand> all, List<Demand> dropped) {
    return all.stream().filter(demand -> !dropped.contains(demand)).toList();
  }
}
