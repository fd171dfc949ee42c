package org.casewright.runtime.cases;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/**
 * Numbers, dates or ranks.
 *
 * @param points each row's value, or its interval's {@link Range#middle}; NaN where unknown
 * @param intervals by row, the values that are not points; empty for any table
 * @param unit as the table's cells write it beside their numbers, or empty
 */
public record NumberColumn(double[] points, Map<Integer, Range> intervals, String unit)
    implements Column {
  public NumberColumn(double[] points, Map<Integer, Range> intervals) {
    this(points, intervals, "");
  }

  public NumberColumn(double[] points) {
    this(points, Map.of());
  }

  static NumberColumn of(List<Optional<Value>> values) {
    double[] points = new double[values.size()];
    Map<Integer, Range> intervals = new HashMap<>();
    Arrays.fill(points, Double.NaN);
    for (int row = 0; row < points.length; row++) {
      if (values.get(row).isPresent()) {
        Range range = (Range) values.get(row).get();
        points[row] = range.middle();
        if (!range.isPoint()) {
          intervals.put(row, range);
        }
      }
    }
    return new NumberColumn(points, intervals);
  }

  @Override
  public int size() {
    return points.length;
  }

  @Override
  public boolean isKnown(int row) {
    return !Double.isNaN(points[row]);
  }

  @Override
  public Optional<Value> value(int row) {
    return isKnown(row)
        ? Optional.of(intervals.getOrDefault(row, Range.point(points[row])))
        : Optional.empty();
  }

  /** Whether the row's value is known, and lies wholly in the range. */
  public boolean isWithin(int row, Range range) {
    Range interval = intervals.isEmpty() ? null : intervals.get(row);
    return interval == null ? range.contains(points[row]) : range.encloses(interval);
  }

  @Override
  public NumberColumn select(int[] rows) {
    NumberColumn selected =
        intervals.isEmpty()
            ? new NumberColumn(Arrays.stream(rows).mapToDouble(row -> points[row]).toArray())
            : of(Arrays.stream(rows).mapToObj(this::value).toList());
    return new NumberColumn(selected.points, selected.intervals, unit);
  }
}
