package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.List;
import org.casewright.core.sampling.Folds;
import org.casewright.diagnosis.cases.Subquery;
import org.casewright.runtime.Progress;

/**
 * Diagnostic profiles as logistic models: each finding adds to or takes from the log-odds of each
 * diagnosis. They are regularised by stopping the descent where held-out cases fit best.
 */
public final class LogisticModels implements Estimator {
  private static final double LARGEST_STEP = 4;

  private static final int MOST_PASSES = 30;

  private static final int FOLDS = 5;
  private static final int PATIENCE = 2;
  private static final double FIRST_STEP = 0.05;
  private static final double GROWTH = 1.8;
  private static final double LEAST_GAIN = 0.002;

  private final FeatureVectors features;
  private final int[] foldOf;
  private final List<float[][]> byFold;
  private final float[][] overall;

  public LogisticModels(FeatureVectors features, Progress progress) {
    this.features = features;
    List<Folds.Fold> folds = Folds.of(features.rows.length, FOLDS);
    foldOf = new int[features.rows.length];
    for (int fold = 0; fold < folds.size(); fold++) {
      for (int example : folds.get(fold).test()) {
        foldOf[example] = fold;
      }
    }
    byFold =
        descend(
            features,
            folds.stream().map(fold -> new GradientDescent(features, fold)).toList(),
            progress);
    overall =
        new float[(features.diagnoses + GradientDescent.BLOCK - 1) / GradientDescent.BLOCK]
            [(features.width + 1) * GradientDescent.BLOCK];
    for (int fold = 0; fold < byFold.size(); fold++) {
      for (int block = 0; block < overall.length; block++) {
        GradientDescent.approach(overall[block], byFold.get(fold)[block], 1f / (fold + 1));
      }
    }
  }

  @Override
  public EstimatorKind method() {
    return EstimatorKind.PROFILE;
  }

  @Override
  public double[] chances(Subquery query) {
    int own = features.exampleOf(query);
    float[][] weights = own >= 0 ? byFold.get(foldOf[own]) : overall;
    FeatureVectors.Sparse example = features.of(query);
    float[] logOdds = new float[GradientDescent.BLOCK];
    double[] chances = new double[features.diagnoses];
    for (int diagnosis = 0; diagnosis < chances.length; diagnosis++) {
      if (diagnosis % GradientDescent.BLOCK == 0) {
        GradientDescent.logOdds(weights[diagnosis / GradientDescent.BLOCK], example, logOdds);
      }
      chances[diagnosis] = Calibration.chanceOf(logOdds[diagnosis % GradientDescent.BLOCK]);
    }
    return chances;
  }

  private static List<float[][]> descend(
      FeatureVectors features, List<GradientDescent> descents, Progress progress) {
    double size = 1;
    for (FeatureVectors.Sparse example : features.examples) {
      for (float value : example.values()) {
        size += value * value / features.examples.length;
      }
    }
    List<float[][]> best = List.of();
    double leastLoss = Double.POSITIVE_INFINITY;
    int lastGain = 0;
    for (int pass = 0; pass < MOST_PASSES && pass <= lastGain + PATIENCE; pass++) {
      progress.checkCancelled();
      float step = (float) (Math.min(LARGEST_STEP, FIRST_STEP * Math.pow(GROWTH, pass)) / size);
      double loss =
          Arrays.stream(
                  descents.parallelStream().mapToDouble(descent -> descent.pass(step)).toArray())
              .sum();
      lastGain = features.areFew() || loss < (1 - LEAST_GAIN) * leastLoss ? pass : lastGain;
      if (lastGain == pass || loss < leastLoss) {
        leastLoss = loss;
        best = descents.stream().map(GradientDescent::snapshot).toList();
      }
    }
    return best;
  }
}
