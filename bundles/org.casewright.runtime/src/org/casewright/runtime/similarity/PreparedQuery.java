package org.casewright.runtime.similarity;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** The values that one query states, in the order of the axes. For one thread. */
final class PreparedQuery {
  /** Scoring the bins costs about as much as comparing so many rows exactly. */
  private static final int ROWS_BEFORE_BOUNDS = 1000;

  private final StatedValue[] values;
  private final double weight;
  private final Contenders contenders = new Contenders();
  private final Map<BinnedColumn, Value> binned = new LinkedHashMap<>();
  private Optional<LossBounds> bounds = Optional.empty();
  private int compared;

  PreparedQuery(AttributeIndex[] axes, OrderedColumns columns, Description query) {
    List<StatedValue> stated = new ArrayList<>();
    double total = 0;
    for (int a = 0; a < axes.length; a++) {
      Optional<Value> value = query.get(axes[a].measure.attribute().name());
      if (value.isPresent()) {
        stated.add(StatedValue.of(axes, a, columns, value.get()));
        total += axes[a].measure.weight();
        if (!columns.binned.isEmpty()) {
          binned.put(columns.binned.get(a), value.get());
        }
      }
    }
    values = stated.toArray(StatedValue[]::new);
    weight = total;
  }

  /** A weighted dissimilarity beyond which no case reaches the given similarity. */
  double mostLoss(double similarity) {
    return (1 - similarity + 2 / Similarity.RESOLUTION) * weight;
  }

  double similarity(double loss) {
    return Similarity.of(loss, weight);
  }

  /** What every row of the cell loses at least. */
  double leastLoss(TreeCell cell) {
    double lost = 0;
    for (StatedValue value : values) {
      lost += value.leastLoss(cell);
    }
    return lost;
  }

  /** Those of a stretch of rows that may reach the similarity. They hold until the next call. */
  Contenders reaching(int from, int to, IntUnaryOperator position, double similarity) {
    contenders.reset(from, to, position, mostLoss(similarity));
    compared += to - from;
    if (bounds.isEmpty() && compared > ROWS_BEFORE_BOUNDS && binned.size() > 1) {
      bounds = Optional.of(new LossBounds(binned));
    }
    bounds.ifPresent(known -> known.sift(contenders));
    for (int at = 0; at < values.length && contenders.count > 0; at++) {
      values[at].compare(contenders);
    }
    return contenders;
  }
}
