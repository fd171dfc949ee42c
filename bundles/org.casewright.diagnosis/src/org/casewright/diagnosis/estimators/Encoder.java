package org.casewright.diagnosis.estimators;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Turns one attribute's values into numbers of about unit size, with 0 for the usual value. */
sealed interface Encoder {
  int width();

  void encode(Value value, float[] features, int offset);

  static Encoder of(Attribute attribute, Column column, Taxonomy taxonomy) {
    return column instanceof SymbolColumn symbols
        ? ConceptEncoder.of(attribute, symbols, taxonomy)
        : NumberEncoder.of(((NumberColumn) column).points());
  }

  /** The distance from the median, with long tails drawn in. */
  record NumberEncoder(double median, double scale) implements Encoder {
    /** Makes a usual distance count about as much as a symbol. */
    private static final double SIZE = 2;

    static NumberEncoder of(double[] points) {
      double[] known = Arrays.stream(points).filter(Double::isFinite).sorted().toArray();
      double median = known.length == 0 ? 0 : known[known.length / 2];
      return new NumberEncoder(
          median,
          Arrays.stream(known)
              .map(point -> Math.abs(point - median))
              .filter(gap -> gap > 0)
              .average()
              .orElse(0));
    }

    @Override
    public int width() {
      return scale > 0 ? 1 : 0;
    }

    @Override
    public void encode(Value value, float[] features, int offset) {
      double distance = scale > 0 ? (((Range) value).middle() - median) / scale / 2 : 0;
      if (distance != 0) {
        double size = Math.abs(distance);
        features[offset] =
            (float) Math.copySign(Math.log(size + Math.hypot(size, 1)) * SIZE, distance);
      }
    }
  }

  /** One feature for each concept that enough values entail. */
  record ConceptEncoder(Map<String, Integer> positions, Taxonomy taxonomy) implements Encoder {
    /** Rarer concepts teach next to nothing, and a column of names would have thousands. */
    private static final double LEAST_SHARE = 0.001;

    static ConceptEncoder of(Attribute attribute, SymbolColumn column, Taxonomy taxonomy) {
      int[] counts = column.counts();
      Map<String, Integer> cases = new TreeMap<>();
      for (int code = 0; code < counts.length; code++) {
        for (String concept : taxonomy.closure(column.dictionary().get(code))) {
          cases.merge(concept, counts[code], Integer::sum);
        }
      }
      cases
          .values()
          .removeIf(count -> count <= LEAST_SHARE * column.size() || count == column.size());
      if (attribute.kind() != Kind.SET) {
        cases
            .values()
            .removeIf(count -> 2 * count > Arrays.stream(counts).sum() && counts.length <= 2);
      }
      Map<String, Integer> positions = new HashMap<>();
      cases.keySet().forEach(concept -> positions.put(concept, positions.size()));
      return new ConceptEncoder(positions, taxonomy);
    }

    @Override
    public int width() {
      return positions.size();
    }

    @Override
    public void encode(Value value, float[] features, int offset) {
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
