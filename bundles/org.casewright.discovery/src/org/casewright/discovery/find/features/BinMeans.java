package org.casewright.discovery.find.features;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.casewright.discovery.find.pairs.RuleFinder;

/** The mean solution in each bin of a feature: a first, rough look at what the feature tells. */
public final class BinMeans {
  /** A bin's mean is drawn towards the overall mean as if by so many more cases. */
  private static final double PRIOR_CASES = 3;

  private final double[][] means = new double[Long.SIZE][];
  private final double relevance;

  /**
   * @param solutions each row's {@link RuleFinder#coordinates}
   */
  public BinMeans(Feature feature, double[][] solutions) {
    int width = Arrays.stream(solutions).mapToInt(point -> point.length).max().orElse(0);
    double[][] sums = new double[Long.SIZE][width];
    double[] overall = new double[width];
    int[] counts = new int[Long.SIZE];
    double squares = 0;
    for (int row = 0; row < solutions.length; row++) {
      counts[feature.bins()[row]] += Math.min(1, solutions[row].length);
      for (int axis = 0; axis < solutions[row].length; axis++) {
        sums[feature.bins()[row]][axis] += solutions[row][axis];
        overall[axis] += solutions[row][axis];
        squares += solutions[row][axis] * solutions[row][axis];
      }
    }
    int cases = Math.max(1, Arrays.stream(counts).sum());
    double between = 0;
    for (int bin = 0; bin < Long.SIZE; bin++) {
      means[bin] = new double[width];
      for (int axis = 0; axis < width; axis++) {
        double excess = sums[bin][axis] - counts[bin] * overall[axis] / cases;
        means[bin][axis] = excess / (counts[bin] + PRIOR_CASES);
        between += excess * excess / Math.max(1, counts[bin]);
      }
    }
    double total = squares - Arrays.stream(overall).map(sum -> sum * sum / cases).sum();
    double byChance = (Arrays.stream(counts).filter(count -> count > 0).count() - 1.0) / cases;
    relevance = total > 0 ? Math.max(0, between / total - byChance) : 0;
  }

  /** The share of the solutions' variance that the feature explains, beyond chance. */
  public double relevance() {
    return relevance;
  }

  /** How differently the cases of two bins are solved. */
  public double distance(int first, int second) {
    double squares = 0;
    for (int axis = 0; axis < means[first].length; axis++) {
      squares += Math.pow(means[first][axis] - means[second][axis], 2);
    }
    return Math.sqrt(squares);
  }

  /** The bins by their mean on the first axis, ascending. */
  public int[] order(int bins) {
    return IntStream.range(0, bins)
        .boxed()
        .sorted(Comparator.comparingDouble(bin -> means[bin][0]))
        .mapToInt(Integer::intValue)
        .toArray();
  }
}
