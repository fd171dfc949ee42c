package org.casewright.discovery.learn.retrieval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.discovery.find.features.BinMeans;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.features.Quantiles;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;

/** How two cases differ on one attribute, from 0 to 1, with the parameters that can change that. */
sealed interface LocalDistance {
  /** Between rows of which both have a value. */
  double difference(int first, int second);

  /** Passes on how the loss grows with that difference. */
  default void push(int first, int second, double slope) {}

  /** Turns the parameters; see {@link Parameter#step}. */
  default void step(double rate, double share) {}

  /** The attribute with the similarity that the parameters now give. */
  Attribute tuned();

  /** A similarity that the analyst declared, or that a hierarchy or a set's members give. */
  final class Fixed implements LocalDistance {
    private static final int LARGEST_CACHED = 1024;

    private final Measure measure;
    private final Column column;
    private final int[] codes;
    private final float[][] cache;

    /** Of a text: the target that was compared last, and each value's similarity to it. */
    private int target = -1;

    private double[] toTarget = new double[0];

    Fixed(Attribute attribute, CaseBase cases) {
      measure = new Measure(attribute, cases);
      column = cases.column(attribute.name());
      int size =
          column instanceof SymbolColumn symbols ? symbols.dictionary().size() : Integer.MAX_VALUE;
      codes = size <= LARGEST_CACHED ? ((SymbolColumn) column).codes() : new int[0];
      cache = codes.length > 0 ? new float[size][size] : new float[0][];
      Arrays.stream(cache).forEach(row -> Arrays.fill(row, -1));
    }

    @Override
    public double difference(int first, int second) {
      if (measure.text().isPresent() && column instanceof SymbolColumn texts) {
        if (first != target) {
          target = first;
          toTarget = measure.text().get().toEach(texts.dictionary().get(texts.codes()[first]));
        }
        return Math.max(0, 1 - toTarget[texts.codes()[second]]);
      }
      if (codes.length == 0) {
        return measured(first, second);
      }
      float[] known = cache[codes[first]];
      if (known[codes[second]] < 0) {
        known[codes[second]] = (float) measured(first, second);
      }
      return known[codes[second]];
    }

    @Override
    public Attribute tuned() {
      return measure.attribute();
    }

    private double measured(int first, int second) {
      if (column instanceof NumberColumn numbers
          && measure.attribute().kind() != Kind.ORDERED
          && numbers.intervals().isEmpty()) {
        return 1 - measure.ofNumbers(numbers.points()[second], numbers.points()[first]);
      }
      return 1 - Similarity.local(measure, column.value(second), false, column.value(first));
    }
  }

  /** Numbers, whose similarity falls to 0 over a span. */
  final class SpanDistance implements LocalDistance {
    private static final double SPAN_FREEDOM = 0.5;

    /** The inverse of a much narrower span would be infinite. */
    private static final double NARROWEST = 1e-290;

    /** The span starts as the range without this share of outliers at each end. */
    private static final double OUTLIERS = 0.03;

    private final Attribute attribute;
    private final double[] points;
    private final Parameter logSpan;
    private double perUnit;

    SpanDistance(Attribute attribute, NumberColumn column) {
      this.attribute = attribute;
      this.points = column.points();
      Quantiles quantiles = Quantiles.of(attribute, points);
      double most = quantiles.at(1 - OUTLIERS) - quantiles.at(OUTLIERS);
      double span = most > 0 ? most : quantiles.at(1) - quantiles.at(0);
      logSpan = new Parameter(Math.log(span > 0 ? Math.max(span, NARROWEST) : 1), SPAN_FREEDOM);
      perUnit = Math.exp(-logSpan.value());
    }

    @Override
    public double difference(int first, int second) {
      double difference = Math.abs(points[first] - points[second]) * perUnit;
      return difference < 1 ? difference : 1;
    }

    @Override
    public void push(int first, int second, double slope) {
      double difference = difference(first, second);
      logSpan.push(difference < 1 ? -slope * difference : 0);
    }

    @Override
    public void step(double rate, double share) {
      logSpan.step(rate / 2, share);
      perUnit = Math.exp(-logSpan.value());
    }

    @Override
    public Attribute tuned() {
      double span = Numbers.round(1 / perUnit, 2);
      return attribute.withLearnedSimilarity(
          new LocalSimilarity.Linear(attribute.kind() == Kind.DATE ? Math.ceil(span) : span));
    }
  }

  /** A similarity for each pair of the most frequent symbols, summed up for the file. */
  final class TableDistance implements LocalDistance {
    private static final double TABLE_FREEDOM = 0.7;

    /** The difference that two symbols start with if their cases are solved alike. */
    private static final double LEAST_START = 0.4;

    private static final double MOST_START = 0.9;

    private final Attribute attribute;
    private final List<String> names;

    /** Each row's position among the names, or a higher number of its own for any other value. */
    private final int[] codes;

    private final int[] counts;
    private final Parameter[][] logits;
    private final double[][] differences;

    TableDistance(Feature feature, SymbolColumn column, int listed, BinMeans profiles) {
      attribute = feature.attribute();
      names = feature.names().subList(0, listed);
      codes =
          IntStream.range(0, column.size())
              .map(
                  row ->
                      feature.bins()[row] < listed
                          ? feature.bins()[row]
                          : listed + column.codes()[row])
              .toArray();
      counts = new int[listed];
      IntStream.range(0, column.size())
          .map(row -> feature.bins()[row])
          .filter(bin -> bin < listed)
          .forEach(bin -> counts[bin]++);
      double widest =
          IntStream.range(0, listed * listed)
              .mapToDouble(cell -> profiles.distance(cell / listed, cell % listed))
              .reduce(Double.MIN_NORMAL, Math::max);
      logits = new Parameter[names.size()][names.size()];
      differences = new double[names.size()][names.size()];
      for (int first = 0; first < logits.length; first++) {
        for (int second = 0; second < first; second++) {
          double difference =
              LEAST_START + (MOST_START - LEAST_START) * profiles.distance(first, second) / widest;
          logits[first][second] =
              new Parameter(Math.log(difference / (1 - difference)), TABLE_FREEDOM);
          logits[second][first] = logits[first][second];
          differences[first][second] = difference;
          differences[second][first] = difference;
        }
      }
    }

    @Override
    public double difference(int first, int second) {
      int one = codes[first];
      int other = codes[second];
      return one < logits.length && other < logits.length
          ? differences[one][other]
          : one == other ? 0 : 1;
    }

    @Override
    public void push(int first, int second, double slope) {
      int one = codes[first];
      int other = codes[second];
      if (one != other && one < logits.length && other < logits.length) {
        logits[one][other].push(slope * differences[one][other] * (1 - differences[one][other]));
      }
    }

    @Override
    public void step(double rate, double share) {
      for (int first = 0; first < logits.length; first++) {
        for (int second = 0; second < first; second++) {
          logits[first][second].step(rate, share);
          differences[first][second] = 1 / (1 + Math.exp(-logits[first][second].value()));
          differences[second][first] = differences[first][second];
        }
      }
    }

    @Override
    public Attribute tuned() {
      return names.isEmpty()
          ? attribute
          : attribute.withLearnedSimilarity(SymbolClustering.summary(names, counts, differences));
    }
  }
}
