package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.Conjunction;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Literal;
import org.casewright.runtime.Progress;

/** Adds to a regression, a few at a time, the terms for which there is most evidence. */
final class TermSearch {
  private static final int MOST_CONDITIONS = 3;
  private static final int MOST_EXCEPTIONS = 5;
  private static final int TERMS_A_ROUND = 4;
  private static final int REFIT_STEPS = 8;
  private static final int LEAST_TARGETS = 5;

  /** A longer table is only stated once, without conditions. */
  private static final int WIDEST_CONDITIONAL = 14;

  /** The share of the demanded evidence that a term without conditions needs: few are tried. */
  private static final double PLAIN_DEMAND = 0.1;

  /** An effect is stated for all targets before exceptions are, unless these are far stronger. */
  private static final double PLAIN_BONUS = 2;

  /** A ratio goes before a curve, since it reads better and holds beyond the known values. */
  private static final double SLOPE_BONUS = 5;

  /** A term is dropped when others leave it less than this share of the evidence that it needed. */
  private static final double KEPT_DEMAND = 0.5;

  /** How much more evidence each condition after the first calls for. */
  private static final double DEPTH_DEMAND = 0.3;

  /** A feature, with the order in which to gather its bins into conjunctions. */
  record Axis(Feature feature, int[] order) {}

  /** A term, and by how much its evidence exceeds the demand, for each rule that it takes. */
  private record TermCandidate(Term term, double surplus) {}

  /** Sums over some targets of each column's gradient and curvature. */
  private static final class Sums {
    private final float[] gradient;
    private final float[] curvature;
    private int targets;

    Sums(int width) {
      gradient = new float[width];
      curvature = new float[width];
    }

    Sums add(Sums other) {
      add(gradient, other.gradient);
      add(curvature, other.curvature);
      targets += other.targets;
      return this;
    }

    private static void add(float[] sums, float[] more) {
      for (int column = 0; column < sums.length; column++) {
        sums[column] += more[column];
      }
    }
  }

  private final Effects effects;
  private final List<Axis> axes;
  private final Regression regression;
  private final Set<Map.Entry<Set<Literal>, Integer>> taken = new HashSet<>();
  private final Random random = new Random(1);
  private int rulesLeft;
  private double demand;
  private TermCandidate[] best = {};

  TermSearch(Effects effects, List<Axis> axes, Regression regression, int mostRules) {
    this.effects = effects;
    this.axes = axes;
    this.regression = regression;
    this.rulesLeft = mostRules;
  }

  /** Goes on until no term has so much evidence, or no more rules are allowed. */
  void extend(double leastEvidence, Progress progress) {
    demand = leastEvidence;
    boolean grew = taken.isEmpty() && addSlopes();
    while (rulesLeft > 0 && addRound()) {
      progress.checkCancelled();
      regression.refit(REFIT_STEPS);
      grew = true;
    }
    if (grew) {
      settle();
    }
  }

  private void settle() {
    regression.refit(2 * REFIT_STEPS);
    regression.refit(2 * REFIT_STEPS);
    for (Term dropped :
        regression.prune(term -> KEPT_DEMAND * demand(term.conjunction().size(), term.effect()))) {
      rulesLeft += effects.get(dropped.effect()).cost();
    }
    regression.refit(2 * REFIT_STEPS);
    while (effects.forms() == RuleForms.CONTINUOUS && regression.dropCancelling()) {
      regression.refit(2 * REFIT_STEPS);
    }
  }

  /** Related attributes can hide each other's effect, so all slopes are first tried together. */
  private boolean addSlopes() {
    int[] slopes =
        IntStream.range(0, effects.size())
            .filter(effect -> effects.get(effect) instanceof Effect.Slope)
            .toArray();
    if (slopes.length == 0 || 2 * slopes.length > rulesLeft) {
      return false;
    }
    for (int slope : slopes) {
      regression.add(new Term(Conjunction.EVERYWHERE, slope), Double.NEGATIVE_INFINITY);
    }
    rulesLeft -= slopes.length;
    settle();
    regression
        .terms()
        .forEach(term -> taken.add(Map.entry(term.conjunction().key(), term.effect())));
    return true;
  }

  private boolean addRound() {
    best = new TermCandidate[effects.size()];
    Arrays.setAll(best, effect -> new TermCandidate(new Term(Conjunction.EVERYWHERE, effect), 0));
    scan(Conjunction.EVERYWHERE);
    List<Conjunction> parents = new ArrayList<>();
    ranked().stream().limit(1).forEach(offer -> parents.add(offer.term().conjunction()));
    List<Term> terms = regression.terms();
    if (!terms.isEmpty()) {
      parents.add(terms.get(random.nextInt(terms.size())).conjunction());
    }
    parents.stream()
        .filter(parent -> parent.size() > 0 && parent.size() < MOST_CONDITIONS)
        .forEach(this::scan);
    int added = 0;
    List<TermCandidate> offers = ranked();
    for (TermCandidate offer : offers.subList(0, Math.min(offers.size(), 2 * TERMS_A_ROUND))) {
      Term term = offer.term();
      int cost = effects.get(term.effect()).cost();
      // A far weaker term may be a mere echo of the best one, which the next round will show.
      double needed =
          demand(term.conjunction().size(), term.effect())
              + offers.get(0).surplus() * cost / (1.5 * SLOPE_BONUS);
      if (added < TERMS_A_ROUND
          && cost <= rulesLeft
          && isNew(term.conjunction(), term.effect())
          && regression.add(term, needed)) {
        taken.add(Map.entry(term.conjunction().key(), term.effect()));
        rulesLeft -= cost;
        added++;
      }
    }
    return added > 0;
  }

