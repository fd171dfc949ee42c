package org.casewright.runtime.diagnosis.estimators;

import java.util.Map;
import java.util.Set;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.Words;

/** Turns one attribute's values into numbers of about unit size, with 0 for the usual value. */
public sealed interface Encoder {
  int width();

  void encode(Value value, Taxonomy taxonomy, float[] features, int offset);

  /** The distance from the median, with long tails drawn in. */
  record NumberEncoder(double median, double scale) implements Encoder {
    /** Makes a usual distance count about as much as a symbol. */
    private static final double SIZE = 2;

    @Override
    public int width() {
      return scale > 0 ? 1 : 0;
    }

    @Override
    public void encode(Value value, Taxonomy taxonomy, float[] features, int offset) {
      double distance = scale > 0 ? (((Range) value).middle() - median) / scale / 2 : 0;
      if (distance != 0) {
        double size = Math.abs(distance);
        features[offset] =
            (float) Math.copySign(Math.log(size + Math.hypot(size, 1)) * SIZE, distance);
      }
    }
  }

  /**
   * One feature for each word that enough texts have. A long text weighs no more than a short one.
   */
  record WordEncoder(Map<String, Integer> positions) implements Encoder {
    /** Makes a text count about as much as ten symbols. */
    private static final double LENGTH = 3;

    @Override
    public int width() {
      return positions.size();
    }

    @Override
    public void encode(Value value, Taxonomy taxonomy, float[] features, int offset) {
      Set<String> words = Words.distinct((Symbols) value);
      for (String word : words) {
        Integer position = positions.get(word);
        if (position != null) {
          features[offset + position] = (float) (LENGTH / Math.sqrt(words.size()));
        }
      }
    }
  }

  /** One feature for each concept that enough values entail. */
  record ConceptEncoder(Map<String, Integer> positions) implements Encoder {

    @Override
    public int width() {
      return positions.size();
    }

    @Override
    public void encode(Value value, Taxonomy taxonomy, float[] features, int offset) {
      for (String name : ((Symbols) value).names()) {
        for (String concept : taxonomy.ancestors(name)) {
          Integer position = positions.get(concept);
          if (position != null) {
            features[offset + position] = 1;
          }
        }
      }
    }
  }
}
