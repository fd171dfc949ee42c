package org.casewright.diagnosis.evaluation;

import org.casewright.runtime.Progress;

/**
 * Tells the stages of one fold as so many steps of the whole evaluation. How many stages will come
 * is not known, so each takes a share of the steps that are left.
 */
final class FoldProgress implements Progress {
  private static final double SHARE_OF_STAGE = 0.15;

  private final Progress whole;
  private final int steps;
  private double done;
  private double stageEnd;
  private double perStep;
  private int told;

  FoldProgress(Progress whole, int steps) {
    this.whole = whole;
    this.steps = steps;
  }

  @Override
  public synchronized void begin(String stage, long stageSteps) {
    reach(stageEnd);
    stageEnd = done + SHARE_OF_STAGE * (steps - done);
    perStep = (stageEnd - done) / Math.max(1, stageSteps);
  }

  @Override
  public synchronized void advance(long stageSteps) {
    reach(Math.min(stageEnd, done + stageSteps * perStep));
  }

  @Override
  public boolean isCancelled() {
    return whole.isCancelled();
  }

  synchronized void finish() {
    reach(steps);
  }

  private void reach(double point) {
    done = point;
    if ((int) done > told) {
      whole.advance((int) done - told);
      told = (int) done;
    }
  }
}
