package org.casewright.runtime.diagnosis.estimators;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/**
 * A part's findings as the vectors of numbers that trees and log-odds take. Safe for any thread.
 */
public final class FeatureSpace {
  /** The feature of an unknown value, which says less than a finding does. */
  private static final float GAP = 0.5f;

  /**
   * Where one attribute's features stand.
   *
   * @param gaps whether one more feature follows them, which is set for an unknown value
   */
  public record AttributeFeatures(String attribute, Encoder encoder, boolean gaps) {
    int width() {
      return encoder.width() + (gaps ? 1 : 0);
    }
  }

  private final List<AttributeFeatures> slots;
  private final List<Column> columns;
  private final Taxonomy taxonomy;
  private final int width;
  private final Map<Integer, Sparse> subcases = new ConcurrentHashMap<>();

  public FeatureSpace(Part part, List<AttributeFeatures> slots) {
    this.slots = slots;
    columns = slots.stream().map(slot -> part.subcases().column(slot.attribute())).toList();
    taxonomy = part.subcases().vocabulary().taxonomy();
    width = slots.stream().mapToInt(AttributeFeatures::width).sum();
  }

  public List<AttributeFeatures> slots() {
    return slots;
  }

  public int width() {
    return width;
  }

  public Sparse ofRow(int row) {
    return subcases.computeIfAbsent(
        row, fresh -> Sparse.of(encode(slot -> columns.get(slot).value(row))));
  }

  float[] of(Description findings) {
    return encode(slot -> findings.get(slots.get(slot).attribute()));
  }

  /** For each of the rows, the findings with that subcase's in place of the unknown ones. */
  List<float[]> completed(Description findings, int[] rows) {
    float[] stated = of(findings);
    BitSet known = new BitSet();
    int offset = 0;
    for (AttributeFeatures slot : slots) {
      known.set(offset, offset + slot.width(), findings.get(slot.attribute()).isPresent());
      offset += slot.width();
    }
    int[] features = known.stream().toArray();
    List<float[]> vectors = new ArrayList<>();
    for (int row : rows) {
      float[] vector = ofRow(row).dense(width);
      for (int feature : features) {
        vector[feature] = stated[feature];
      }
      vectors.add(vector);
    }
    return vectors;
  }

  private float[] encode(IntFunction<Optional<Value>> valueOfSlot) {
    float[] features = new float[width];
    int offset = 0;
    for (int index = 0; index < slots.size(); index++) {
      AttributeFeatures slot = slots.get(index);
      Optional<Value> value = valueOfSlot.apply(index);
      if (value.isPresent()) {
        slot.encoder().encode(value.get(), taxonomy, features, offset);
      } else if (slot.gaps()) {
        features[offset + slot.encoder().width()] = GAP;
      }
      offset += slot.width();
    }
    return features;
  }
}
