package org.casewright.diagnosis.estimators;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Sample;
import org.casewright.diagnosis.cases.Part;
import org.casewright.diagnosis.cases.Subquery;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Value;

/** A part's subcases as vectors of numbers, which trees and log-odds are learned from. */
public final class FeatureVectors {
  /** More subcases than this add time, but next to no accuracy. */
  public static final int MOST_CASES = 20_000;

  private static final int FEW = 30;

  /** The feature of an unknown value, which says less than a finding does. */
  private static final float GAP = 0.5f;

  /** A vector's features that are not 0. */
  record Sparse(int[] indexes, float[] values) {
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

  /**
   * @param unknown the feature that is set for an unknown value; -1 if no case had one
   */
  record AttributeFeatures(String attribute, Encoder encoder, int offset, int unknown) {}

  final List<AttributeFeatures> slots = new ArrayList<>();
  final int width;

  /** The rows of the examples, ascending. */
  final int[] rows;

  final Sparse[] examples;

  /** Each example's diagnoses, by local number. */
  final int[][] targets;

  final int diagnoses;

  public FeatureVectors(Part part) {
    rows = Sample.of(part.rows(), MOST_CASES);
    CaseBase cases = part.subcases().select(rows);
    List<Column> columns = new ArrayList<>();
    int next = 0;
    for (Measure measure : part.scan().similarity().measures()) {
      Attribute attribute = measure.attribute();
      Column column = cases.column(attribute.name());
      Encoder encoder = Encoder.of(attribute, column, cases.vocabulary().taxonomy());
      boolean gaps = BitSets.count(column.knownRows()) < rows.length;
      slots.add(
          new AttributeFeatures(
              attribute.name(), encoder, next, gaps ? next + encoder.width() : -1));
      columns.add(column);
      next += encoder.width() + (gaps ? 1 : 0);
    }
    width = next;
    examples =
        IntStream.range(0, rows.length)
            .mapToObj(example -> Sparse.of(encode(slot -> columns.get(slot).value(example))))
            .toArray(Sparse[]::new);
    targets = Arrays.stream(rows).mapToObj(part::local).toArray(int[][]::new);
    diagnoses = part.diagnoses().length;
  }

  Sparse of(Subquery query) {
    int own = exampleOf(query);
    return own >= 0
        ? examples[own]
        : Sparse.of(encode(slot -> query.findings().get(slots.get(slot).attribute())));
  }

  /**
   * Whether there are too few examples to tell noise from a pattern, so that each must be believed.
   */
  boolean areFew() {
    return examples.length < FEW;
  }

  /** The example that the query is, or a negative number. */
  int exampleOf(Subquery query) {
    return Arrays.binarySearch(rows, query.ownRow());
  }

  private float[] encode(IntFunction<Optional<Value>> valueOfSlot) {
    float[] features = new float[width];

    for (int index = 0; index < slots.size(); index++) {
      AttributeFeatures slot = slots.get(index);
      Optional<Value> value = valueOfSlot.apply(index);
      if (value.isPresent()) {
        slot.encoder().encode(value.get(), features, slot.offset());
      } else if (slot.unknown() >= 0) {
        features[slot.unknown()] = GAP;
      }
    }
    return features;
  }
}
