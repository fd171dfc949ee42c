package org.casewright.runtime.vocabulary;

/**
 * How an attribute enters the similarity of two problems, beside its weight.
 *
 * @param missing the score of a case that lacks the value which the query states
 */
public record Scoring(double missing, Contribution contribution) {
  public static final Scoring DEFAULT = new Scoring(0.1, Contribution.MEAN);

  /** What a local similarity does to the whole. */
  public enum Contribution {
    /** It is a part of the weighted mean. */
    MEAN,
    /** Its square is. */
    SQUARED,
    /** The whole is no higher than it, times its weight. */
    LIMITING,
    /** The whole is no lower than it, times its weight, whatever limits it. */
    SUFFICIENT
  }

  public Scoring withMissing(double other) {
    return new Scoring(other, contribution);
  }

  public Scoring with(Contribution other) {
    return new Scoring(missing, other);
  }

  /** Whether it goes into the weighted mean. */
  public boolean isAveraged() {
    return contribution == Contribution.MEAN || contribution == Contribution.SQUARED;
  }
}
