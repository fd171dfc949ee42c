package org.casewright.discovery.find.numbers;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.casewright.discovery.find.pairs.SourceAnswers;
import org.casewright.runtime.similarity.Retrieval;

/** The numbers that a target's sources propose; one that has none proposes NaN. */
final class Estimates implements SourceAnswers {
  private final double truth;
  private final double[] values;
  private int[] ascending = {};

  Estimates(double truth, double[] values) {
    this.truth = truth;
    this.values = values;
  }

  @Override
  public double error(double[] shares, Retrieval.Average average) {
    double answer = average == Retrieval.Average.MEAN ? mean(shares) : median(shares);
    // No answer is as bad as answering 0.
    return Math.abs(truth - (Double.isNaN(answer) ? 0 : answer));
  }

  @Override
  public void addSlopes(double[] shares, double scale, double[] slopes) {
    double mean = mean(shares);
    double miss = (mean - truth) / scale;
    double slope = miss / Math.sqrt(miss * miss + 0.05) / scale;
    for (int rank = 0; rank < shares.length; rank++) {
      slopes[rank] += Double.isNaN(values[rank] + slope) ? 0 : slope * (values[rank] - mean);
    }
  }

  private double mean(double[] shares) {
    double sum = 0;
    for (int rank = 0; rank < shares.length; rank++) {
      sum += Double.isNaN(values[rank]) ? 0 : shares[rank] * values[rank];
    }
    return sum / total(shares);
  }

  private double total(double[] shares) {
    double total = 0;
    for (int rank = 0; rank < shares.length; rank++) {
      total += Double.isNaN(values[rank]) ? 0 : shares[rank];
    }
    return total;
  }

  private double median(double[] shares) {
    if (ascending.length == 0) {
      ascending =
          IntStream.range(0, values.length)
              .boxed()
              .sorted(Comparator.comparingDouble(rank -> values[rank]))
              .mapToInt(Integer::intValue)
              .toArray();
    }
    double missing = total(shares) / 2;
    for (int rank : ascending) {
      if (rank < shares.length) {
        missing -= shares[rank];
        if (missing <= 0) {
          return values[rank];
        }
      }
    }
    return Double.NaN;
  }
}
