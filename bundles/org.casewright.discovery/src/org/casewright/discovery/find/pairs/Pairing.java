package org.casewright.discovery.find.pairs;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.core.pairs.Pairs;
import org.casewright.runtime.BitSets;

/**
 * Cases as targets, each with the sources that retrieval gives it when it is left out.
 *
 * @param shares each source's part in the target's answer; they sum to 1
 */
public record Pairing(int[] targets, int[][] sources, double[][] shares) {
  /** The pairs' targets, each with its sources in equal shares. */
  public static Pairing evenly(Pairs pairs) {
    Map<Integer, IntStream.Builder> byTarget = new TreeMap<>();
    for (int pair = 0; pair < pairs.size(); pair++) {
      byTarget
          .computeIfAbsent(pairs.targets()[pair], first -> IntStream.builder())
          .add(pairs.sources()[pair]);
    }
    int[] targets = byTarget.keySet().stream().mapToInt(Integer::intValue).toArray();
    int[][] sources =
        Arrays.stream(targets)
            .mapToObj(target -> Objects.requireNonNull(byTarget.get(target)).build().toArray())
            .toArray(int[][]::new);
    return new Pairing(
        targets,
        sources,
        Arrays.stream(sources)
            .map(rows -> Arrays.stream(rows).mapToDouble(row -> 1.0 / rows.length).toArray())
            .toArray(double[][]::new));
  }

  /** All that are a target or a source, ascending. */
  public int[] rows() {
    BitSet rows = BitSets.of(targets);
    Arrays.stream(sources).flatMapToInt(Arrays::stream).forEach(rows::set);
    return rows.stream().toArray();
  }

  /** The same pairs in a case base of just these rows, which ascend. */
  public Pairing within(int[] rows) {
    Function<int[], int[]> places =
        some -> Arrays.stream(some).map(row -> Arrays.binarySearch(rows, row)).toArray();
    return new Pairing(
        places.apply(targets), Arrays.stream(sources).map(places).toArray(int[][]::new), shares);
  }

  public int size() {
    return targets.length;
  }

  /** Only the pairs of which both cases are wanted, and only the targets that keep a source. */
  public Pairing among(IntPredicate wanted) {
    int[] kept = new int[size()];
    int[][] keptSources = new int[size()][];
    double[][] keptShares = new double[size()][];
    int count = 0;
    for (int at = 0; at < size(); at++) {
      int[] rows = new int[sources[at].length];
      double[] parts = new double[rows.length];
      int found = 0;
      for (int rank = 0; rank < rows.length; rank++) {
        if (wanted.test(sources[at][rank])) {
          rows[found] = sources[at][rank];
          parts[found++] = shares[at][rank];
        }
      }
      if (found > 0 && wanted.test(targets[at])) {
        kept[count] = targets[at];
        keptSources[count] = Arrays.copyOf(rows, found);
        keptShares[count++] = normalised(Arrays.copyOf(parts, found));
      }
    }
    return new Pairing(
        Arrays.copyOf(kept, count),
        Arrays.copyOf(keptSources, count),
        Arrays.copyOf(keptShares, count));
  }

  /**
   * Each target with so many more sources, from anywhere among the targets, that have this share
   * together.
   */
  public Pairing withFarSources(int count, double share) {
    int[][] moreSources = new int[size()][];
    double[][] moreShares = new double[size()][];
    for (int at = 0; at < size(); at++) {
      int near = sources[at].length;
      moreSources[at] = Arrays.copyOf(sources[at], near + count);
      moreShares[at] = new double[near + count];
      for (int rank = 0; rank < near + count; rank++) {
        moreShares[at][rank] = rank < near ? (1 - share) * shares[at][rank] : share / count;
      }
      for (int far = 0; far < count; far++) {
        moreSources[at][near + far] = targets[(at + 1 + far * (size() - 1) / count) % size()];
      }
    }
    return new Pairing(targets, moreSources, moreShares);
  }

  /** Evenly spread targets, with about so many pairs at most. */
  public Pairing thinned(int mostPairs) {
    double stride =
        Math.max(1, Arrays.stream(sources).mapToDouble(rows -> rows.length).sum() / mostPairs);
    int[] kept =
        IntStream.range(0, (int) (size() / stride)).map(at -> (int) (at * stride)).toArray();
    return new Pairing(
        Arrays.stream(kept).map(at -> targets[at]).toArray(),
        Arrays.stream(kept).mapToObj(at -> sources[at]).toArray(int[][]::new),
        Arrays.stream(kept).mapToObj(at -> shares[at]).toArray(double[][]::new));
  }

  /** Scales the weights, in place, to a sum of 1. */
  public static double[] normalised(double[] weights) {
    double total = 0;
    for (double weight : weights) {
      total += weight;
    }
    for (int at = 0; at < weights.length; at++) {
      weights[at] /= total;
    }
    return weights;
  }
}
