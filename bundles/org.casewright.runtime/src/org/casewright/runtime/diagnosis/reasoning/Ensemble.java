package org.casewright.runtime.diagnosis.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.candidates.Chances;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.prepared.TunedStrategy;

/**
 * A stacked ensemble: the estimators of one strategy, weighted by how they did on held-out queries.
 * The less a query states, the more it is treated as the partial trials were.
 */
public final class Ensemble {
  /** A query that lacks this share of the usual findings is treated wholly as a partial one. */
  private static final double WHOLLY_PARTIAL = 0.5;

  /** One area's estimators, with their shares for a complete and for a partial query. */
  record Stack(Part area, List<BaseEstimator> members, double[] complete, double[] partial) {
    /** From 0 for a complete query to 1. */
    double partiality(QueryEstimates query) {
      double lack = 0;
      for (BaseEstimator member : members) {
        lack = Math.max(lack, query.in(member.part()).lack());
      }
      return Math.min(1, lack / WHOLLY_PARTIAL);
    }

    /** They add up to 1. */
    double[] shares(QueryEstimates query) {
      double partiality = partiality(query);
      double[] shares = new double[complete.length];
      Arrays.setAll(shares, member -> between(complete[member], partial[member], partiality));
      return shares;
    }
  }

  final List<Stack> stacks = new ArrayList<>();
  private final int diagnoses;
  private final TunedStrategy.EstimatorWeights complete;
  private final TunedStrategy.EstimatorWeights partial;

  public Ensemble(
      DiagnosticModel model,
      Strategy strategy,
      TunedStrategy.EstimatorWeights complete,
      TunedStrategy.EstimatorWeights partial) {
    this.complete = complete;
    this.partial = partial;
    diagnoses = model.cases.names().size();
    for (Part area : model.areas(strategy)) {
      stacks.add(
          new Stack(
              area,
              model.members(strategy, area),
              complete.shares().get(stacks.size()),
              partial.shares().get(stacks.size())));
    }
  }

  static double between(double ofComplete, double ofPartial, double partiality) {
    return ofComplete + partiality * (ofPartial - ofComplete);
  }

  /** The stacks of the areas in which the query has findings enough. */
  List<Stack> examined(QueryEstimates query) {
    return stacks.stream().filter(stack -> query.in(stack.area()).isExamined()).toList();
  }

  /** The mean over the examined areas. */
  double partiality(QueryEstimates query) {
    return examined(query).stream()
        .mapToDouble(stack -> stack.partiality(query))
        .average()
        .orElse(0);
  }

  Chances chances(QueryEstimates query) {
    double[] chances = scores(query);
    double[] partialities = new double[diagnoses];
    for (Stack stack : examined(query)) {
      double partiality = stack.partiality(query);
      for (int diagnosis : stack.area().diagnoses()) {
        partialities[diagnosis] = Math.max(partialities[diagnosis], partiality);
      }
    }
    for (int diagnosis = 0; diagnosis < diagnoses; diagnosis++) {
      double score = chances[diagnosis];
      chances[diagnosis] =
          Double.isNaN(score)
              ? 0
              : between(
                  complete.calibration().apply(score),
                  partial.calibration().apply(score),
                  partialities[diagnosis]);
    }
    return new Chances(chances, between(complete.cutOff(), partial.cutOff(), partiality(query)));
  }

  /** The mean over the examined areas that hold the diagnosis; NaN if there is none. */
  public double[] scores(QueryEstimates query) {
    double[] sums = new double[diagnoses];
    int[] areas = new int[diagnoses];
    for (Stack stack : examined(query)) {
      int[] own = stack.area().diagnoses();
      double[] shares = stack.shares(query);
      for (int member = 0; member < shares.length; member++) {
        if (shares[member] > 0) {
          Part part = stack.members().get(member).part();
          double[] estimates = query.estimates(stack.members().get(member));
          for (int diagnosis : own) {
            sums[diagnosis] += shares[member] * estimates[part.localOf(diagnosis)];
          }
        }
      }
      for (int diagnosis : own) {
        areas[diagnosis]++;
      }
    }
    Arrays.setAll(sums, diagnosis -> Math.min(1, sums[diagnosis] / areas[diagnosis]));
    return sums;
  }
}
