package org.casewright.core.pairs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;

/** Ordered pairs of cases: the rows {@code sources[i]} and {@code targets[i]}. */
public record Pairs(int[] sources, int[] targets) {
  public int size() {
    return sources.length;
  }

  /**
   * The pairs of distinct cases in a rectangle: all, or the same sample of about so many each time.
   */
  public static Pairs ofRectangle(BitSet sourceRows, BitSet targetRows, int most) {
    int[] from = sourceRows.stream().toArray();
    int[] to = targetRows.stream().toArray();
    long all = (long) from.length * to.length;
    int count = (int) Math.min(all, most);
    int[] sources = new int[count];
    int[] targets = new int[count];
    SplittableRandom random = new SplittableRandom(1);
    for (int i = 0; i < count; i++) {
      long cell = all <= most ? i : random.nextLong(all);
      sources[i] = from[(int) (cell / to.length)];
      targets[i] = to[(int) (cell % to.length)];
    }
    return new Pairs(sources, targets).where((source, target) -> source != target);
  }

  /** A question about one pair of rows. */
  public interface Test {
    boolean holds(int source, int target);
  }

  public Pairs where(Test test) {
    int[] kept =
        IntStream.range(0, size()).filter(i -> test.holds(sources[i], targets[i])).toArray();
    return new Pairs(
        Arrays.stream(kept).map(i -> sources[i]).toArray(),
        Arrays.stream(kept).map(i -> targets[i]).toArray());
  }

  /** The first few, as in {@code c3 to c7, c4 to c9}. */
  public String describe(CaseBase cases) {
    return IntStream.range(0, Math.min(3, size()))
        .mapToObj(i -> cases.id(sources[i]) + " to " + cases.id(targets[i]))
        .collect(Collectors.joining(", "));
  }
}
