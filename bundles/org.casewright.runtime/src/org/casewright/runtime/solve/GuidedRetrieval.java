package org.casewright.runtime.solve;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.runtime.firing.Adaptation;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Description;

/**
 * Adaptation-guided retrieval: finds the way from a source to the target on which the rules make
 * good the most of their differences, through intermediate problems if one firing is not enough.
 */
public final class GuidedRetrieval {
  /** The longest chain. */
  public static final int MOST_HOPS = 3;

  private final RuleSet rules;
  private final Similarity similarity;
  private final Matcher matcher;
  private final List<IntermediateProblems> byRule;
  private final BitSet fixedShifts = new BitSet();
  private final Map<String, Double> mostTrust = new HashMap<>();

  /** An adapted source, and its similarity once what the rules handle counts as alike. */
  record Route(Source source, double score) {}

  /**
   * A way that has not reached the target yet.
   *
   * @param trust by attribute moved so far, the trust in the rules that moved it
   * @param owed attributes on which a rule was shown another value than the target's
   * @param spent the rules that may not fire any more, such as a fixed amount that was added
   */
  private record Way(
      List<ChainStep> hops,
      Description problem,
      Description solution,
      Map<String, Double> trust,
      Set<String> owed,
      BitSet spent) {
    static Way from(Source source, BitSet spent) {
      return new Way(List.of(), source.problem(), source.stored(), Map.of(), Set.of(), spent);
    }
  }

  GuidedRetrieval(RuleSet rules, Similarity similarity) {
    this.rules = rules;
    this.similarity = similarity;
    this.matcher = new Matcher(rules.vocabulary());
    this.byRule = IntermediateProblems.of(rules);
    for (int index = 0; index < byRule.size(); index++) {
      IntermediateProblems ofRule = byRule.get(index);
      fixedShifts.set(index, ofRule.isFixedShift());
      ofRule
          .attributes()
          .forEach(attribute -> mostTrust.merge(attribute, ofRule.trust(), Math::max));
    }
  }

  /** No route from the source scores higher. */
  double bestPossible(Source source, Description target) {
    return similarity.between(source.problem(), source.general(), target, mostTrust);
  }

  /** Whether a rule leads from the source to a third problem. If none does, there is no chain. */
  boolean canLeave(RuleSet.MatchedSource source, Description target) {
    return IntStream.range(0, byRule.size())
        .filter(source::meets)
        .mapToObj(index -> byRule.get(index).waypoint(matcher, source.problem(), target))
        .flatMap(Optional::stream)
        .anyMatch(waypoint -> !waypoint.equals(target));
  }

  /** The route of one firing. */
  Route direct(Source source, RuleSet.MatchedTarget target) {
    return scored(source, hop(Way.from(source, new BitSet()), target));
  }

  /** Of routes that score alike, the shortest, and then the first by the names of its rules. */
  Route route(Source source, RuleSet.MatchedTarget target) {
    Way direct = hop(Way.from(source, new BitSet()), target);
    Route best = scored(source, direct);
    double bound = bestPossible(source, target.problem());
    // A rule that loses a clash in one firing must not get its way by a detour.
    BitSet overruled = rules.positionsOf(lastOf(direct), lastOf(direct).firedBits());
    overruled.andNot(applied(lastOf(direct)));
    List<Way> ways = List.of(Way.from(source, overruled));
    for (int length = 2; length <= MOST_HOPS && best.score() < bound; length++) {
      ways = ways.stream().flatMap(way -> onward(way, target.problem()).stream()).toList();
      for (Way way : ways) {
        Way ended = hop(way, target);
        if (paid(way, ended)) {
          Route route = scored(source, ended);
          best = route.score() > best.score() ? route : best;
        }
      }
    }
    return best;
  }

  private static boolean paid(Way before, Way whole) {
    Adaptation last = lastOf(whole);
    return !last.appliedBits().isEmpty() && last.handled().containsAll(before.owed());
  }

  private Route scored(Source source, Way way) {
    return new Route(
        source.through(way.hops()),
        similarity.between(source.problem(), source.general(), way.problem(), way.trust()));
  }

  private List<Way> onward(Way way, Description target) {
    List<Way> next = new ArrayList<>();
    Set<Description> reached = new HashSet<>(List.of(way.problem(), target));
    RuleSet.MatchedSource from = matched(way);
    for (int index = 0; index < byRule.size(); index++) {
      Optional<Description> waypoint =
          from.meets(index)
              ? byRule.get(index).waypoint(matcher, way.problem(), target)
              : Optional.empty();
      if (waypoint.isPresent() && !reached.contains(waypoint.get())) {
        Way further = hop(way, from, rules.target(waypoint.get()));
        if (applied(lastOf(further)).get(index)) {
          reached.add(waypoint.get());
          next.add(owing(further, target));
        }
      }
    }
    return next;
  }

  private BitSet applied(Adaptation adaptation) {
    return rules.positionsOf(adaptation, adaptation.appliedBits());
  }

  private static Adaptation lastOf(Way way) {
    return way.hops().get(way.hops().size() - 1).adaptation();
  }

  /** Notes what the last hop's rules took for granted that is not so in the target. */
  private Way owing(Way way, Description target) {
    Set<String> owed = new HashSet<>(way.owed());
    owed.removeIf(attribute -> way.problem().get(attribute).equals(target.get(attribute)));
    for (Rule rule : lastOf(way).applied()) {
      for (Condition condition : rule.conditions()) {
        if (condition.subject() == Subject.TARGET && !matcher.holds(condition, target)) {
          owed.add(condition.attribute());
        }
      }
    }
    return new Way(way.hops(), way.problem(), way.solution(), way.trust(), owed, way.spent());
  }

  private RuleSet.MatchedSource matched(Way way) {
    return rules.source(way.problem(), way.solution()).without(way.spent());
  }

  private Way hop(Way way, RuleSet.MatchedTarget to) {
    return hop(way, matched(way), to);
  }

  private Way hop(Way way, RuleSet.MatchedSource from, RuleSet.MatchedTarget to) {
    Adaptation adaptation = rules.adapt(from, to);
    BitSet applied = applied(adaptation);
    Map<String, Double> moved = new HashMap<>();
    applied.stream()
        .mapToObj(byRule::get)
        .forEach(
            ofRule ->
                adaptation
                    .handledBy(ofRule.rule())
                    .forEach(attribute -> moved.merge(attribute, ofRule.trust(), Math::max)));
    moved
        .keySet()
        .removeIf(attribute -> way.problem().get(attribute).equals(to.problem().get(attribute)));
    Map<String, Double> trust = new HashMap<>(way.trust());
    // A value that moves on without a rule is no longer handled.
    trust
        .keySet()
        .removeIf(
            attribute ->
                !moved.containsKey(attribute)
                    && !way.problem().get(attribute).equals(to.problem().get(attribute)));
    moved.forEach(
        (attribute, more) -> trust.merge(attribute, more, (first, second) -> first * second));
    applied.and(fixedShifts);
    applied.or(way.spent());
    List<ChainStep> hops = new ArrayList<>(way.hops());
    hops.add(new ChainStep(way.problem(), to.problem(), adaptation));
    return new Way(hops, to.problem(), adaptation.solution(), trust, way.owed(), applied);
  }
}
