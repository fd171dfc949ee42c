package org.casewright.diagnosis.knowledge;

/** How strongly two sets of cases go together: the G statistic of their two-by-two table. */
final class Association {
  private Association() {}

  /** Positive if the sets overlap more than chance would have it, negative if less. */
  static double of(int both, int first, int second, int all) {
    if (first == 0 || second == 0 || first == all || second == all) {
      return 0;
    }
    double size =
        2
            * (term(both, first, second, all)
                + term(first - both, first, all - second, all)
                + term(second - both, all - first, second, all)
                + term(all - first - second + both, all - first, all - second, all));
    return (long) both * all >= (long) first * second ? size : -size;
  }

  /** The size that unrelated sets exceed, in any of so many tests, with about this risk. */
  static double significant(double tests, double risk) {
    double bound = 2 * Math.log(Math.max(1, tests) / risk);
    return bound - Math.log(Math.PI * bound / 2);
  }

  private static double term(int observed, int row, int column, int all) {
    return observed == 0 ? 0 : observed * Math.log((double) observed * all / row / column);
  }
}
