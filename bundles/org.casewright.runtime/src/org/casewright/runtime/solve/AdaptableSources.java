package org.casewright.runtime.solve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.solve.GuidedRetrieval.Route;

/**
 * Chooses among one target's candidates by their routes. It adapts none that could not be chosen
 * even if the rules did their best. For one thread.
 */
final class AdaptableSources {
  private static final Comparator<Route> BEST_FIRST =
      Comparator.comparingDouble(Route::score)
          .thenComparingDouble(route -> route.source().similarity())
          .reversed();

  private final GuidedRetrieval guide;
  private final List<Source> candidates;
  private final RuleSet.MatchedTarget target;
  private final int chained;
  private final Predicate<Source> isAllowed;
  private Optional<Route> lastChained = Optional.empty();

  /** A candidate's route of one firing, and its best route. */
  private record RouteChoice(Route direct, Route best) {}

  /**
   * @param chained only so many, the best after one firing, may take a chain
   * @param isAllowed whether a route's result may count. It holds for a candidate's one firing, or
   *     else for its chain
   */
  AdaptableSources(
      GuidedRetrieval guide,
      List<Source> candidates,
      RuleSet.MatchedTarget target,
      int chained,
      Predicate<Source> isAllowed) {
    this.isAllowed = isAllowed;
    this.guide = guide;
    this.candidates = candidates;
    this.target = target;
    this.chained = chained;
  }

  /** So many of the best, adapted, and all that tie with the last. */
  List<Source> best(int count) {
    List<RouteChoice> choices = new ArrayList<>();
    List<Route> leaders = new ArrayList<>();
    for (Source source : candidates) {
      Optional<Route> last =
          leaders.size() < count ? Optional.empty() : Optional.of(leaders.get(count - 1));
      if (isBehind(new Route(source, 1), last)) {
        continue;
      }
      double bound = guide.bestPossible(source, target.problem());
      if (isBehind(new Route(source, bound), last)) {
        continue;
      }
      Route direct = guide.direct(source, target);
      boolean mustChain = !isAllowed.test(direct.source());
      // Asking who may chain adapts all candidates, so it waits while chains are still few.
      boolean tries = direct.score() < bound && (choices.size() < chained || mayChain(direct));
      Route route = mustChain || tries ? guide.route(source, target) : direct;
      Route best =
          mustChain
                  || route.score() > direct.score()
                      && !isBehind(route, last)
                      && mayChain(direct)
                      && isAllowed.test(route.source())
              ? route
              : direct;
      choices.add(new RouteChoice(direct, best));
      if (!isBehind(best, last)) {
        leaders.add(best);
        leaders.sort(BEST_FIRST);
        leaders.subList(Math.min(count, leaders.size()), leaders.size()).clear();
      }
    }
    Optional<Route> last = leaders.stream().limit(count).reduce((better, worse) -> worse);
    return choices.stream()
        .filter(choice -> !isBehind(choice.best(), last))
        .sorted(
            Comparator.comparing(RouteChoice::best, BEST_FIRST)
                .thenComparing(RouteChoice::direct, BEST_FIRST))
        .map(choice -> choice.best().source())
        .toList();
  }

  private boolean mayChain(Route direct) {
    if (lastChained.isEmpty() && candidates.size() > chained) {
      lastChained =
          candidates.stream()
              .map(source -> guide.direct(source, target))
              .sorted(BEST_FIRST)
              .skip(chained - 1L)
              .findFirst();
    }
    return !isBehind(direct, lastChained);
  }

  private static boolean isBehind(Route route, Optional<Route> other) {
    return other.isPresent() && BEST_FIRST.compare(route, other.get()) > 0;
  }
}
