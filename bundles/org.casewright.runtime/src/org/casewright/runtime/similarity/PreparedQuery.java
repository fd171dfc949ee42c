package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Value;

/** One query, prepared for comparison with the concrete cases and with whole cells of them. */
final class PreparedQuery {
  private final AttributeIndex[] axes;
  private final CaseRowLayout block;
  private final List<Optional<Value>> values = new ArrayList<>();
  private final double[] weights;
  private final int[] unknown;
  private final double knownWeight;
  private final double totalWeight;

  /** By numeric axis, the query's number and what a unit of difference loses. */
  private final double[] points;

  private final double[] slopes;

  /** By coded axis. */
  private final AttributeIndex.Losses[] losses;

  PreparedQuery(AttributeIndex[] axes, CaseRowLayout block, Description query) {
    this.axes = axes;
    this.block = block;
    weights = new double[axes.length];
    points = new double[block.numbers];
    slopes = new double[block.numbers];
    losses = new AttributeIndex.Losses[axes.length - block.numbers];
    int[] unknowns = new int[axes.length];
    int count = 0;
    double known = 0;
    double total = 0;
    for (int a = 0; a < axes.length; a++) {
      Measure measure = axes[a].measure;
      values.add(query.get(measure.attribute().name()));
      weights[a] = measure.weight();
      if (axes[a].coded) {
        losses[a - block.numbers] = axes[a].losses(values.get(a));
      } else {
        points[a] = query.number(measure.attribute().name());
        slopes[a] = Math.min(weights[a] / measure.span(), Double.MAX_VALUE);
      }
      total += weights[a];
      if (values.get(a).isPresent()) {
        known += weights[a];
      } else {
        unknowns[count++] = a;
      }
    }
    unknown = Arrays.copyOf(unknowns, count);
    knownWeight = known;
    totalWeight = total;
  }

  /** A weighted dissimilarity beyond which no case reaches the given similarity. */
  double mostLoss(double similarity) {
    return (1 - similarity + 2 / Similarity.RESOLUTION) * totalWeight;
  }

  /** The weighted dissimilarity of the row at this position of the block. */
  double loss(int position) {
    double lost = 0;
    int start = position * points.length;
    for (int a = 0; a < points.length; a++) {
      double point = block.points[start + a];
      double loss = Math.abs(point - points[a]) * slopes[a];
      lost += Double.isNaN(loss) ? inexactLoss(a, point) : Math.min(loss, weights[a]);
    }
    start = position * losses.length;
    for (int a = 0; a < losses.length; a++) {
      lost += losses[a].byCode()[block.codes[start + a] + 1];
    }
    return lost;
  }

  double similarity(int position, double loss) {
    double compared = knownWeight;
    for (int a : unknown) {
      compared += block.isKnown(position, a) ? weights[a] : 0;
    }
    return Similarity.of(loss, compared);
  }

  /** What every row of the cell loses at least. */
  double leastLoss(TreeCell cell) {
    double lost = 0;
    for (int a = 0; a < points.length; a++) {
      double gap = Math.max(cell.low[a] - points[a], points[a] - cell.high[a]);
      if (gap > 0) {
        lost +=
            Math.min(
                gap * slopes[a], weights[a] * (cell.present[a] == 0 ? 1 : 1 - Measure.ONE_SIDED));
      }
    }
    for (int a = 0; a < losses.length; a++) {
      lost += (cell.present[points.length + a] & losses[a].closest()) == 0 ? losses[a].least() : 0;
    }
    return lost;
  }

  /** Where either number is unknown, or the query's is an interval. */
  private double inexactLoss(int a, double point) {
    Optional<Value> value =
        Double.isNaN(point) ? Optional.empty() : Optional.of(Range.point(point));
    return value.isEmpty() && values.get(a).isEmpty()
        ? 0
        : weights[a] * (1 - Similarity.local(axes[a].measure, value, false, values.get(a)));
  }
}
