package org.casewright.runtime.diagnosis.estimators;

import java.util.Map;

/**
 * Diagnostic profiles as logistic models: each finding adds to or takes from the log-odds of each
 * diagnosis. Nothing in it may be changed.
 *
 * <p>Weights are kept in blocks of four diagnoses, by feature and then by diagnosis, with one more
 * feature for the log-odds of a case whose findings are all usual. Four sums fit into registers,
 * which is three times as fast as a loop over however many diagnoses there are.
 *
 * @param withoutRow for the rows that were learned from, weights that were not
 */
public record LogisticModels(float[][] weights, Map<Integer, float[][]> withoutRow)
    implements Estimator {
  public static final int BLOCK = 4;

  @Override
  public EstimatorKind method() {
    return EstimatorKind.PROFILE;
  }

  @Override
  public double[] chances(EncodedQuery query) {
    float[][] blocks = withoutRow.getOrDefault(query.subquery().ownRow(), weights);
    float[] logOdds = new float[BLOCK];
    double[] chances = new double[query.subquery().part().diagnoses().length];
    for (float[] vector : query.vectors()) {
      Sparse example = Sparse.of(vector);
      for (int diagnosis = 0; diagnosis < chances.length; diagnosis++) {
        if (diagnosis % BLOCK == 0) {
          logOdds(blocks[diagnosis / BLOCK], example, logOdds);
        }
        chances[diagnosis] +=
            Calibration.chanceOf(logOdds[diagnosis % BLOCK]) / query.vectors().size();
      }
    }
    return chances;
  }

  @Override
  public LogisticModels forNewQueries() {
    return new LogisticModels(weights, Map.of());
  }

  /** The log-odds of one block's diagnoses. */
  public static void logOdds(float[] block, Sparse example, float[] into) {
    int[] indexes = example.indexes();
    float[] values = example.values();
    int base = block.length - BLOCK;
    float first = block[base];
    float second = block[base + 1];
    float third = block[base + 2];
    float fourth = block[base + 3];
    for (int at = 0; at < indexes.length; at++) {
      int offset = indexes[at] * BLOCK;
      first += values[at] * block[offset];
      second += values[at] * block[offset + 1];
      third += values[at] * block[offset + 2];
      fourth += values[at] * block[offset + 3];
    }
    into[0] = first;
    into[1] = second;
    into[2] = third;
    into[3] = fourth;
  }
}
