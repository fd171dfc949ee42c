package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.List;
import org.casewright.runtime.vocabulary.DifferenceUnit;
import org.casewright.runtime.vocabulary.Falloff;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;

/** Scores a case's number, date or rank against a query's. */
final class NumberScores {
  private final Falloff below;
  private final Falloff above;

  /** Empty unless a curve takes the place of the two sides. */
  private final double[] knots;

  private final double[] heights;
  private final boolean ratio;
  private final DifferenceUnit unit;
  private final double ofEqual;

  /** 0 unless the numbers repeat. */
  private final double period;

  /**
   * @param span over which the score falls evenly, unless the similarity has a shape of its own
   */
  NumberScores(LocalSimilarity similarity, double span) {
    LocalSimilarity shape = similarity.inner();
    Falloff even = span > 0 ? new Falloff.PowerFall(span, 1) : new Falloff.ConstantFall(0);
    below = shape instanceof LocalSimilarity.TwoSided sides ? sides.below() : even;
    above = shape instanceof LocalSimilarity.TwoSided sides ? sides.above() : even;
    List<LocalSimilarity.ScorePoint> points =
        shape instanceof LocalSimilarity.PointCurve curve ? curve.points() : List.of();
    knots = new double[points.size()];
    heights = new double[points.size()];
    for (int at = 0; at < knots.length; at++) {
      knots[at] = points.get(at).at() + 0.0;
      heights[at] = points.get(at).similarity();
    }
    ratio = shape instanceof LocalSimilarity.PointCurve curve && curve.ratio();
    period = similarity.period();
    unit = shape instanceof LocalSimilarity.TwoSided sides ? sides.unit() : DifferenceUnit.PLAIN;
    int centre = Arrays.binarySearch(knots, ratio ? 1 : 0);
    ofEqual = centre < 0 ? 1 : heights[centre];
  }

  /** 1, unless a curve has a point for equal numbers. */
  double ofEqual() {
    return ofEqual;
  }

  double between(double source, double query) {
    if (ratio) {
      return source == query ? ofEqual : query == 0 ? 0 : onCurve(source / query);
    }
    double difference = unit.between(source, query);
    return ofDifference(difference - turns(difference));
  }

  double between(Range source, Range query) {
    if (source.isPoint() && query.isPoint()) {
      return between(source.low(), query.low());
    }
    Range near = LocalSimilarity.Cyclic.nearestTurn(query, source, period);
    if (source.overlaps(near)) {
      return ofEqual * (source.encloses(near) ? 1 : Measure.OVERLAPPING);
    }
    return Measure.OUTSIDE
        * (source.low() >= near.high()
            ? between(source.low(), near.high())
            : between(source.high(), near.low()));
  }

  /** No case's number from low to high scores more than this. */
  double most(double low, double high, double query) {
    if (low <= query && query <= high) {
      return 1;
    }
    if (ratio) {
      double first = low / query;
      double last = high / query;
      return query == 0 ? 0 : highest(Math.min(first, last), Math.max(first, last));
    }
    if (period == 0) {
      return mostOfDifferences(unit.between(low, query), unit.between(high, query));
    }
    double from = low - query - turns(low - query);
    double to = high - query - turns(high - query);
    if (turns(low - query) == turns(high - query)) {
      return mostOfDifferences(from, to);
    }
    return high - low >= period
        ? 1
        : Math.max(mostOfDifferences(from, period / 2), mostOfDifferences(-period / 2, to));
  }

  private double turns(double difference) {
    return LocalSimilarity.Cyclic.turns(difference, period);
  }

  private double ofDifference(double difference) {
    if (difference == 0) {
      return ofEqual;
    }
    if (knots.length > 0) {
      return onCurve(difference);
    }
    return difference < 0 ? below.at(-difference) : above.at(difference);
  }

  private double mostOfDifferences(double from, double to) {
    if (from <= 0 && 0 <= to) {
      return 1;
    }
    return knots.length > 0 ? highest(from, to) : ofDifference(to < 0 ? to : from);
  }

  private double highest(double from, double to) {
    double highest = Math.max(onCurve(from), onCurve(to));
    for (int at = 0; at < knots.length && knots[at] < to; at++) {
      highest = knots[at] > from ? Math.max(highest, heights[at]) : highest;
    }
    return highest;
  }

  private double onCurve(double position) {
    int next = 0;
    while (next < knots.length && knots[next] <= position) {
      next++;
    }
    if (next == 0 || next == knots.length) {
      return heights[Math.max(0, next - 1)];
    }
    double share = (position - knots[next - 1]) / (knots[next] - knots[next - 1]);
    return heights[next - 1] + share * (heights[next] - heights[next - 1]);
  }
}
