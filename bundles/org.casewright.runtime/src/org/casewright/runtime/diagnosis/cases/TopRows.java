package org.casewright.runtime.diagnosis.cases;

/** Picks the few rows with the highest scores. Thousands may tie, so it keeps only the first. */
public final class TopRows {
  private TopRows() {}

  /**
   * At most so many of the rows, the highest first.
   *
   * @param scores by row
   */
  public static int[] of(double[] scores, int[] rows, int most) {
    int[] top = new int[Math.min(most, rows.length)];
    int count = 0;
    double bar = Double.NEGATIVE_INFINITY;
    for (int row : rows) {
      if (scores[row] > bar) {
        int at = count < top.length ? count++ : count - 1;
        for (; at > 0 && scores[top[at - 1]] < scores[row]; at--) {
          top[at] = top[at - 1];
        }
        top[at] = row;
        bar = count < top.length ? bar : scores[top[count - 1]];
      }
    }
    return top;
  }
}
