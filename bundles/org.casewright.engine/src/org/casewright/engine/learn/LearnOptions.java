package org.casewright.engine.learn;

/**
 * How to learn.
 *
 * @param mostRules the accepted ones included, though these are kept even if there are more
 * @param afresh whether what was learned before is replaced even if it answers as well
 */
public record LearnOptions(int mostRules, boolean afresh) {
  public static final LearnOptions DEFAULT = new LearnOptions(100);

  public LearnOptions(int mostRules) {
    this(mostRules, false);
  }
}