  private List<TermCandidate> ranked() {
    return Arrays.stream(best)
        .filter(offer -> offer.surplus() > 0)
        .sorted(Comparator.comparingDouble(TermCandidate::surplus).reversed())
        .toList();
  }

  private double demand(int conditions, int effect) {
    if (conditions > 0 && effects.get(effect).width() > WIDEST_CONDITIONAL) {
      return Double.POSITIVE_INFINITY;
    }
    boolean isStep = effects.get(effect).cost() > 1;
    return demand
        * (conditions == 0
            ? isStep ? 1 : PLAIN_DEMAND
            : 1 + DEPTH_DEMAND * (conditions - (isStep ? 0 : 1)));
  }

  /**
   * Weighs every effect in the conjunction, and in each part of it that one more condition leaves.
   */
  private void scan(Conjunction parent) {
    Sums[][] histograms = new Sums[axes.size()][];
    for (int axis = 0; axis < histograms.length; axis++) {
      histograms[axis] = new Sums[axes.get(axis).feature().size()];
      Arrays.setAll(histograms[axis], bin -> new Sums(effects.width()));
    }
    Sums all = new Sums(effects.width());
    Sums one = new Sums(effects.width());
    one.targets = 1;
    for (int at : parent.positionsAmong(regression.targets())) {
      regression.contribute(at, one.gradient, one.curvature);
      all.add(one);
      for (int axis = 0; axis < histograms.length; axis++) {
        int bin = axes.get(axis).feature().bins()[regression.targets()[at]];
        if (bin != Feature.UNKNOWN) {
          histograms[axis][bin].add(one);
        }
      }
    }
    weigh(parent, all, new Pricing(parent.size()), false);
    Pricing pricing = new Pricing(parent.size() + 1);
    for (int axis = 0; axis < histograms.length; axis++) {
      sweep(parent, axes.get(axis), histograms[axis], pricing);
    }
  }

  private void sweep(Conjunction parent, Axis axis, Sums[] histogram, Pricing pricing) {
    int last = histogram.length - 1;
    for (int end : new int[] {0, last}) {
      Sums gathered = new Sums(effects.width());
      long mask = 0;
      for (int step = 0; step < last; step++) {
        int bin = axis.order()[Math.abs(end - step)];
        mask |= 1L << bin;
        if (histogram[bin].targets > 0) {
          weigh(
              parent.and(new Literal(axis.feature(), mask)),
              gathered.add(histogram[bin]),
              pricing,
              true);
        }
      }
    }
    for (int step = 1; step < last && !axis.feature().isOrdered(); step++) {
      int bin = axis.order()[step];
      weigh(parent.and(axis.feature().only(bin)), histogram[bin], pricing, true);
    }
  }

  /** A curve or table can say anything about its attribute; conditions on it would only puzzle. */
  private boolean isNew(Conjunction conjunction, int effect) {
    Effect offered = effects.get(effect);
    boolean isCircular =
        effects.scale() == Scale.FACTORS
            && !(offered instanceof Effect.Crossing)
            && conjunction.literals().stream()
                .anyMatch(literal -> literal.feature().attribute().equals(offered.by()));
    boolean isOneTooMany =
        effects.forms() == RuleForms.CONTINUOUS
            && conjunction.size() > 0
            && (conjunction.size() > 1
                || regression.terms().stream().filter(term -> term.conjunction().size() > 0).count()
                    >= MOST_EXCEPTIONS);
    return !isCircular && !isOneTooMany && !taken.contains(Map.entry(conjunction.key(), effect));
  }

  /** What each effect must overcome in a conjunction of so many conditions. */
  private final class Pricing {
    private final double[] ridges = new double[effects.size()];
    private final double[] demands = new double[effects.size()];
    private final int[] costs = new int[effects.size()];
    private final double[] bonuses = new double[effects.size()];

    Pricing(int conditions) {
      Arrays.setAll(ridges, effect -> regression.ridge(effect, conditions > 0));
      Arrays.setAll(demands, effect -> demand(conditions, effect));
      Arrays.setAll(
          bonuses,
          effect ->
              conditions > 0
                  ? 1
                  : effects.get(effect) instanceof Effect.Slope ? SLOPE_BONUS : PLAIN_BONUS);
      Arrays.setAll(costs, effect -> effects.get(effect).cost());
    }
  }

  private void weigh(Conjunction conjunction, Sums sums, Pricing pricing, boolean needsSupport) {
    if (needsSupport && sums.targets < LEAST_TARGETS) {
      return;
    }
    for (int effect = 0; effect < best.length; effect++) {
      double surplus = -pricing.demands[effect];
      for (int column = effects.start(effect); column < effects.start(effect + 1); column++) {
        surplus +=
            Regression.evidence(
                sums.gradient[column], sums.curvature[column], pricing.ridges[effect]);
      }
      int cost = pricing.costs[effect];
      surplus *= pricing.bonuses[effect];
      if (surplus > cost * best[effect].surplus()
          && cost <= rulesLeft
          && isNew(conjunction, effect)) {
        best[effect] = new TermCandidate(new Term(conjunction, effect), surplus / cost);
      }
    }
  }
}
