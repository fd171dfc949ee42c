package org.casewright.discovery.find.symbols;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.runtime.Progress;

/** A small neural network that tells a case's option from its features. It is never stored. */
final class Network {
  private static final int HIDDEN = 32;
  private static final int BATCH = 32;
  private static final double NETWORK_RATE = 0.02;
  private static final double DECAY = 0.06;

  private final List<Feature> features;
  private final int[] offsets;
  private final Random random = new Random(1);

  /** By input and hidden unit; the last input is the constant 1. */
  private final Layer inner;

  /** By option and hidden unit; the last unit is the constant 1. */
  private final Layer outer;

  /** Weights, with what Adam keeps about each. */
  private static final class Layer {
    private final double[][] weights;
    private final double[][] slopes;
    private final double[][] speeds;
    private final double[][] variances;
    private double maturity;

    Layer(int rows, int columns, double spread, Random random) {
      weights = new double[rows][columns];
      slopes = new double[rows][columns];
      speeds = new double[rows][columns];
      variances = new double[rows][columns];
      Arrays.stream(weights)
          .forEach(row -> Arrays.setAll(row, column -> spread * random.nextGaussian()));
    }

    void step(double rate, double decay) {
      maturity = 0.99 * maturity + 0.01;
      double stride = rate * Math.sqrt(maturity);
      for (int row = 0; row < weights.length; row++) {
        double[] weight = weights[row];
        double[] speed = speeds[row];
        double[] variance = variances[row];
        for (int at = 0; at < weight.length; at++) {
          double slope = slopes[row][at] + decay * weight[at];
          speed[at] = 0.9 * speed[at] + 0.1 * slope;
          variance[at] = 0.99 * variance[at] + 0.01 * slope * slope;
          weight[at] -= stride * speed[at] / (Math.sqrt(variance[at]) + 1e-3);
        }
        Arrays.fill(slopes[row], 0);
      }
    }
  }

  Network(List<Feature> features, int options) {
    this.features = features;
    offsets = new int[features.size() + 1];
    for (int at = 0; at < features.size(); at++) {
      offsets[at + 1] = offsets[at] + (features.get(at).isOrdered() ? 1 : features.get(at).size());
    }
    inner =
        new Layer(offsets[features.size()] + 1, HIDDEN, 1 / Math.sqrt(features.size() + 1), random);
    outer = new Layer(options, HIDDEN + 1, 1 / Math.sqrt(HIDDEN), random);
  }

  /** Takes so many more steps of gradient descent on these rows. */
  void train(int[] rows, IntUnaryOperator optionOf, int steps, Progress progress) {
    for (int step = 0; step < steps; step++) {
      progress.checkCancelled();
      for (int drawn = 0; drawn < BATCH; drawn++) {
        int row = rows[random.nextInt(rows.length)];
        push(row, optionOf.applyAsInt(row));
      }
      double rate = NETWORK_RATE * Math.min(1, 2 - 2.0 * step / steps);
      inner.step(rate, DECAY * BATCH / rows.length);
      outer.step(rate, DECAY * BATCH / rows.length);
    }
  }

  /** Each option's probability. */
  double[] chances(int row) {
    return chances(hidden(row));
  }

  private double[] hidden(int row) {
    double[] hidden = new double[HIDDEN + 1];
    for (int at = 0; at <= features.size(); at++) {
      addTo(hidden, inner.weights[input(at, row)], size(at, row), HIDDEN);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
      hidden[unit] = Math.max(0, hidden[unit]);
    }
    hidden[HIDDEN] = 1;
    return hidden;
  }

  private double[] chances(double[] hidden) {
    double[] chances = new double[outer.weights.length];
    double highest = Double.NEGATIVE_INFINITY;
    for (int option = 0; option < chances.length; option++) {
      for (int unit = 0; unit < hidden.length; unit++) {
        chances[option] += outer.weights[option][unit] * hidden[unit];
      }
      highest = Math.max(highest, chances[option]);
    }
    for (int option = 0; option < chances.length; option++) {
      chances[option] = StrictMath.exp(chances[option] - highest);
    }
    return Pairing.normalised(chances);
  }

  private void push(int row, int truth) {
    double[] hidden = hidden(row);
    double[] misses = chances(hidden);
    misses[truth] -= 1;
    double[] blame = new double[HIDDEN];
    for (int option = 0; option < misses.length; option++) {
      addTo(outer.slopes[option], hidden, misses[option], HIDDEN + 1);
      addTo(blame, outer.weights[option], misses[option], HIDDEN);
    }
    for (int unit = 0; unit < HIDDEN; unit++) {
      blame[unit] *= Math.signum(hidden[unit]);
    }
    for (int at = 0; at <= features.size(); at++) {
      addTo(inner.slopes[input(at, row)], blame, size(at, row), HIDDEN);
    }
  }

  /** Each feature feeds one input: a symbol its own, an ordered one the same for all values. */
  private int input(int at, int row) {
    boolean isOwn =
        at < features.size()
            && !features.get(at).isOrdered()
            && features.get(at).bins()[row] != Feature.UNKNOWN;
    return offsets[at] + (isOwn ? features.get(at).bins()[row] : 0);
  }

  private double size(int at, int row) {
    if (at == features.size()) {
      return 1;
    }
    Feature feature = features.get(at);
    int bin = feature.bins()[row];
    return bin == Feature.UNKNOWN
        ? 0
        : feature.isOrdered() ? 2.0 * bin / (feature.size() - 1) - 1 : 1;
  }

  private static void addTo(double[] sums, double[] more, double factor, int count) {
    for (int at = 0; at < count; at++) {
      sums[at] += factor * more[at];
    }
  }
}
