package org.casewright.export.jvm;

import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;

/** The points of the myCBR curve that follows a measure of numbers. */
final class MycbrPoints {
  /** Where a score jumps, two points lie so far apart, as a share of their size. */
  private static final double JUMP = 1e-8;

  private static final int SAMPLES = 200;

  /** A smooth step is within a thousandth of 0 or 1 so many widths from its middle. */
  private static final int WIDTHS = 7;

  private static final int MOST_TURNS = 200;

  private final Measure measure;
  private final SortedSet<Double> differences = new TreeSet<>();
  private final int turns;
  private boolean exact = true;

  /**
   * @param width from the least of the cases' values to the greatest
   */
  MycbrPoints(Measure measure, double width) {
    this.measure = measure;
    LocalSimilarity shape = measure.attribute().similarity().inner();
    double period = measure.attribute().similarity().period();
    turns = period == 0 ? 0 : (int) Math.min(MOST_TURNS, Math.ceil(width / period) + 1);
    exact = turns < MOST_TURNS;
    differences.add(0.0);
    if (shape instanceof LocalSimilarity.TwoSided sides) {
      addSide(sides.below(), -1);
      addSide(sides.above(), 1);
    } else if (shape instanceof LocalSimilarity.PointCurve curve) {
      curve.points().forEach(point -> differences.add(point.at()));
      addJump(0);
    } else if (measure.span() > 0) {
      differences.addAll(List.of(-measure.span(), measure.span()));
    } else {
      addJump(0);
    }
    if (period > 0) {
      addJump(period / 2);
      differences.removeIf(difference -> Math.abs(difference) > period / 2 * (1 + 2 * JUMP) + JUMP);
      for (double difference : List.copyOf(differences)) {
        IntStream.rangeClosed(-turns, turns)
            .forEach(turn -> differences.add(difference + turn * period));
      }
    }
  }

  /** Whether straight lines between the points give the measure's scores. */
  boolean isExact() {
    return exact;
  }

  /** The scores by the case's number minus the query's, up to the given difference either way. */
  SortedMap<Double, Double> scores(double widest) {
    SortedMap<Double, Double> scores = new TreeMap<>();
    differences.stream()
        .filter(difference -> Math.abs(difference) < widest)
        .forEach(difference -> scores.put(difference, measure.ofNumbers(difference, 0)));
    scores.put(-widest, turns > 0 ? 0 : measure.ofNumbers(-widest, 0));
    scores.put(widest, turns > 0 ? 0 : measure.ofNumbers(widest, 0));
    return scores;
  }

  private void addSide(Falloff falloff, int sign) {
    if (falloff instanceof Falloff.StepFall step) {
      addJump(sign * step.limit());
    } else if (falloff instanceof Falloff.PowerFall fall) {
      addSamples(0, sign * fall.span(), fall.power() == 1 ? 1 : SAMPLES);
      if (fall.start() < 1) {
        addJump(0);
      }
    } else {
      addJump(0);
    }
    if (falloff instanceof Falloff.SmoothFall smooth) {
      double reach = WIDTHS * smooth.width();
      addSamples(
          sign * Math.max(0, smooth.middle() - reach),
          sign * (smooth.middle() + 2 * reach),
          SAMPLES);
    }
  }

  private void addSamples(double from, double to, int count) {
    exact &= count == 1;
    IntStream.rangeClosed(0, count)
        .forEach(at -> differences.add(from + (to - from) * at / count + 0.0));
  }

  private void addJump(double at) {
    double gap = JUMP * Math.max(1, Math.abs(at));
    differences.addAll(List.of(at - gap, at + 0.0, at + gap));
  }
}
