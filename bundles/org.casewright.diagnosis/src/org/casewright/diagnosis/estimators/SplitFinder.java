package org.casewright.diagnosis.estimators;

import java.util.SplittableRandom;

/**
 * Finds a node's test: of a few random ones, the one that best separates the diagnoses. Each is
 * drawn from a finding of one of the node's own examples, so that none is wasted on the thousands
 * of findings that a sparse case lacks. For one thread.
 */
final class SplitFinder {
  private static final int ATTEMPTS_PER_TEST = 3;
  private static final int FEWEST_SPLIT = 6;

  /** Of many examples, a node needs this share to be split: larger leaves are less noisy. */
  private static final double LEAST_SHARE_SPLIT = 0.004;

  private static final int SHORT_SEARCH = 16;

  int feature;
  float threshold;

  private final FeatureVectors features;
  private final float[][] columns;
  private final int tests;
  private final SplittableRandom random;
  private final int[] total;
  private final int[] side;
  private final int[] picked;

  /** The diagnoses that some of the node's examples have, in the first {@link #present} places. */
  private final int[] diagnoses;

  private int present;

  SplitFinder(FeatureVectors features, float[][] columns, int tests, SplittableRandom random) {
    this.features = features;
    this.columns = columns;
    this.tests = tests;
    this.random = random;
    total = new int[features.diagnoses];
    side = new int[features.diagnoses];
    diagnoses = new int[features.diagnoses];
    picked = new int[features.examples.length + 1];
  }

  /**
   * Counts the node's diagnoses for {@link #choose}, and tells whether its examples differ in any.
   */
  boolean isMixed(int[] examples, int from, int to) {
    while (present > 0) {
      total[diagnoses[--present]] = 0;
    }
    long all = 0;
    for (int at = from; at < to; at++) {
      for (int diagnosis : features.targets[examples[at]]) {
        all++;
        if (total[diagnosis]++ == 0) {
          diagnoses[present++] = diagnosis;
        }
      }
    }
    return all < (long) present * (to - from);
  }

  /** Sets {@link #feature} and {@link #threshold}, unless the node is to be a leaf. */
  boolean choose(int[] examples, int from, int to) {
    double best = -1;
    int tried =
        to - from < Math.max(FEWEST_SPLIT, LEAST_SHARE_SPLIT * examples.length)
                && !features.areFew()
            ? tests
            : 0;
    for (int attempt = 0; attempt < ATTEMPTS_PER_TEST * tests && tried < tests; attempt++) {
      int example = examples[from + below(to - from)];
      int[] findings = features.examples[example].indexes();
      if (findings.length == 0) {
        continue;
      }
      int candidate = findings[below(findings.length)];
      float[] column = columns[candidate];
      float other = otherValue(column, column[example], examples, from, to);
      if (other != column[example]) {
        tried++;
        float cut = between(Math.min(other, column[example]), Math.max(other, column[example]));
        double score = score(column, cut, examples, from, to);
        if (score > best) {
          best = score;
          feature = candidate;
          threshold = cut;
        }
      }
    }
    return best >= 0;
  }

  /** Moves the examples that are not above the threshold to the front, and returns their end. */
  int separate(int[] examples, int from, int to) {
    float[] column = columns[feature];
    int end = from;
    for (int at = from; at < to; at++) {
      int example = examples[at];
      examples[at] = examples[end];
      examples[end] = example;
      end += column[example] > threshold ? 0 : 1;
    }
    return end;
  }

  private int below(int bound) {
    return (int) ((random.nextLong() >>> 32) * bound >>> 32);
  }

  private float between(float low, float high) {
    float cut = (float) (low + random.nextDouble() * (high - low));
    return cut < high ? cut : low;
  }

  /** A value of the node that differs from the given one, if a short search finds any. */
  private float otherValue(float[] column, float value, int[] examples, int from, int to) {
    int at = from + below(to - from);
    for (int left = Math.min(to - from, SHORT_SEARCH);
        left > 1 && column[examples[at]] == value;
        left--) {
      at = at + 1 == to ? from : at + 1;
    }
    return column[examples[at]];
  }

  /** Grows as the split lowers the summed variance of the diagnoses. */
  private double score(float[] column, float cut, int[] examples, int from, int to) {
    // The side without 0 is the one counted, since in a sparse column it is small.
    int above = cut < 0 ? 0 : 1;
    int count = 0;
    for (int at = from; at < to; at++) {
      picked[count] = examples[at];
      count += Float.floatToRawIntBits(cut - column[examples[at]]) >>> 31 ^ above ^ 1;
    }
    for (int at = 0; at < count; at++) {
      for (int diagnosis : features.targets[picked[at]]) {
        side[diagnosis]++;
      }
    }
    long inside = 0;
    long outside = 0;
    for (int at = 0; at < present; at++) {
      int diagnosis = diagnoses[at];
      long rest = total[diagnosis] - side[diagnosis];
      inside += (long) side[diagnosis] * side[diagnosis];
      outside += rest * rest;
      side[diagnosis] = 0;
    }
    return (double) inside / count + (double) outside / (to - from - count);
  }
}
