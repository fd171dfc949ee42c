package org.casewright.rules.compose;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.rules.evidence.CaseMatcher;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.rules.logic.RuleOutcome;
import org.casewright.rules.logic.RuleProfile;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.regions.Footprint;
import org.casewright.runtime.regions.Regions;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.vocabulary.Entailment;

/**
 * Finds how a rule follows from others. One rule, or a composite, covers another if it fires
 * wherever that does, gives the same solution, and is nearly as reliable. Safe for any thread.
 */
public final class Covering {
  /** The longest composite that is looked for. */
  public static final int MOST_STEPS = 3;

  private static final double TOLERANCE = 0.05;
  private static final double ROUNDING = 1e-12;

  private final Regions logic;
  private final CaseMatcher matcher;
  private final Composer composer;
  private final FootprintEntailment ontology;
  private final List<Measured> rules;
  private final ChainLinks links;
  private final SolutionPaths paths;
  private final Map<List<Integer>, Optional<Measured>> composites = new ConcurrentHashMap<>();

  /** A rule that can fire, with its evidence on all pairs of cases. */
  public record Measured(RuleProfile profile, Evidence evidence) {
    public static Measured of(RuleProfile profile, CaseMatcher matcher) {
      return new Measured(profile, matcher.evidence(profile.rule()));
    }

    /** Those of the rules that can fire, in their order. */
    public static List<Measured> ofAll(List<Rule> rules, Regions logic, CaseMatcher matcher) {
      return rules.stream()
          .map(rule -> RuleProfile.of(rule, logic))
          .filter(profile -> !profile.footprint().isEmpty())
          .map(profile -> of(profile, matcher))
          .toList();
    }
  }

  public Covering(List<Measured> rules, Regions logic, CaseMatcher matcher, Entailment entailment) {
    this.ontology = new FootprintEntailment(logic, entailment);
    this.rules = rules;
    this.logic = logic;
    this.matcher = matcher;
    this.composer = new Composer(logic);
    List<RuleProfile> profiles = rules.stream().map(Measured::profile).toList();
    this.links = new ChainLinks(profiles, logic);
    this.paths = new SolutionPaths(profiles, logic);
  }

  public static boolean isReliableEnough(double confidence, double covered) {
    return confidence >= covered - TOLERANCE - ROUNDING;
  }

  /**
   * The positions of the steps that cover the rule, as few as possible; none if there are none. Of
   * three steps, the last must by itself be reliable enough, which keeps the search short.
   *
   * @param usable the positions of the rules that may be steps
   */
  public List<Integer> derive(Measured rule, BitSet usable, int mostSteps) {
    DerivationSearch search = new DerivationSearch(rule, usable);
    List<Integer> steps = search.alone();
    if (steps.isEmpty() && mostSteps > 1 && !search.firsts.isEmpty()) {
      search.usable.and(paths.leadingTo(search.goal));
      search.firsts.and(search.usable);
      BitSet lasts = BitSets.and(search.ends.lasts(), search.usable);
      lasts.and(paths.ending(search.goal));
      steps = search.inTwo(lasts);
      steps = steps.isEmpty() && mostSteps > 2 ? search.inThree(lasts) : steps;
    }
    return steps;
  }

  private Optional<Measured> composite(List<Integer> steps) {
    return composites.computeIfAbsent(
        steps,
        key -> {
          Optional<RuleProfile> all = Optional.of(rules.get(key.get(0)).profile());
          for (int step : key.subList(1, key.size())) {
            all = all.flatMap(first -> composer.then(first, rules.get(step).profile()));
          }
          return all.map(profile -> Measured.of(profile, matcher));
        });
  }

  /** The search for one rule. Bit sets propose chains, and composing them has the last word. */
  private final class DerivationSearch {
    private final Measured rule;
    private final BitSet usable;
    private final ChainLinks.Ends ends;
    private final BitSet firsts;
    private final SolutionPaths.SolutionEffect goal;

    DerivationSearch(Measured rule, BitSet usable) {
      this.rule = rule;
      this.usable = BitSets.copy(usable);
      this.ends = links.ends(rule.profile().footprint());
      this.firsts = BitSets.and(ends.firsts(), usable);
      this.goal = paths.partOf(rule.profile());
    }

    List<Integer> alone() {
      return BitSets.and(firsts, ends.lasts()).stream()
          .filter(one -> isReliable(rules.get(one)) && paths.reaches(paths.part(one), goal))
          .limit(1)
          .boxed()
          .toList();
    }

    List<Integer> inTwo(BitSet lasts) {
      for (int first = firsts.nextSetBit(0);
          first >= 0 && !lasts.isEmpty();
          first = firsts.nextSetBit(first + 1)) {
        BitSet seconds = BitSets.and(lasts, ends.after(first));
        ends.keepFinishing(first, seconds);
        List<Integer> steps = complete(first, seconds, List.of());
        if (!steps.isEmpty()) {
          return steps;
        }
      }
      return List.of();
    }

    List<Integer> inThree(BitSet lasts) {
      for (int last = lasts.nextSetBit(0); last >= 0; last = lasts.nextSetBit(last + 1)) {
        BitSet before =
            isReliable(rules.get(last)) ? BitSets.and(usable, ends.before(last)) : new BitSet();
        for (int first = firsts.nextSetBit(0);
            first >= 0 && !before.isEmpty();
            first = firsts.nextSetBit(first + 1)) {
          BitSet middles = BitSets.and(before, ends.after(first));
          ends.keepBridging(first, last, middles);
          List<Integer> steps = complete(first, middles, List.of(last));
          if (!steps.isEmpty()) {
            return steps;
          }
        }
      }
      return List.of();
    }

    /** Tries each second step, but only one of those that would fail alike on the solution. */
    private List<Integer> complete(int first, BitSet seconds, List<Integer> rest) {
      for (int second = seconds.nextSetBit(0);
          second >= 0;
          second = seconds.nextSetBit(second + 1)) {
        if (!paths.addsUp(first, second, rest, goal)) {
          continue;
        }
        List<Integer> steps = new ArrayList<>(List.of(first, second));
        steps.addAll(rest);
        if (!paths.reaches(steps, goal)) {
          seconds.andNot(paths.part(second).holders());
        } else if (composite(steps).filter(this::isCoveredBy).isPresent()
            && !ontology.separates(
                steps.stream().map(step -> rules.get(step).profile().rule()).toList(),
                Progress.NONE)) {
          return steps;
        }
      }
      return List.of();
    }

    private boolean isCoveredBy(Measured other) {
      Footprint where = rule.profile().footprint();
      return isReliable(other)
          && where.implies(other.profile().footprint())
          && RuleOutcome.of(other.profile(), where, logic).equals(goal.outcome());
    }

    private boolean isReliable(Measured other) {
      return isReliableEnough(other.evidence().confidence(), rule.evidence().confidence());
    }
  }
}
