package org.casewright.runtime.diagnosis.estimators;

/** A vector's features that are not 0. */
public record Sparse(int[] indexes, float[] values) {
  static Sparse of(float[] dense) {
    int count = 0;
    for (float value : dense) {
      count += value == 0 ? 0 : 1;
    }
    Sparse sparse = new Sparse(new int[count], new float[count]);
    for (int feature = dense.length - 1; count > 0; feature--) {
      if (dense[feature] != 0) {
        sparse.indexes[--count] = feature;
        sparse.values[count] = dense[feature];
      }
    }
    return sparse;
  }

  float[] dense(int width) {
    float[] dense = new float[width];
    for (int at = 0; at < indexes.length; at++) {
      dense[indexes[at]] = values[at];
    }
    return dense;
  }
}
