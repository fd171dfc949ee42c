package org.casewright.core.sampling;

import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Draws rows at random, but the same ones on every run. */
public final class Sample {
  private Sample() {}

  /** At most so many of the rows, ascending. */
  public static int[] of(int[] rows, int most) {
    return of(rows, most, new SplittableRandom(rows.length));
  }

  /** As {@link #of(int[], int)}, for one of several samples. */
  public static int[] of(int[] rows, int most, SplittableRandom random) {
    if (rows.length <= most) {
      return rows;
    }
    int[] shuffled = rows.clone();
    shuffle(shuffled, random);
    return Arrays.stream(shuffled, 0, most).sorted().toArray();
  }

  /** The rows from 0 up to {@code size}, in a random order. */
  public static int[] permutation(int size) {
    int[] rows = IntStream.range(0, size).toArray();
    shuffle(rows, new Random(1));
    return rows;
  }

  /** At most so many of the rows from 0 up to {@code size}, ascending. */
  public static int[] of(int size, int most) {
    return of(IntStream.range(0, size).toArray(), most);
  }

  public static void shuffle(int[] rows, RandomGenerator random) {
    for (int last = rows.length - 1; last > 0; last--) {
      int other = random.nextInt(last + 1);
      int row = rows[other];
      rows[other] = rows[last];
      rows[last] = row;
    }
  }
}
