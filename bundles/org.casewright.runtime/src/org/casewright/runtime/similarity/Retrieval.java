package org.casewright.runtime.similarity;

/**
 * How many sources answer a query, and how their adapted solutions are combined: symbols by a
 * weighted vote, numbers by a weighted average.
 *
 * @param neighbours the sources used; all that tie with the last one count too
 * @param sharpness a source's weight is its distance, 1 - similarity, to the power of minus this; 0
 *     weighs all alike
 * @param guided whether the sources are those that the rules adapt best, with rules chained, and
 *     not the most similar ones, on which the rules fire once
 * @param learned whether learning chose these settings, and so may choose them again
 */
public record Retrieval(
    int neighbours, double sharpness, Average average, boolean guided, boolean learned) {
  public static final Retrieval NEAREST = new Retrieval(1, 0, Average.MEAN, false);

  /** What holds where a domain does not say how to retrieve. */
  public static final Retrieval UNDECLARED = new Retrieval(1, 0, Average.MEAN, true, false);

  /** Added to each distance, so that an exact match in noisy data does not silence all others. */
  public static final double SOFTENING = 0.001;

  /** Retrieval by similarity alone. */
  public Retrieval(int neighbours, double sharpness, Average average, boolean learned) {
    this(neighbours, sharpness, average, false, learned);
  }

  /** A source's weight, when the most similar source has weight 1. */
  public double weight(double similarity, double bestSimilarity) {
    return similarity == bestSimilarity
        ? 1
        : Math.pow((1 - bestSimilarity + SOFTENING) / (1 - similarity + SOFTENING), sharpness);
  }

  /** How numbers are combined. */
  public enum Average {
    MEAN,
    MEDIAN
  }
}
