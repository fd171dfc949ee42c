package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.casewright.core.sampling.Folds;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.diagnosis.estimators.Calibration;
import org.casewright.runtime.diagnosis.estimators.LogisticModels;
import org.casewright.runtime.diagnosis.estimators.Sparse;

/**
 * Fits each diagnosis's log-odds to one fold's training examples by stochastic gradient descent.
 */
final class GradientDescent {
  private static final int BLOCK = LogisticModels.BLOCK;

  /** The higher, the more the running mean favours late passes. */
  private static final double RECENCY = 3;

  /** An example that is already fitted so well is not worth a step. */
  private static final float NEGLIGIBLE = 0.002f;

  private static final float LARGEST_LOG_ODDS = 12;
  private static final int STEPS_PER_UNIT = 64;
  private static final float[] CHANCES =
      new float[(int) (2 * LARGEST_LOG_ODDS * STEPS_PER_UNIT) + 1];
  private static final float[] LOG_LOSSES = new float[CHANCES.length];

  static {
    for (int step = 0; step < CHANCES.length; step++) {
      double chance = Calibration.chanceOf((double) step / STEPS_PER_UNIT - LARGEST_LOG_ODDS);
      CHANCES[step] = (float) chance;
      LOG_LOSSES[step] = (float) -Math.log(1 - chance);
    }
  }

  private final Sparse[] examples;
  private final int[] training;
  private final int[] test;
  private final SplittableRandom random = new SplittableRandom(1);

  /** By block and example, one bit for each diagnosis that the example has. */
  private final byte[][] truths;

  private final float[][] weights;

  /** The running mean of the weights, which is free of the noise of the last steps. */
  private final float[][] mean;

  private final float[] sums = new float[BLOCK];
  private int passes;

  GradientDescent(FeatureVectors features, Folds.Fold fold) {
    examples = features.examples;
    training = fold.training().clone();
    test = fold.test();
    int blocks = (features.diagnoses + BLOCK - 1) / BLOCK;
    weights = new float[blocks][(features.width + 1) * BLOCK];
    mean = new float[blocks][(features.width + 1) * BLOCK];
    truths = new byte[blocks][examples.length];
    for (int example = 0; example < examples.length; example++) {
      for (int diagnosis : features.targets[example]) {
        truths[diagnosis / BLOCK][example] |= (byte) (1 << diagnosis % BLOCK);
      }
    }
    int[] counts = new int[blocks * BLOCK];
    for (int example : training) {
      for (int diagnosis : features.targets[example]) {
        counts[diagnosis]++;
      }
    }
    for (int diagnosis = 0; diagnosis < counts.length; diagnosis++) {
      weights[diagnosis / BLOCK][features.width * BLOCK + diagnosis % BLOCK] =
          diagnosis < features.diagnoses
              ? (float) Calibration.logOddsOf((counts[diagnosis] + 0.25) / (training.length + 0.5))
              : -LARGEST_LOG_ODDS;
    }
  }

  /** Passes over the training examples once, and returns the log loss on the test examples. */
  double pass(float step) {
    Sample.shuffle(training, random);
    float share = (float) Math.min(1, RECENCY / (++passes + 1));
    double loss = 0;
    for (int block = 0; block < weights.length; block++) {
      for (int example : training) {
        learn(weights[block], examples[example], truths[block][example], step);
      }
      approach(mean[block], weights[block], share);
      for (int example : test) {
        loss += loss(mean[block], examples[example], truths[block][example]);
      }
    }
    return loss;
  }

  float[][] snapshot() {
    return Arrays.stream(mean).map(float[]::clone).toArray(float[][]::new);
  }

  /** Moves the mean by a share of its way to the weights. */
  static void approach(float[] mean, float[] weights, float share) {
    for (int at = 0; at < mean.length; at++) {
      mean[at] += share * (weights[at] - mean[at]);
    }
  }

  private void learn(float[] block, Sparse example, int truth, float step) {
    LogisticModels.logOdds(block, example, sums);
    float wrong = 0;
    for (int lane = 0; lane < BLOCK; lane++) {
      float error = (truth >> lane & 1) - CHANCES[stepOf(sums[lane])];
      wrong += Math.abs(error);
      sums[lane] = step * error;
      block[block.length - BLOCK + lane] += sums[lane];
    }
    if (wrong > NEGLIGIBLE) {
      add(block, example, sums[0], sums[1], sums[2], sums[3]);
    }
  }

  private static void add(
      float[] block, Sparse example, float first, float second, float third, float fourth) {
    int[] indexes = example.indexes();
    float[] values = example.values();
    for (int at = 0; at < indexes.length; at++) {
      int offset = indexes[at] * BLOCK;
      float value = values[at];
      block[offset] += value * first;
      block[offset + 1] += value * second;
      block[offset + 2] += value * third;
      block[offset + 3] += value * fourth;
    }
  }

  private double loss(float[] block, Sparse example, int truth) {
    LogisticModels.logOdds(block, example, sums);
    double loss = 0;
    for (int lane = 0; lane < BLOCK; lane++) {
      loss += LOG_LOSSES[stepOf((truth >> lane & 1) == 0 ? sums[lane] : -sums[lane])];
    }
    return loss;
  }

  private static int stepOf(float logOdds) {
    int step = (int) ((logOdds + LARGEST_LOG_ODDS) * STEPS_PER_UNIT + 0.5f);
    return Math.max(0, Math.min(CHANCES.length - 1, step));
  }
}
