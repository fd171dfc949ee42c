package org.casewright.domain.attributes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.Cyclic;
import org.casewright.runtime.vocabulary.LocalSimilarity.Linear;
import org.casewright.runtime.vocabulary.LocalSimilarity.PointCurve;
import org.casewright.runtime.vocabulary.LocalSimilarity.ScorePoint;
import org.casewright.runtime.vocabulary.LocalSimilarity.TwoSided;

/**
 * The similarity of numbers, dates or levels, as points with straight lines between them.
 *
 * @param points ascending by the case's value minus the query's, or else by their distance
 * @param twoSided whether a value below the query's scores otherwise than one above it
 * @param period 0 unless the values repeat
 */
public record SimilarityCurve(List<ScorePoint> points, boolean twoSided, double period) {
  private static final ScorePoint PEAK = new ScorePoint(0, 1);
  private static final int DIGITS = 3;

  /** Empty unless points give exactly the attribute's similarity. */
  public static Optional<SimilarityCurve> of(Attribute attribute, CaseBase cases) {
    LocalSimilarity shape = attribute.similarity().inner();
    double period = attribute.similarity().period();
    if (shape instanceof LocalSimilarity.Default || shape instanceof Linear) {
      return Optional.of(even(new Measure(attribute, cases).span(), period));
    }
    if (shape instanceof PointCurve curve && !curve.ratio()) {
      return Optional.of(through(curve.points(), period));
    }
    if (shape instanceof TwoSided sides
        && sides.below() instanceof Falloff.PowerFall below
        && sides.above() instanceof Falloff.PowerFall above
        && shape.equals(evenSides(below.span(), above.span()))) {
      return Optional.of(
          through(
              List.of(new ScorePoint(-below.span(), 0), PEAK, new ScorePoint(above.span(), 0)),
              period));
    }
    return Optional.empty();
  }

  /**
   * Points on a similarity that falls in another way. Empty unless it goes by the plain difference.
   *
   * @param steps how many lie on either side
   */
  public static Optional<SimilarityCurve> sampled(Attribute attribute, CaseBase cases, int steps) {
    if (!(attribute.similarity().inner() instanceof TwoSided sides)
        || !sides.equals(new TwoSided(sides.below(), sides.above()))) {
      return Optional.empty();
    }
    double step = new Measure(attribute, cases).span() / steps;
    List<ScorePoint> points = new ArrayList<>(List.of(PEAK));
    for (int at = 1; at <= steps && step > 0; at++) {
      double distance = Numbers.round(at * step, DIGITS);
      points.add(0, new ScorePoint(-distance, thousandths(sides.below().at(distance))));
      points.add(new ScorePoint(distance, thousandths(sides.above().at(distance))));
    }
    return Optional.of(through(points, attribute.similarity().period()));
  }

  public static double hundredths(double score) {
    return Math.max(0, Math.min(100, Math.round(100 * score))) / 100.0;
  }

  /** The simplest similarity with these scores. */
  public LocalSimilarity similarity() {
    List<ScorePoint> all = withTwoSides(true).points;
    boolean isEven =
        all.size() == 3
            && all.get(1).equals(PEAK)
            && all.get(0).similarity() == 0
            && all.get(2).similarity() == 0;
    LocalSimilarity shape =
        isEven ? evenSides(-all.get(0).at(), all.get(2).at()) : new PointCurve(all, false);
    return period > 0 ? new Cyclic(period, shape) : shape;
  }

  /** One side keeps the points of values above the query's, if there are any. */
  public SimilarityCurve withTwoSides(boolean wanted) {
    if (wanted == twoSided) {
      return this;
    }
    List<ScorePoint> next = new ArrayList<>(points);
    if (wanted) {
      next.addAll(0, mirrored(points.stream().filter(point -> point.at() > 0).toList()));
    } else if (points.stream().anyMatch(point -> point.at() > 0)) {
      next.removeIf(point -> point.at() < 0);
    } else {
      next = mirrored(points);
    }
    return new SimilarityCurve(next, wanted, period);
  }

