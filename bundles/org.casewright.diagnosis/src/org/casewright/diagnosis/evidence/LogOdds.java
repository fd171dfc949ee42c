package org.casewright.diagnosis.evidence;

import java.util.Arrays;
import java.util.List;
import org.casewright.core.Progress;
import org.casewright.core.cases.Folds;
import org.casewright.diagnosis.cases.Subquery;

/**
 * Diagnostic profiles as logistic models: each finding adds to or takes from the log-odds of each
 * diagnosis. They are regularised by stopping the descent where held-out cases fit best.
 */
public final class LogOdds implements Witness {
  private static final double LARGEST_STEP = 4;

  private static final int MOST_PASSES = 40;

  private static final int FOLDS = 5;
  private static final int PATIENCE = 3;
  private static final double FIRST_STEP = 0.05;
  private static final double GROWTH = 1.5;
  private static final double LEAST_GAIN = 0.002;

  private final Features features;
  private final int[] foldOf;
  private final List<float[][]> byFold;
  private final float[][] overall;

  public LogOdds(Features features, Progress progress) {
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
            features, folds.stream().map(fold -> new Descent(features, fold)).toList(), progress);
    overall = new float[features.width + 1][features.diagnoses];
    for (float[][] weights : byFold) {
      for (int feature = 0; feature < overall.length; feature++) {
        Descent.addScaled(overall[feature], 1f / byFold.size(), weights[feature]);
      }
    }
  }

  @Override
  public Method method() {
    return Method.PROFILE;
  }

  @Override
  public double[] chances(Subquery query) {
    int own = features.exampleOf(query);
    float[] logOdds = new float[features.diagnoses];
    if (own >= 0) {
      Descent.logOdds(byFold.get(foldOf[own]), features.examples[own], logOdds);
    } else {
      Descent.logOdds(overall, Features.Sparse.of(features.encode(query.findings())), logOdds);
    }
    double[] chances = new double[logOdds.length];
    Arrays.setAll(chances, diagnosis -> Calibration.chanceOf(logOdds[diagnosis]));
    return chances;
  }

  private static List<float[][]> descend(
      Features features, List<Descent> descents, Progress progress) {
    double size = 1;
    for (Features.Sparse example : features.examples) {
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
      lastGain = loss < (1 - LEAST_GAIN) * leastLoss ? pass : lastGain;
      if (loss < leastLoss) {
        leastLoss = loss;
        best = descents.stream().map(Descent::snapshot).toList();
      }
    }
    return best;
  }
}
