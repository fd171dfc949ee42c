package org.casewright.core.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Range;
import org.casewright.core.vocabulary.Value;

/** One query, prepared for comparison with the concrete cases and with whole cells of them. */
final class Probe {
  private final Axis[] axes;
  private final Axis.Losses[] losses;
  private final List<Optional<Value>> values = new ArrayList<>();
  private final double[] points;
  private final double[] weights;
  private final int[] unknown;
  private final double knownWeight;
  private final double totalWeight;

  Probe(Axis[] axes, Description query) {
    this.axes = axes;
    losses = new Axis.Losses[axes.length];
    points = new double[axes.length];
    weights = new double[axes.length];
    int[] unknowns = new int[axes.length];
    int count = 0;
    double known = 0;
    double total = 0;
    for (int a = 0; a < axes.length; a++) {
      String name = axes[a].measure.attribute().name();
      values.add(query.get(name));
      weights[a] = axes[a].measure.weight();
      points[a] = query.number(name);
      if (axes[a].coded) {
        losses[a] = axes[a].losses(values.get(a));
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

  /** The row's similarity, or -1 as soon as it has lost more than {@code mostLoss}. */
  double similarity(int row, double mostLoss) {
    double lost = 0;
    for (int a = 0; a < axes.length; a++) {
      Axis axis = axes[a];
      lost +=
          axis.coded ? losses[a].byCode()[axis.codes[row] + 1] : numericLoss(a, axis.points[row]);
      if (lost > mostLoss) {
        return -1;
      }
    }
    double compared = knownWeight;
    for (int a : unknown) {
      boolean known = axes[a].coded ? axes[a].codes[row] >= 0 : !Double.isNaN(axes[a].points[row]);
      compared += known ? weights[a] : 0;
    }
    return Similarity.of(lost, compared);
  }

  /** What every row of the cell loses at least. */
  double leastLoss(Cell cell) {
    double lost = 0;
    for (int a = 0; a < axes.length; a++) {
      if (axes[a].coded) {
        lost += (cell.present[a] & losses[a].closest()) == 0 ? losses[a].least() : 0;
      } else {
        double gap = points[a] < cell.low[a] ? cell.low[a] - points[a] : points[a] - cell.high[a];
        if (gap > 0) {
          double score = axes[a].measure.ofDifference(gap);
          lost +=
              weights[a]
                  * (1 - (cell.present[a] == 0 ? score : Math.max(score, Measure.ONE_SIDED)));
        }
      }
    }
    return lost;
  }

  private double numericLoss(int a, double point) {
    double difference = Math.abs(point - points[a]);
    if (!Double.isNaN(difference)) {
      return weights[a] * (1 - axes[a].measure.ofDifference(difference));
    }
    Optional<Value> value =
        Double.isNaN(point) ? Optional.empty() : Optional.of(Range.point(point));
    return value.isEmpty() && values.get(a).isEmpty()
        ? 0
        : weights[a] * (1 - Similarity.local(axes[a].measure, value, false, values.get(a)));
  }
}
