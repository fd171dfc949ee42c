package org.casewright.discovery.find.numbers;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.casewright.discovery.find.features.Feature;
import org.casewright.runtime.Progress;

/**
 * Starts from every effect at once, since related attributes hide each other's, and simplifies as
 * far as the cases allow. Then it adds a few interactions.
 */
final class TermSearch {
  private static final int MOST_INTERACTIONS = 5;
  private static final int TRIED_A_ROUND = 3;
  private static final int FIRST_FITS = 3;

  // Demands on evidence, as twice the logarithm of a Bayes factor.
  private static final double EFFECT_DEMAND = 1;
  private static final double STEP_DEMAND = 8;
  private static final double INTERACTION_DEMAND = 12;

  /** A slope reads better than a curve, which must therefore have so much more evidence. */
  private static final double CURVE_DEMAND = 2;

  /**
   * Ratings have no ratios, so small whole numbers get one only if it is this near a proportion.
   */
  private static final double PROPORTIONAL = 0.1;

  private final Regression regression;
  private final Cancellation cancellation;
  private final int mostRules;
  private final Progress progress;

  TermSearch(Regression regression, Cancellation cancellation, int mostRules, Progress progress) {
    this.regression = regression;
    this.cancellation = cancellation;
    this.mostRules = mostRules;
    this.progress = progress;
  }

  /**
   * @param conditions what an interaction may ask of the target
   */
  TermFit select(List<Term> offered, List<Feature> conditions) {
    List<Term> all = offered;
    for (int round = 0; round < FIRST_FITS; round++) {
      all = all.stream().map(refit(all)::widened).toList();
    }
    TermFit fit = regression.tryOut(all);
    chooseForms(fit);
    prune(fit);
    refit(fit.terms());
    fit = regression.tryOut(fit.terms());
    shapeCurves(fit);
    prune(fit);
    fit = withoutOffsets(refit(fit.terms()));
    Interactions interactions = new Interactions(regression, conditions);
    for (int count = 0; count < MOST_INTERACTIONS && ruleCount(fit) < mostRules; count++) {
      Optional<List<Term>> more = withInteraction(fit.terms(), interactions.prospects(fit));
      if (more.isEmpty()) {
        break;
      }
      fit = refit(more.get());
    }
    return refit(fit.terms());
  }

  private TermFit refit(List<Term> terms) {
    progress.checkCancelled();
    return regression.refit(terms);
  }

  /** Each slope stands before the curve of its attribute. The least telling attributes go first. */
  private static void chooseForms(TermFit fit) {
    List<Term> terms = fit.terms();
    for (int at = terms.size() - 2; at >= 0; at--) {
      if (terms.get(at).effect() instanceof SlopeEffect slope) {
        Term straight = terms.get(at);
        Term curve = terms.get(at + 1);
        boolean isStraight =
            fit.evidence(curve) < fit.evidence(straight) + CURVE_DEMAND
                && (slope.scale() == Scale.AMOUNTS
                    || suitsRatio(
                        fit.coefficientWithout(straight, curve) / slope.unit(),
                        (CurveEffect) curve.effect()));
        fit.drop(isStraight ? curve : straight);
      }
    }
  }

  /** A negative power would be steepest near 0, where the cases are fewest. */
  private static boolean suitsRatio(double power, CurveEffect curve) {
    return Effects.mayBeRating(curve.knots()) ? Math.abs(power - 1) < PROPORTIONAL : power > 0;
  }

  private void prune(TermFit fit) {
    while (true) {
      progress.checkCancelled();
      Optional<Term> idle =
          fit.terms().stream()
              .map(term -> Map.entry(term, surplus(fit, term)))
              .min(Map.Entry.comparingByValue())
              .filter(weakest -> weakest.getValue() < 0 || ruleCount(fit) > mostRules)
              .map(Map.Entry::getKey)
              .or(() -> cancellation.weakestIn(fit));
      if (idle.isEmpty()) {
        return;
      }
      fit.drop(idle.get());
    }
  }

  /** A trend that only offsets another goes, unless the answers are clearly better with it. */
  private TermFit withoutOffsets(TermFit fit) {
    Optional<TermFit> plainer =
        cancellation
            .withoutAnOffsetIn(fit)
            .map(this::obeyingSigns)
            .filter(other -> !regression.isClearlyBetter(fit, other))
            .findFirst();
    plainer.ifPresent(this::prune);
    return plainer.map(other -> withoutOffsets(refit(other.terms()))).orElse(fit);
  }

  private TermFit obeyingSigns(List<Term> terms) {
    TermFit fit = regression.tryOut(terms);
    fit.obeySigns();
    return fit;
  }

  private static double surplus(TermFit fit, Term term) {
    return fit.evidence(term) - (term.effect() instanceof StepEffect ? STEP_DEMAND : EFFECT_DEMAND);
  }

  private static void shapeCurves(TermFit fit) {
    for (Term term : fit.terms()) {
      if (term.effect() instanceof CurveEffect curve) {
        Term directed = CurveShapes.directed(term, fit.marginal(term));
        fit.reshape(term, CurveShapes.straightened(directed, curve, fit.marginal(term)));
      } else if (term.effect() instanceof SlopeEffect slope
          && slope.scale() == Scale.FACTORS
          && term.signs()[0] == 0) {
        fit.reshape(term, term.withSigns(new int[] {1}));
      }
    }
    fit.obeySigns();
  }

  private Optional<List<Term>> withInteraction(
      List<Term> terms, List<Interactions.Prospect> prospects) {
    return prospects.stream()
        .filter(prospect -> prospect.saving() > INTERACTION_DEMAND)
        .limit(TRIED_A_ROUND)
        .map(prospect -> Stream.concat(terms.stream(), Stream.of(prospect.term())).toList())
        .filter(more -> obeyingSigns(more).evidence(more.get(terms.size())) > INTERACTION_DEMAND)
        .findFirst();
  }

  /** The members of one attribute share a rule. */
  private static long ruleCount(TermFit fit) {
    return fit.terms().stream()
        .map(term -> term.isMember() ? term.effect().by() : term)
        .distinct()
        .count();
  }
}
