package org.casewright.diagnosis.evidence;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.casewright.core.cases.Folds;
import org.casewright.diagnosis.cases.Sample;

/**
 * Fits each diagnosis's log-odds to one fold's training examples by stochastic gradient descent.
 */
final class Descent {
  /** The higher, the more the running mean favours late passes. */
  private static final double RECENCY = 3;

  private static final float LARGEST_LOG_ODDS = 12;
  private static final int STEPS_PER_UNIT = 64;
  private static final float[] CHANCES =
      new float[(int) (2 * LARGEST_LOG_ODDS * STEPS_PER_UNIT) + 1];
  private static final float[] SURPRISES = new float[CHANCES.length];

  static {
    for (int step = 0; step < CHANCES.length; step++) {
      double chance = Calibration.chanceOf((double) step / STEPS_PER_UNIT - LARGEST_LOG_ODDS);
      CHANCES[step] = (float) chance;
      SURPRISES[step] = (float) -Math.log(1 - chance);
    }
  }

  private final Features features;
  private final int[] training;
  private final int[] test;
  private final SplittableRandom random = new SplittableRandom(1);

  /** By feature, then by diagnosis; the last row is the log-odds of a case with usual findings. */
  private final float[][] weights;

  /** The running mean of the weights, which is free of the noise of the last steps. */
  private final float[][] mean;

  private int passes;

  Descent(Features features, Folds.Fold fold) {
    this.features = features;
    training = fold.training().clone();
    test = fold.test();
    weights = new float[features.width + 1][features.diagnoses];
    mean = new float[features.width + 1][features.diagnoses];
    int[] counts = new int[features.diagnoses];
    Arrays.stream(training)
        .flatMap(example -> Arrays.stream(features.targets[example]))
        .forEach(diagnosis -> counts[diagnosis]++);
    for (int diagnosis = 0; diagnosis < counts.length; diagnosis++) {
      weights[features.width][diagnosis] =
          (float) Calibration.logOddsOf((counts[diagnosis] + 0.25) / (training.length + 0.5));
    }
  }

  /** Passes over the training examples once, and returns the log loss on the test examples. */
  double pass(float step) {
    Sample.shuffle(training, random);
    float[] errors = new float[features.diagnoses];
    for (int example : training) {
      learn(features.examples[example], features.targets[example], step, errors);
    }
    float share = (float) Math.min(1, RECENCY / (++passes + 1));
    for (int feature = 0; feature < weights.length; feature++) {
      for (int diagnosis = 0; diagnosis < errors.length; diagnosis++) {
        mean[feature][diagnosis] +=
            share * (weights[feature][diagnosis] - mean[feature][diagnosis]);
      }
    }
    return testLoss();
  }

  float[][] snapshot() {
    return Arrays.stream(mean).map(float[]::clone).toArray(float[][]::new);
  }

  static void logOdds(float[][] weights, Features.Sparse example, float[] into) {
    System.arraycopy(weights[weights.length - 1], 0, into, 0, into.length);
    for (int at = 0; at < example.indexes().length; at++) {
      addScaled(into, example.values()[at], weights[example.indexes()[at]]);
    }
  }

  static void addScaled(float[] sums, float factor, float[] terms) {
    for (int at = 0; at < sums.length; at++) {
      sums[at] += factor * terms[at];
    }
  }

  private void learn(Features.Sparse example, int[] target, float step, float[] errors) {
    logOdds(weights, example, errors);
    for (int diagnosis = 0; diagnosis < errors.length; diagnosis++) {
      errors[diagnosis] = -CHANCES[stepOf(errors[diagnosis])];
    }
    for (int diagnosis : target) {
      errors[diagnosis]++;
    }
    addScaled(weights[features.width], step, errors);
    for (int at = 0; at < example.indexes().length; at++) {
      addScaled(weights[example.indexes()[at]], step * example.values()[at], errors);
    }
  }

  private double testLoss() {
    float[] logOdds = new float[features.diagnoses];
    double loss = 0;
    for (int example : test) {
      logOdds(mean, features.examples[example], logOdds);
      for (int diagnosis : features.targets[example]) {
        logOdds[diagnosis] = -logOdds[diagnosis];
      }
      for (float against : logOdds) {
        loss += SURPRISES[stepOf(against)];
      }
    }
    return loss;
  }

  private static int stepOf(float logOdds) {
    int step = (int) ((logOdds + LARGEST_LOG_ODDS) * STEPS_PER_UNIT + 0.5f);
    return Math.max(0, Math.min(CHANCES.length - 1, step));
  }
}
