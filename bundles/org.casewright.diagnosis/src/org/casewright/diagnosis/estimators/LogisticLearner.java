package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.casewright.core.sampling.Folds;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.estimators.LogisticModels;
import org.casewright.runtime.diagnosis.estimators.Sparse;

/** Fits logistic models, regularised by stopping the descent where held-out cases fit best. */
public final class LogisticLearner {
  private static final double LARGEST_STEP = 4;

  private static final int MOST_PASSES = 30;

  private static final int FOLDS = 5;
  private static final int PATIENCE = 2;
  private static final double FIRST_STEP = 0.05;
  private static final double GROWTH = 1.8;
  private static final double LEAST_GAIN = 0.002;

  private LogisticLearner() {}

  public static LogisticModels learn(FeatureVectors features, Progress progress) {
    List<Folds.Fold> folds = Folds.of(features.rows.length, FOLDS);
    List<float[][]> byFold =
        descend(
            features,
            folds.stream().map(fold -> new GradientDescent(features, fold)).toList(),
            progress);
    float[][] overall =
        new float[(features.diagnoses + LogisticModels.BLOCK - 1) / LogisticModels.BLOCK]
            [(features.width + 1) * LogisticModels.BLOCK];
    Map<Integer, float[][]> withoutRow = new HashMap<>();
    for (int fold = 0; fold < byFold.size(); fold++) {
      for (int block = 0; block < overall.length; block++) {
        GradientDescent.approach(overall[block], byFold.get(fold)[block], 1f / (fold + 1));
      }
      for (int example : folds.get(fold).test()) {
        withoutRow.put(features.rows[example], byFold.get(fold));
      }
    }
    return new LogisticModels(overall, withoutRow);
  }

  private static List<float[][]> descend(
      FeatureVectors features, List<GradientDescent> descents, Progress progress) {
    double size = 1;
    for (Sparse example : features.examples) {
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