  /**
   * A curve that would still be above 0 at half the period is narrowed to end there.
   *
   * @param other 0 if the values do not repeat
   */
  public SimilarityCurve withPeriod(double other) {
    double shrinking = other > 0 && reach() > other / 2 ? other / 2 / reach() : 1;
    return new SimilarityCurve(
        points.stream()
            .map(
                point ->
                    shrinking == 1
                        ? point
                        : new ScorePoint(
                            Numbers.round(point.at() * shrinking, 2 * DIGITS), point.similarity()))
            .toList(),
        twoSided,
        other);
  }

  /** The distance of the farthest point. */
  public double reach() {
    return points.stream().mapToDouble(point -> Math.abs(point.at())).max().orElse(0);
  }

  /** Equal values score 1, so that point neither moves nor goes. */
  public boolean isFixed(int index) {
    return points.get(index).equals(PEAK);
  }

  /** Whether a point can go there without meeting its neighbours or leaving the axis. */
  public boolean canMove(int index, double at) {
    return (twoSided || at >= 0)
        && (index == 0 || points.get(index - 1).at() < at)
        && (index == points.size() - 1 || at < points.get(index + 1).at());
  }

  /** A point that cannot go so far sideways changes only its score. */
  public SimilarityCurve moved(int index, double at, double similarity) {
    if (isFixed(index)) {
      return this;
    }
    List<ScorePoint> next = new ArrayList<>(points);
    next.set(index, new ScorePoint(canMove(index, at) ? at : points.get(index).at(), similarity));
    return new SimilarityCurve(next, twoSided, period);
  }

  /** The point at this difference; -1 if there is none. */
  public int indexAt(double at) {
    return IntStream.range(0, points.size())
        .filter(index -> points.get(index).at() == at)
        .findFirst()
        .orElse(-1);
  }

  /** With a point there, in place of any other. */
  public SimilarityCurve with(double at, double similarity) {
    if (indexAt(at) >= 0) {
      return moved(indexAt(at), at, similarity);
    }
    List<ScorePoint> next = new ArrayList<>(points);
    next.add(at == 0 ? PEAK : new ScorePoint(at, similarity));
    next.sort(Comparator.comparingDouble(ScorePoint::at));
    return twoSided || at >= 0 ? new SimilarityCurve(next, twoSided, period) : this;
  }

  /** One point that can move always stays. */
  public boolean canRemove(int index) {
    return !isFixed(index) && points.stream().filter(point -> !point.equals(PEAK)).count() > 1;
  }

  public SimilarityCurve without(int index) {
    List<ScorePoint> next = new ArrayList<>(points);
    if (canRemove(index)) {
      next.remove(index);
    }
    return new SimilarityCurve(next, twoSided, period);
  }

  /** Where a difference lies on this curve's axis. */
  public double position(double difference) {
    double near = difference - Cyclic.turns(difference, period);
    return twoSided ? near : Math.abs(near);
  }

  private static double thousandths(double score) {
    return Math.round(1000 * score) / 1000.0;
  }

  private static SimilarityCurve even(double span, double period) {
    // Subtracting the ends of the cases' span leaves binary noise.
    double end = span > 0 ? Numbers.round(span, 4 * DIGITS) : 1;
    return new SimilarityCurve(List.of(PEAK, new ScorePoint(end, 0)), false, period);
  }

  private static LocalSimilarity evenSides(double below, double above) {
    return TwoSided.of(new Falloff.PowerFall(below, 1), new Falloff.PowerFall(above, 1));
  }

  private static SimilarityCurve through(List<ScorePoint> points, double period) {
    return new SimilarityCurve(points, true, period).withTwoSides(!mirrored(points).equals(points));
  }

  private static List<ScorePoint> mirrored(List<ScorePoint> points) {
    List<ScorePoint> mirrored = new ArrayList<>();
    points.forEach(point -> mirrored.add(0, new ScorePoint(0 - point.at(), point.similarity())));
    return mirrored;
  }
}
