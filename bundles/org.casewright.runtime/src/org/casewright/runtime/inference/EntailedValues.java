package org.casewright.runtime.inference;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/** Writes what is entailed of an attribute into its one value. Empty means that nothing changes. */
public final class EntailedValues {
  private EntailedValues() {}

  /** The stated interval, narrowed by those in each of which the attribute has a value. */
  public static Optional<Value> narrowed(
      Attribute attribute, Optional<Range> stated, List<Range> entailed) {
    Range known = stated.orElse(Range.ALL);
    Range narrow = entailed.stream().reduce(known, Range::intersect);
    if (narrow.isEmpty()) {
      // A property that is not functional has several values, which one interval cannot hold.
      return stated.isPresent() ? Optional.empty() : span(attribute, entailed);
    }
    return narrow.equals(known)
        ? Optional.empty()
        : Optional.of(attribute.kind().isWhole() ? wholeDays(narrow) : narrow);
  }

  /** From the least of several numbers to the greatest. */
  public static Optional<Value> span(Attribute attribute, List<Range> numbers) {
    // A range that holds another tells nothing more.
    List<Range> telling =
        numbers.stream()
            .filter(
                one ->
                    numbers.stream().noneMatch(other -> !other.equals(one) && one.encloses(other)))
            .toList();
    double low = telling.stream().mapToDouble(Range::low).min().orElse(Double.NEGATIVE_INFINITY);
    double high = telling.stream().mapToDouble(Range::high).max().orElse(Double.POSITIVE_INFINITY);
    return Optional.of(Range.atLeast(low).intersect(Range.atMost(high)))
        .filter(span -> !span.isEmpty() && !span.equals(Range.ALL))
        .map(
            span ->
                attribute.kind().isWhole()
                    ? new Range(Math.floor(low), true, Math.floor(high), true)
                    : span);
  }

  /** A time of day belongs to the day that it falls on. */
  public static Range wholeDays(Range range) {
    return range.isPoint() || range.whole().isEmpty()
        ? Range.point(Math.floor(range.low()))
        : range.whole();
  }

  /** The known names, with only the most specific of those that the taxonomy would not give. */
  public static Optional<Value> widened(
      Symbols known, Collection<String> entailed, Taxonomy taxonomy) {
    SortedSet<String> names = new TreeSet<>(entailed);
    names.removeAll(taxonomy.closure(known));
    // Parents go first, so that ancestors are listed only for the few names that remain.
    for (String name : List.copyOf(names)) {
      for (String parent : taxonomy.parents(name)) {
        if (!taxonomy.entails(parent, name)) {
          taxonomy.equivalents(parent).forEach(names::remove);
        }
      }
    }
    for (String name : List.copyOf(names)) {
      if (names.contains(name)) {
        taxonomy.ancestors(name).stream().skip(1).forEach(names::remove);
      }
    }
    return names.isEmpty() ? Optional.empty() : Optional.of(known.with(names));
  }

  /** The four intervals that a number bounds. */
  public static List<Range> sides(double bound) {
    return List.of(
        Range.atLeast(bound), Range.above(bound), Range.atMost(bound), Range.below(bound));
  }
}
