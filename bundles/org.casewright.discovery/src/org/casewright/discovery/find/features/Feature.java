package org.casewright.discovery.find.features;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.eclipse.jdt.annotation.Nullable;

/**
 * An attribute's values sorted into a few bins, so that any condition on it is a bit mask.
 *
 * @param bins each row's bin, or {@link #UNKNOWN}
 * @param cuts of a ranged attribute, the bounds between its bins
 * @param names of a symbolic one, the concept of each bin; one more bin may hold all other values
 */
public record Feature(
    Attribute attribute, byte[] bins, int size, List<Double> cuts, List<String> names) {
  /** The bin that no mask includes. */
  public static final int UNKNOWN = Long.SIZE - 1;

  public static final int MOST_NAMES = UNKNOWN - 1;

  public static Feature ofCuts(Attribute attribute, NumberColumn column, List<Double> cuts) {
    double[] bounds = cuts.stream().mapToDouble(Double::doubleValue).toArray();
    byte[] bins = new byte[column.size()];
    Feature feature = new Feature(attribute, bins, bounds.length + 1, cuts, List.of());
    for (int row = 0; row < bins.length; row++) {
      int found = Arrays.binarySearch(bounds, column.points()[row] + 0.0);
      bins[row] = (byte) (column.isKnown(row) ? Math.abs(found + 1) : UNKNOWN);
    }
    column
        .intervals()
        .forEach(
            (row, interval) -> {
              if (!feature.range(1L << bins[row]).encloses(interval)) {
                bins[row] = UNKNOWN;
              }
            });
    return feature;
  }

  /** One bin for each of the concepts, of which no value may entail two. */
  public static Feature ofNames(
      Attribute attribute, SymbolColumn column, List<String> names, Taxonomy taxonomy) {
    int[] binOfCode = new int[column.dictionary().size()];
    for (int code = 0; code < binOfCode.length; code++) {
      Symbols value = column.dictionary().get(code);
      while (binOfCode[code] < names.size()
          && !taxonomy.entails(value, names.get(binOfCode[code]))) {
        binOfCode[code]++;
      }
    }
    byte[] bins = new byte[column.size()];
    int size = names.size();
    for (int row = 0; row < bins.length; row++) {
      bins[row] = (byte) (column.isKnown(row) ? binOfCode[column.codes()[row]] : UNKNOWN);
      size = bins[row] == names.size() ? names.size() + 1 : size;
    }
    return new Feature(attribute, bins, size, List.of(), List.copyOf(names));
  }

  /** One bin for the rows whose text has the word, and one for those whose text lacks it. */
  static Feature ofWord(Attribute attribute, Column column, String word, BitSet rows) {
    byte[] bins = new byte[column.size()];
    for (int row = 0; row < bins.length; row++) {
      bins[row] = (byte) (rows.get(row) ? 0 : column.isKnown(row) ? 1 : UNKNOWN);
    }
    return new Feature(attribute, bins, 2, List.of(), List.of(word));
  }

  /** Bin 0 holds the rows whose value is unknown, and bin 1 the others. */
  public static Feature ofKnowing(Attribute attribute, Column column) {
    byte[] bins = new byte[column.size()];
    for (int row = 0; row < bins.length; row++) {
      bins[row] = (byte) (column.isKnown(row) ? 1 : 0);
    }
    return new Feature(attribute, bins, 2, List.of(), List.of());
  }

  /** Whether it is one {@link #ofKnowing}. */
  public boolean tellsIfKnown() {
    return size > 1 && cuts.isEmpty() && names.isEmpty();
  }

  public boolean isOrdered() {
    return attribute.kind().isRanged() && !tellsIfKnown();
  }

  public boolean isYes(int bin) {
    return names.indexOf(Symbols.YES.toString()) == bin;
  }

  public Literal any() {
    return new Literal(this, (1L << size) - 1);
  }

  public Literal only(int bin) {
    return new Literal(this, 1L << bin);
  }

  /** The simplest ways to part the cases in two: below each cut, or having each value. */
  public List<Literal> splits() {
    int count = isOrdered() || size <= 2 ? size - 1 : names.size();
    return IntStream.range(0, count)
        .mapToObj(bin -> isOrdered() ? new Literal(this, (2L << bin) - 1) : only(bin))
        .toList();
  }

  /** What the mask demands; that of an ordered feature must have no gaps. */
  Constraint constraint(long mask) {
    if (tellsIfKnown()) {
      return mask == 1 ? Constraint.UNKNOWN : Constraint.known(attribute);
    }
    if (isOrdered()) {
      return new Constraint.Within(range(mask));
    }
    List<String> inside = new ArrayList<>();
    List<String> outside = new ArrayList<>();
    for (int bin = 0; bin < names.size(); bin++) {
      ((mask >>> bin & 1) != 0 ? inside : outside).add(names.get(bin));
    }
    boolean admitsOthers = mask >>> names.size() != 0;
    boolean isShorterByExclusion = size == names.size() && 2 * outside.size() < inside.size();
    return admitsOthers || isShorterByExclusion
        ? new Constraint.NoneOf(outside)
        : new Constraint.AnyOf(inside);
  }

  private Range range(long mask) {
    int first = Long.numberOfTrailingZeros(mask);
    int last = Long.SIZE - 1 - Long.numberOfLeadingZeros(mask);
    Range range =
        Range.from(
            first == 0 ? Double.NEGATIVE_INFINITY : cuts.get(first - 1),
            last == cuts.size() ? Double.POSITIVE_INFINITY : cuts.get(last));
    return attribute.kind() == Kind.ORDERED && first == last && range.whole().isPoint()
        ? range.whole()
        : range;
  }

  // Each feature is made once, and comparing its contents would dominate the search for rules.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return attribute.name().hashCode();
  }
}
