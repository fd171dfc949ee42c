package org.casewright.discovery.find.pairs;

import org.casewright.runtime.similarity.Retrieval;

/**
 * What a target's sources propose for one attribute of the solution, beside the truth. Shares are
 * given for the nearest sources only, so there may be fewer of them than sources.
 */
public interface SourceAnswers {
  /** For a target whose own solution is unknown. */
  SourceAnswers UNSCORED =
      new SourceAnswers() {
        @Override
        public double error(double[] shares, Retrieval.Average average) {
          return 0;
        }

        @Override
        public void addSlopes(double[] shares, double scale, double[] slopes) {
          // Nothing can be learned from it.
        }
      };

  /** How bad the combined answer is. */
  double error(double[] shares, Retrieval.Average average);

  /**
   * Adds how a smooth form of the error grows with each source's share.
   *
   * @param scale the mean error over all targets
   */
  void addSlopes(double[] shares, double scale, double[] slopes);
}
