package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Value;

/**
 * Compares a query with every case, a column at a time. It serves where more than the nearest cases
 * are needed, or where there are too many attributes for a tree to skip any case. Safe for any
 * thread.
 */
public final class LinearScan {
  /** A column in which at most this share of the rows stand out is visited at those rows only. */
  private static final double SPARSE = 0.25;

  private final Similarity similarity;
  private final List<ScanColumn> lanes = new ArrayList<>();
  private final IrregularCases irregular;

  /**
   * @param points the axis's, but infinite where unknown: a loop that tests for NaN is far slower
   * @param usual the commonest key of a sparse column
   * @param unusual the rows with any other key; empty unless the column is sparse
   */
  private record ScanColumn(
      AttributeIndex axis, double[] points, int[] unknown, double usual, Optional<int[]> unusual) {}

  public LinearScan(CaseBase cases, Compared compared) {
    this(new Similarity(cases, compared));
  }

  LinearScan(Similarity similarity) {
    this.similarity = similarity;
    CaseBase cases = similarity.cases();
    irregular = new IrregularCases(similarity);
    for (Measure measure : similarity.measures()) {
      Column column = cases.column(measure.attribute().name());
      lanes.add(laneOf(new AttributeIndex(measure, column), column));
    }
  }

  public Similarity similarity() {
    return similarity;
  }

  /** Each case's similarity to the query, by row. */
  public double[] similarities(Description query) {
    int size = similarity.cases().size();
    double[] lost = new double[size];
    double[] uncompared = new double[size];
    double lostByAll = 0;
    double weight = 0;
    for (ScanColumn lane : lanes) {
      Measure measure = lane.axis().measure;
      Optional<Value> value = query.get(measure.attribute().name());
      if (measure.weightInMean() == 0
          || value.isEmpty() && similarity.compared() == Compared.STATED_BY_QUERY) {
        continue;
      }
      weight += measure.weight();
      if (value.isEmpty()) {
        lostByAll += (1 - Measure.ONE_SIDED) * measure.weight();
        add(uncompared, lane.unknown(), measure.weight());
      } else {
        lostByAll += addLosses(lane, value.get(), lost);
      }
    }
    double[] limits = extremes(query, Scoring.Contribution.LIMITING, Math::min);
    double[] floors = extremes(query, Scoring.Contribution.SUFFICIENT, Math::max);
    for (int row = 0; row < size; row++) {
      double loss = lost[row] + lostByAll - (1 - Measure.ONE_SIDED) * uncompared[row];
      lost[row] =
          Amalgamation.of(
              loss,
              weight - uncompared[row],
              limits.length == 0 ? Double.POSITIVE_INFINITY : limits[row],
              floors.length == 0 ? 0 : floors[row]);
    }
    irregular.compare(query, (row, score) -> lost[row] = score);
    return lost;
  }

  /** The k most similar of the rows, and all that tie with the last, the most similar first. */
  public static List<Neighbour> nearest(double[] similarities, int[] rows, int k) {
    TopNeighbours found = new TopNeighbours(Math.max(1, Math.min(k, rows.length)), row -> true);
    for (int row : rows) {
      found.offer(row, similarities[row]);
    }
    return found.ranked();
  }

  /** By row, the most extreme bound of the stated attributes that contribute so; empty if none. */
  private double[] extremes(
      Description query, Scoring.Contribution contribution, DoubleBinaryOperator extreme) {
    double[] extremes = {};
    for (ScanColumn lane : lanes) {
      Measure measure = lane.axis().measure;
      Attribute attribute = measure.attribute();
      if (attribute.scoring().contribution() == contribution
          && query.get(attribute.name()).isPresent()) {
        double[] scores = new double[similarity.cases().size()];
        double common = addLosses(lane, query.get(attribute.name()).get(), scores);
        for (int row = 0; row < scores.length; row++) {
          double score = measure.bound(1 - (scores[row] + common) / measure.weight());
          scores[row] = extremes.length == 0 ? score : extreme.applyAsDouble(score, extremes[row]);
        }
        extremes = scores;
      }
    }
    return extremes;
  }

  /** Adds each row's loss, but for a part common to all rows, which it returns. */
  private static double addLosses(ScanColumn lane, Value query, double[] lost) {
    return lane.axis().coded
        ? addSymbols(lane, lane.axis().losses(Optional.of(query)).byCode(), lost)
        : addNumbers(lane, (Range) query, lost);
  }

  private static void add(double[] sums, int[] rows, double amount) {
    for (int row : rows) {
      sums[row] += amount;
    }
  }

  private static double addSymbols(ScanColumn lane, double[] losses, double[] lost) {
    int[] codes = lane.axis().codes;
    if (lane.unusual().isPresent()) {
      double common = losses[(int) lane.usual() + 1];
      for (int row : lane.unusual().get()) {
        lost[row] += losses[codes[row] + 1] - common;
      }
      return common;
    }
    for (int row = 0; row < lost.length; row++) {
      lost[row] += losses[codes[row] + 1];
    }
    return 0;
  }

  private static double addNumbers(ScanColumn lane, Range query, double[] lost) {
    double[] points = lane.axis().points;
    Measure measure = lane.axis().measure;
    if (lane.unusual().isPresent()) {
      double common = loss(measure, lane.usual(), query);
      for (int row : lane.unusual().get()) {
        lost[row] += loss(measure, points[row], query) - common;
      }
      return common;
    }
    if (query.isPoint() && measure.isLinear() && measure.span() > 0) {
      addDifferences(lane.points(), query.low(), measure, lost);
      add(lost, lane.unknown(), -measure.ofMissing() * measure.weight());
    } else {
      for (int row = 0; row < lost.length; row++) {
        lost[row] += loss(measure, points[row], query);
      }
    }
    return 0;
  }

  private static void addDifferences(
      double[] points, double query, Measure measure, double[] lost) {
    double weight = measure.weight();
    double slope = weight / measure.span();
    for (int row = 0; row < lost.length; row++) {
      lost[row] += Math.min(weight, Math.abs(points[row] - query) * slope);
    }
  }

  private static double loss(Measure measure, double point, Range query) {
    if (!Double.isFinite(point)) {
      return measure.weight() * (1 - measure.ofMissing());
    }
    double score =
        query.isPoint()
            ? measure.ofNumbers(point, query.low())
            : measure.between(Range.point(point), query, false);
    return measure.weight() * (1 - score);
  }

  private static ScanColumn laneOf(AttributeIndex axis, Column column) {
    int[] unknown = IntStream.range(0, column.size()).filter(row -> !column.isKnown(row)).toArray();
    // Boyer and Moore's vote finds the key that a majority has, if one does.
    double leader = 0;
    int lead = 0;
    for (int row = 0; row < column.size(); row++) {
      leader = lead == 0 ? axis.key(row) : leader;
      lead += axis.key(row) == leader ? 1 : -1;
    }
    double usual = leader;
    int[] unusual =
        IntStream.range(0, column.size()).filter(row -> axis.key(row) != usual).toArray();
    double[] points =
        unknown.length == 0
            ? axis.points
            : Arrays.stream(axis.points)
                .map(point -> Double.isNaN(point) ? Double.POSITIVE_INFINITY : point)
                .toArray();
    return new ScanColumn(
        axis,
        points,
        unknown,
        usual,
        unusual.length < SPARSE * column.size() ? Optional.of(unusual) : Optional.empty());
  }
}
