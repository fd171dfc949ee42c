package org.casewright.runtime.similarity;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.TextMeasure;

/** One problem attribute's weight and local similarity, with the defaults filled in. */
public final class Measure {
  /** The score of an attribute that is known on one side only. */
  public static final double ONE_SIDED = 0.1;

  /** The score of an interval that meets the other without lying inside it. */
  public static final double OVERLAPPING = 0.75;

  /** The most that a value scores against an interval that it lies outside of. */
  public static final double OUTSIDE = 0.5;

  private final Attribute attribute;
  private final Taxonomy taxonomy;
  private final Optional<TextMeasure> text;
  private final double span;
  private final Map<List<String>, Double> stated = new HashMap<>();
  private final Map<Symbols, Set<String>> ancestors = new ConcurrentHashMap<>();

  public Measure(Attribute attribute, CaseBase cases) {
    this.attribute = attribute;
    this.text = TextMeasure.of(attribute, cases.column(attribute.name()));
    this.taxonomy = cases.vocabulary().taxonomy();
    this.span = spanOf(attribute, cases.column(attribute.name()));
    if (attribute.similarity() instanceof LocalSimilarity.PairTable table) {
      for (LocalSimilarity.PairSimilarity entry : table.entries()) {
        stated.put(List.of(entry.first(), entry.second()), entry.similarity());
        stated.put(List.of(entry.second(), entry.first()), entry.similarity());
      }
    }
  }

  public Attribute attribute() {
    return attribute;
  }

  /** Empty unless its values are compared by their words or letters. */
  public Optional<TextMeasure> text() {
    return text;
  }

  public double weight() {
    return attribute.weight().orElse(1);
  }

  /** The difference at which two numbers score 0; itself 0 if only equal numbers score. */
  public double span() {
    return span;
  }

  /** Whether the score of two numbers depends on their difference alone. */
  boolean isLinear() {
    return stated.isEmpty();
  }

  /**
   * How alike two known values are.
   *
   * @param general whether the source is a general case, which any more specific value fits fully
   */
  public double between(Value source, Value query, boolean general) {
    if (source.equals(query) || general && taxonomy.entails(query, source)) {
      return 1;
    }
    Double listed =
        stated.isEmpty()
            ? null
            : stated.get(List.of(attribute.show(source), attribute.show(query)));
    if (listed != null) {
      return listed;
    }
    if (source instanceof Range first && query instanceof Range second) {
      return ofRanges(first, second);
    }
    return attribute.similarity() instanceof LocalSimilarity.Exact
        ? 0
        : ofUnlisted((Symbols) source, (Symbols) query);
  }

  /** How alike two exact numbers are that differ by so much. */
  public double ofDifference(double difference) {
    if (difference < span) {
      return 1 - difference / span;
    }
    return difference == 0 ? 1 : 0;
  }

  private double ofRanges(Range source, Range query) {
    if (source.isPoint() && query.isPoint()) {
      return ofDifference(Math.abs(source.low() - query.low()));
    }
    if (source.overlaps(query)) {
      return source.encloses(query) ? 1 : OVERLAPPING;
    }
    return OUTSIDE
        * ofDifference(Math.max(source.low() - query.high(), query.low() - source.high()));
  }

  private double ofUnlisted(Symbols source, Symbols query) {
    return text.isPresent() ? text.get().between(source, query) : sharedAncestors(source, query);
  }

  private double sharedAncestors(Symbols source, Symbols query) {
    Set<String> first = ancestors.computeIfAbsent(source, this::distinctAncestors);
    Set<String> second = ancestors.computeIfAbsent(query, this::distinctAncestors);
    int shared = 0;
    for (String name : first) {
      shared += second.contains(name) ? 1 : 0;
    }
    return (double) shared / (first.size() + second.size() - shared);
  }

  /** Of equivalent names only the first in the alphabet counts, so that synonyms weigh nothing. */
  private Set<String> distinctAncestors(Symbols value) {
    Set<String> all = taxonomy.closure(value);
    all.removeIf(name -> !taxonomy.equivalents(name).get(0).equals(name));
    return all;
  }

  private static double spanOf(Attribute attribute, Column column) {
    if (attribute.similarity() instanceof LocalSimilarity.Linear linear) {
      return linear.span();
    }
    if (attribute.similarity() instanceof LocalSimilarity.Exact
        || !(column instanceof NumberColumn numbers)) {
      return 0;
    }
    if (attribute.kind() == Kind.ORDERED) {
      return attribute.levels().size() - 1;
    }
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (double point : numbers.points()) {
      low = point < low ? point : low;
      high = point > high ? point : high;
    }
    return Math.max(0, high - low);
  }
}
