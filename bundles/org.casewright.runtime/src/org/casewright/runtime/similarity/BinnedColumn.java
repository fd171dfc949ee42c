package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/**
 * An axis in one byte a row, so that what a row loses at least is one look-up, whatever the
 * measure. Bin 0 holds the unknown values.
 */
final class BinnedColumn {
  static final int BINS = 256;

  /** More bins bound a loss more tightly, but each query has to score them all. */
  private static final int NUMBER_BINS = 64;

  private static final int SAMPLE = 16 * NUMBER_BINS;

  /** In the tree's order. */
  final byte[] bins;

  private final AttributeIndex axis;
  private final int[] counts = new int[BINS];
  private final double[] low = new double[NUMBER_BINS + 1];
  private final double[] high = new double[NUMBER_BINS + 1];

  BinnedColumn(AttributeIndex axis, int[] rows) {
    this.axis = axis;
    bins = new byte[rows.length];
    Arrays.fill(low, Double.POSITIVE_INFINITY);
    Arrays.fill(high, Double.NEGATIVE_INFINITY);
    double[] edges = axis.coded ? new double[0] : edges(axis.points);
    for (int position = 0; position < rows.length; position++) {
      int row = rows[position];
      int bin = axis.coded ? (axis.codes[row] + 1) % BINS : place(axis.points[row], edges);
      bins[position] = (byte) bin;
      counts[bin]++;
    }
  }

  /** By bin, what its rows lose at least against the query's value. */
  double[] leastLosses(Value query) {
    double[] losses = new double[BINS];
    Measure measure = axis.measure;
    if (axis.coded) {
      // The codes of a large dictionary share the bins.
      double[] byCode = axis.losses(Optional.of(query)).byCode();
      Arrays.fill(losses, measure.weight());
      for (int code = 0; code < byCode.length; code++) {
        losses[code % BINS] = Math.min(losses[code % BINS], byCode[code]);
      }
    } else if (query instanceof Range range && range.isPoint()) {
      losses[0] = measure.weight() * (1 - measure.ofMissing());
      for (int bin = 1; bin <= NUMBER_BINS; bin++) {
        if (counts[bin] > 0) {
          losses[bin] =
              measure.weight() * (1 - measure.mostOfNumbers(low[bin], high[bin], range.low()));
        }
      }
    }
    return losses;
  }

  /** The sum over all rows. */
  double total(double[] byBin) {
    double total = 0;
    for (int bin = 0; bin < BINS; bin++) {
      total += counts[bin] * byBin[bin];
    }
    return total;
  }

  /** Finds a number's bin, and widens that to hold it. */
  private int place(double point, double[] edges) {
    if (Double.isNaN(point)) {
      return 0;
    }
    int found = Arrays.binarySearch(edges, point);
    int bin = found >= 0 ? found + 1 : -found;
    low[bin] = Math.min(low[bin], point);
    high[bin] = Math.max(high[bin], point);
    return bin;
  }

  /** The upper ends of all bins but the last, such that each holds about as many rows. */
  private static double[] edges(double[] points) {
    double[] sample =
        IntStream.iterate(0, row -> row < points.length, row -> row + 1 + points.length / SAMPLE)
            .mapToDouble(row -> points[row])
            .filter(Double::isFinite)
            .sorted()
            .toArray();
    return IntStream.range(1, sample.length == 0 ? 0 : NUMBER_BINS)
        .mapToDouble(bin -> sample[bin * sample.length / NUMBER_BINS])
        .toArray();
  }
}
