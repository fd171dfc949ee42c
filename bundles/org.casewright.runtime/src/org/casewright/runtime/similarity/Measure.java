package org.casewright.runtime.similarity;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.words.EditSimilarity;
import org.casewright.runtime.words.TextMeasure;

/** One problem attribute's weight and local similarity, with the defaults filled in. */
public final class Measure {
  /** The score of a value that only the case has, where that counts at all. */
  public static final double ONE_SIDED = 0.1;

  /** The score of an interval that meets the other without lying inside it. */
  public static final double OVERLAPPING = 0.75;

  /** The most that a value scores against an interval that it lies outside of. */
  public static final double OUTSIDE = 0.5;

  private static final int DATE_LENGTH = "2024-03-31".length();

  private final Attribute attribute;
  private final Taxonomy taxonomy;
  private final Optional<TextMeasure> text;
  private final double span;
  private final boolean squared;
  private final NumberScores numbers;
  private final StatedScores stated;
  private final Map<Symbols, Set<String>> ancestors = new ConcurrentHashMap<>();
  private final Map<String, Double> memberNumbers = new ConcurrentHashMap<>();

  public Measure(Attribute attribute, CaseBase cases) {
    this.attribute = attribute;
    this.text = TextMeasure.of(attribute, cases.column(attribute.name()));
    this.taxonomy = cases.vocabulary().taxonomy();
    this.span = spanOf(attribute, cases.column(attribute.name()));
    this.squared = attribute.scoring().contribution() == Scoring.Contribution.SQUARED;
    this.numbers = new NumberScores(attribute.similarity(), span);
    this.stated = new StatedScores(attribute.similarity().inner());
  }

  public Attribute attribute() {
    return attribute;
  }

  /** Empty unless its values are compared by their words or letters. */
  public Optional<TextMeasure> text() {
    return text;
  }

  public double weight() {
    return attribute.weight().orElse(attribute.usualWeight());
  }

  /** 0 if it limits the similarity, or suffices for it. */
  double weightInMean() {
    return attribute.scoring().isAveraged() ? weight() : 0;
  }

  /**
   * What a score makes the whole at most, if the attribute limits it, or at least, if it suffices.
   */
  double bound(double score) {
    return Math.min(1, weight() * score);
  }

  /** The score of a case that lacks the value which the query states. */
  public double ofMissing() {
    return counted(attribute.scoring().missing());
  }

  /** A local similarity as it enters the whole. */
  double counted(double score) {
    return squared ? score * score : score;
  }

  /** Where the score of two numbers falls evenly, the difference at which it is 0. */
  public double span() {
    return span;
  }

  /** Whether a table or a tree states the scores of some values. */
  boolean isStated() {
    return !stated.isEmpty();
  }

  /** Whether the score of two numbers falls evenly to 0 over the {@link #span}. */
  public boolean isLinear() {
    LocalSimilarity similarity = attribute.similarity();
    return !(squared
        || isStated()
        || similarity instanceof LocalSimilarity.TwoSided
        || similarity instanceof LocalSimilarity.PointCurve
        || similarity instanceof LocalSimilarity.Cyclic);
  }

  /**
   * How alike two known values are.
   *
   * @param general whether the source is a general case, which any more specific value fits fully
   */
  public double between(Value source, Value query, boolean general) {
    if (general && taxonomy.entails(query, source)) {
      return 1;
    }
    if (attribute.similarity() instanceof LocalSimilarity.MemberCover cover) {
      return counted(
          CoverScores.between(
              cover, ((Symbols) source).names(), ((Symbols) query).names(), this::ofMembers));
    }
    return counted(ofValues(source, query));
  }

  /** How alike two exact numbers or dates are. */
  public double ofNumbers(double source, double query) {
    return counted(numbers.between(source, query));
  }

  /** No exact number from low to high scores more against the query's. */
  double mostOfNumbers(double low, double high, double query) {
    return counted(numbers.most(low, high, query));
  }

  private double ofMembers(String source, String query) {
    if (attribute.similarity().inner() instanceof LocalSimilarity.Default) {
      return taxonomy.entails(source, query) ? 1 : 0;
    }
    if (attribute.similarity().inner() instanceof LocalSimilarity.ByEdits edits) {
      return EditSimilarity.between(source, query, edits.verbatim());
    }
    if (attribute.similarity() instanceof LocalSimilarity.MemberCover cover
        && cover.isOfNumbers()) {
      double ours = memberNumbers.computeIfAbsent(source, Measure::numberOf);
      double theirs = memberNumbers.computeIfAbsent(query, Measure::numberOf);
      if (Double.isFinite(ours) && Double.isFinite(theirs)) {
        return numbers.between(ours, theirs);
      }
      return source.equals(query) ? numbers.ofEqual() : 0;
    }
    return ofValues(Symbols.of(source), Symbols.of(query));
  }

  /** The number or the day that a member spells; else NaN. */
  private static double numberOf(String member) {
    double number = Notation.PLAIN.read(member);
    return Double.isNaN(number) && member.length() == DATE_LENGTH
        ? Notation.TIMESTAMP.read(member)
        : number;
  }

  private double ofValues(Value source, Value query) {
    OptionalDouble listed =
        stated.isEmpty()
            ? OptionalDouble.empty()
            : stated.between(attribute.show(source), attribute.show(query));
    if (listed.isPresent()) {
      return listed.getAsDouble();
    }
    if (source.equals(query)) {
      return numbers.ofEqual();
    }
    if (source instanceof Range first && query instanceof Range second) {
      return numbers.between(first, second);
    }
    return attribute.similarity().inner() instanceof LocalSimilarity.Exact
        ? 0
        : ofUnlisted((Symbols) source, (Symbols) query);
  }

  private double ofUnlisted(Symbols source, Symbols query) {
    if (attribute.similarity().inner() instanceof LocalSimilarity.ByGrams grams) {
      return overlap(grams.of(source.toString()), grams.of(query.toString()));
    }
    return text.isPresent() ? text.get().between(source, query) : sharedAncestors(source, query);
  }

  private double sharedAncestors(Symbols source, Symbols query) {
    return overlap(
        ancestors.computeIfAbsent(source, this::distinctAncestors),
        ancestors.computeIfAbsent(query, this::distinctAncestors));
  }

  private static double overlap(Set<String> first, Set<String> second) {
    int shared = 0;
    for (String name : first) {
      shared += second.contains(name) ? 1 : 0;
    }
    return shared == 0 ? 0 : (double) shared / (first.size() + second.size() - shared);
  }

  /** Of equivalent names only the first in the alphabet counts, so that synonyms weigh nothing. */
  private Set<String> distinctAncestors(Symbols value) {
    Set<String> all = taxonomy.closure(value);
    all.removeIf(name -> !taxonomy.equivalents(name).get(0).equals(name));
    return all;
  }

  /** Whether the {@link #span} is the width of the cases' values, and so changes with them. */
  public boolean takesSpanFromCases() {
    LocalSimilarity shape = attribute.similarity().inner();
    return (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE)
        && !(shape instanceof LocalSimilarity.Linear || shape instanceof LocalSimilarity.Exact)
        && attribute.similarity().period() == 0;
  }

  private static double spanOf(Attribute attribute, Column column) {
    LocalSimilarity shape = attribute.similarity().inner();
    if (shape instanceof LocalSimilarity.Linear linear) {
      return linear.span();
    }
    if (shape instanceof LocalSimilarity.Exact || !(column instanceof NumberColumn numbers)) {
      return 0;
    }
    if (attribute.similarity() instanceof LocalSimilarity.Cyclic cyclic) {
      return cyclic.period() / 2;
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
