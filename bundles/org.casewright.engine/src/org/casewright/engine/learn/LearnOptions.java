package org.casewright.engine.learn;

/**
 * How to learn.
 *
 * @param mostRules the accepted ones included, though these are kept even if there are more
 */
public record LearnOptions(int mostRules) {
  public static final LearnOptions DEFAULT = new LearnOptions(100);
}
