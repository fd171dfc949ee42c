package org.casewright.runtime.similarity;

import java.util.Optional;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/** One value of a query, prepared for comparison with the concrete cases and with cells of them. */
sealed interface StatedValue {
  /** What every row of the cell loses on it at least. */
  double leastLoss(TreeCell cell);

  /** Adds what each row loses on it, and drops those that have then lost too much. */
  void compare(Contenders rows);

  static StatedValue of(AttributeIndex[] axes, int axis, OrderedColumns columns, Value value) {
    Measure measure = axes[axis].measure;
    if (axes[axis].coded) {
      return new StatedCode(axis, columns.codes[axis], axes[axis].losses(Optional.of(value)));
    }
    Range range = (Range) value;
    if (range.isPoint() && !measure.isLinear()) {
      return new StatedOnCurve(axis, columns.points[axis], measure, range.low());
    }
    return range.isPoint()
        ? new StatedPoint(
            axis,
            columns.points[axis],
            range.low(),
            Math.min(measure.weight() / measure.span(), Double.MAX_VALUE),
            measure.weight(),
            measure.weight() * (1 - measure.ofMissing()))
        : new StatedRange(columns.points[axis], measure, range);
  }

  /** A value of a coded axis, whose loss against each code is looked up. */
  record StatedCode(int axis, int[] codes, AttributeIndex.Losses losses) implements StatedValue {
    @Override
    public double leastLoss(TreeCell cell) {
      return (cell.present[axis] & losses.closest()) == 0 ? losses.least() : 0;
    }

    @Override
    public void compare(Contenders rows) {
      double[] byCode = losses.byCode();
      int kept = 0;
      for (int at = 0; at < rows.count; at++) {
        int position = rows.positions[at];
        kept = rows.keep(kept, position, rows.lost[at] + byCode[codes[position] + 1]);
      }
      rows.count = kept;
    }
  }

  /**
   * An exact number, whose similarity falls evenly.
   *
   * @param slope what a unit of difference loses
   * @param unknown what a case without a number loses
   */
  record StatedPoint(
      int axis, double[] points, double point, double slope, double weight, double unknown)
      implements StatedValue {
    @Override
    public double leastLoss(TreeCell cell) {
      double gap = Math.max(cell.low[axis] - point, point - cell.high[axis]);
      return gap > 0 ? Math.min(gap * slope, cell.present[axis] == 0 ? weight : unknown) : 0;
    }

    @Override
    public void compare(Contenders rows) {
      int kept = 0;
      for (int at = 0; at < rows.count; at++) {
        int position = rows.positions[at];
        double loss = Math.min(Math.abs(points[position] - point) * slope, weight);
        kept = rows.keep(kept, position, rows.lost[at] + (Double.isNaN(loss) ? unknown : loss));
      }
      rows.count = kept;
    }
  }

  /** An exact number with any other similarity, which the measure itself works out and bounds. */
  record StatedOnCurve(int axis, double[] points, Measure measure, double point)
      implements StatedValue {
    @Override
    public double leastLoss(TreeCell cell) {
      double most = cell.present[axis] == 0 ? 0 : measure.ofMissing();
      if (cell.low[axis] <= cell.high[axis]) {
        most = Math.max(most, measure.mostOfNumbers(cell.low[axis], cell.high[axis], point));
      }
      return measure.weight() * (1 - most);
    }

    @Override
    public void compare(Contenders rows) {
      double weight = measure.weight();
      int kept = 0;
      for (int at = 0; at < rows.count; at++) {
        int position = rows.positions[at];
        double score =
            Double.isNaN(points[position])
                ? measure.ofMissing()
                : measure.ofNumbers(points[position], point);
        kept = rows.keep(kept, position, rows.lost[at] + weight * (1 - score));
      }
      rows.count = kept;
    }
  }

  /** An interval, which the measure itself compares with each number. */
  record StatedRange(double[] points, Measure measure, Range range) implements StatedValue {
    @Override
    public double leastLoss(TreeCell cell) {
      return 0;
    }

    @Override
    public void compare(Contenders rows) {
      int kept = 0;
      for (int at = 0; at < rows.count; at++) {
        int position = rows.positions[at];
        double score =
            Double.isNaN(points[position])
                ? measure.ofMissing()
                : measure.between(Range.point(points[position]), range, false);
        kept = rows.keep(kept, position, rows.lost[at] + measure.weight() * (1 - score));
      }
      rows.count = kept;
    }
  }
}
