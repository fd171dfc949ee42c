package org.casewright.runtime.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.TextMeasure;

/**
 * One attribute of concrete cases, laid out so that many rows can be compared with a query fast.
 */
final class AttributeIndex {
  /** Larger dictionaries would make the tables for all their values too large to keep. */
  private static final int LARGEST_CACHED = 1024;

  final Measure measure;

  /** Each row's number; empty if the axis is coded. */
  final double[] points;

  /** Each row's position among the values, or -1; empty if the axis is numeric. */
  final int[] codes;

  final boolean coded;
  private final List<? extends Value> values;
  private final Map<Optional<Value>, Losses> cache = new ConcurrentHashMap<>();

  /**
   * The weighted dissimilarity to a query, by code plus one.
   *
   * @param closest the {@link #bit}s of the codes that lose nothing
   * @param least what any other code loses at least
   */
  record Losses(double[] byCode, long closest, double least) {}

  AttributeIndex(Measure measure, Column column) {
    this.measure = measure;
    this.coded = column instanceof SymbolColumn || measure.isStated();
    this.points =
        column instanceof NumberColumn numbers && !coded ? numbers.points() : new double[0];
    if (column instanceof SymbolColumn symbols) {
      codes = symbols.codes();
      values = symbols.dictionary();
    } else if (coded) {
      double[] all = ((NumberColumn) column).points();
      double[] distinct = Arrays.stream(all).filter(Double::isFinite).distinct().sorted().toArray();
      codes =
          Arrays.stream(all)
              .mapToInt(point -> Math.max(-1, Arrays.binarySearch(distinct, point)))
              .toArray();
      values = Arrays.stream(distinct).mapToObj(Range::point).toList();
    } else {
      codes = new int[0];
      values = List.of();
    }
  }

  /** Codes share the 64 bits of a mask, which only makes bounds less tight. */
  static long bit(int code) {
    return 1L << code + 1;
  }

  /** What rows are sorted by, with unknown values first. */
  double key(int row) {
    if (coded) {
      return codes[row];
    }
    return Double.isNaN(points[row]) ? Double.NEGATIVE_INFINITY : points[row];
  }

  /** Roughly what two rows with these keys lose against each other. */
  double spread(double first, double second) {
    if (first == second) {
      return 0;
    }
    if (coded || Double.isInfinite(first - second)) {
      return measure.weight();
    }
    return measure.weight()
        * (1 - (measure.ofNumbers(first, second) + measure.ofNumbers(second, first)) / 2);
  }

  Losses losses(Optional<Value> query) {
    return values.size() <= LARGEST_CACHED && cache.size() <= 2 * LARGEST_CACHED
        ? cache.computeIfAbsent(query, this::tabulate)
        : tabulate(query);
  }

  /** A text is never sought in a tree, so it needs no bounds. */
  private Losses tabulate(TextMeasure text, Symbols query) {
    double weight = measure.weight();
    double[] scores = text.toEach(query);
    double[] byCode = new double[scores.length + 1];
    byCode[0] =
        weight * (1 - Similarity.local(measure, Optional.empty(), false, Optional.of(query)));
    for (int code = 0; code < scores.length; code++) {
      byCode[code + 1] = weight * (1 - measure.counted(scores[code]));
    }
    return new Losses(byCode, -1, 0);
  }

  private Losses tabulate(Optional<Value> query) {
    if (measure.text().isPresent() && query.isPresent()) {
      return tabulate(measure.text().get(), (Symbols) query.get());
    }
    double[] byCode = new double[values.size() + 1];
    long closest = 0;
    double least = measure.weight();
    for (int code = -1; code < values.size(); code++) {
      Optional<Value> value = code < 0 ? Optional.empty() : Optional.of(values.get(code));
      double loss =
          value.isEmpty() && query.isEmpty()
              ? 0
              : measure.weight() * (1 - Similarity.local(measure, value, false, query));
      byCode[code + 1] = loss;
      if (loss == 0) {
        closest |= bit(code);
      } else {
        least = Math.min(least, loss);
      }
    }
    return new Losses(byCode, closest, least);
  }
}
