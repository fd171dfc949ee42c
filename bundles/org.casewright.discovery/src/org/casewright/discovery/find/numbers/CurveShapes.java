package org.casewright.discovery.find.numbers;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Holds a curve to the plainest shape that the cases do not clearly speak against. */
final class CurveShapes {
  /** What each turn from rising to falling, or back, must save, in units of noise. */
  private static final double TURN = 14;

  /** What an inner knot must save. */
  private static final double BEND = 1;

  /**
   * A rule runs straight between factors, which is too far from what was fitted beyond this rise.
   */
  private static final double STEEPEST = 0.4;

  private CurveShapes() {}

  /** With a sign for each rise, unless a declared direction has given them. */
  static Term directed(Term term, Gaussian rises) {
    if (term.signs()[0] != 0) {
      return term;
    }
    int[] best = term.signs();
    double least = Double.POSITIVE_INFINITY;
    for (int pattern = 0; pattern < 1 << term.width(); pattern++) {
      int rising = pattern;
      int[] signs =
          IntStream.range(0, term.width()).map(at -> 2 * (rising >> at & 1) - 1).toArray();
      double cost =
          TURN * IntStream.range(1, signs.length).filter(at -> signs[at] != signs[at - 1]).count();
      cost += cost < least ? costOfSigns(signs, rises.marginal(0, signs.length)) : 0;
      if (cost < least) {
        least = cost;
        best = signs;
      }
    }
    return term.withSigns(best);
  }

  /** Running straight through the knots that tell little, the least telling first. */
  static Term straightened(Term term, CurveEffect curve, Gaussian rises) {
    TreeSet<Integer> corners =
        new TreeSet<>(IntStream.rangeClosed(0, curve.width()).boxed().toList());
    List<double[]> zeros = new ArrayList<>(term.zeros());
    while (true) {
      Optional<Integer> idlest =
          corners.subSet(1, curve.width()).stream()
              .filter(knot -> term.signs()[knot - 1] == term.signs()[knot])
              .filter(
                  knot ->
                      curve.scale() == Scale.AMOUNTS
                          || Math.abs(riseAround(knot, corners, rises)) < STEEPEST)
              .min(Comparator.comparingDouble(knot -> rises.cost(0, curve.bendAt(knot))))
              .filter(knot -> rises.cost(0, curve.bendAt(knot)) < BEND);
      if (idlest.isEmpty()) {
        return term.withZeros(zeros);
      }
      corners.remove(idlest.get());
      zeros.add(curve.bendAt(idlest.get()));
      rises.impose(0, curve.bendAt(idlest.get()));
    }
  }

  private static double riseAround(int knot, TreeSet<Integer> corners, Gaussian rises) {
    return IntStream.range(corners.headSet(knot).last(), corners.tailSet(knot + 1).first())
        .mapToDouble(rises::mean)
        .sum();
  }

  private static double costOfSigns(int[] signs, Gaussian rises) {
    Set<Integer> flat = new HashSet<>();
    double cost = 0;
    while (true) {
      Optional<Integer> worst =
          IntStream.range(0, signs.length)
              .filter(at -> !flat.contains(at) && signs[at] * rises.mean(at) < 0)
              .boxed()
              .max(
                  Comparator.comparingDouble(at -> rises.cost(0, Gaussian.only(at, signs.length))));
      if (worst.isEmpty()) {
        return cost;
      }
      double[] only = Gaussian.only(worst.get(), signs.length);
      cost += rises.cost(0, only);
      rises.impose(0, only);
      flat.add(worst.get());
    }
  }
}
