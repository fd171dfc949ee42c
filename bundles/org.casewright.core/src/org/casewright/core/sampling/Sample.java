package org.casewright.core.sampling;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Draws rows at random, but the same ones on every run. */
public final class Sample {
  private Sample() {}

  /** At most so many of the rows, ascending. */
  public static int[] of(int[] rows, int most) {
    if (rows.length <= most) {
      return rows;
    }
    int[] shuffled = rows.clone();
    shuffle(shuffled, new SplittableRandom(rows.length));
    return Arrays.stream(shuffled, 0, most).sorted().toArray();
  }

  public static void shuffle(int[] rows, SplittableRandom random) {
    for (int last = rows.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int row = rows[other];
      rows[other] = rows[last];
      rows[last] = row;
    }
  }
}
