package org.casewright.owl.terms;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLDatatype;

/** What axioms say of one data property's values. */
public final class DataUse {
  /** Where the value spaces of XML Schema's integer types end, as powers of two. */
  private static final int[] TYPE_LIMITS = {7, 8, 15, 16, 31, 32, 63, 64};

  private final Set<Kind> kinds = new TreeSet<>();
  private final Set<Range> bounds = new HashSet<>();
  private final NavigableSet<Double> constants = new TreeSet<>();
  private final NavigableSet<Double> limits = new TreeSet<>();
  private final Set<Symbols> texts = new HashSet<>();
  private boolean integer;
  private boolean tellsIntegers;
  private boolean related;

  /** Empty if no axiom tells. */
  public Optional<Kind> kind() {
    return kinds.stream().max(Comparator.naturalOrder());
  }

  /** The intervals that classes are described by. */
  public Set<Range> bounds() {
    return bounds;
  }

  /** The only numbers at which what is entailed can change. */
  public NavigableSet<Double> constants() {
    return constants;
  }

  /** The strings and truth values that could be entailed. */
  public Set<Symbols> texts() {
    return kinds.contains(Kind.YES_NO) ? Set.of(Symbols.YES, Symbols.NO) : texts;
  }

  /** Whether its declared range allows only whole numbers. */
  public boolean isInteger() {
    return integer;
  }

  /** One number for all those that no axiom can tell from this one, so that they share a proof. */
  private double representative(double value) {
    if (related || limits.contains(value)) {
      return value;
    }
    SortedSet<Double> lower = limits.headSet(value);
    SortedSet<Double> higher = limits.tailSet(value);
    double high = higher.isEmpty() ? Double.POSITIVE_INFINITY : higher.first();
    double low = !lower.isEmpty() ? lower.last() : higher.isEmpty() ? 0 : Math.ceil(high) - 2;
    double whole = Math.floor(low) + 1;
    double chosen = value == Math.rint(value) ? whole : (low + Math.min(high, whole)) / 2;
    return chosen > low && chosen < high ? chosen : value;
  }

  /** The widest interval that no axiom can tell from this one. */
  public Range representative(Range range) {
    if (range.isPoint()) {
      return Range.point(representative(range.low()));
    }
    // Where integers matter, so does whether there are none, one or more in the interval.
    if (related || tellsIntegers || range.isEmpty()) {
      return range;
    }
    SortedSet<Double> lower = limits.headSet(range.low(), true);
    SortedSet<Double> higher = limits.tailSet(range.high(), true);
    double low = lower.isEmpty() ? Double.NEGATIVE_INFINITY : lower.last();
    double high = higher.isEmpty() ? Double.POSITIVE_INFINITY : higher.first();
    return new Range(low, range.contains(low), high, range.contains(high));
  }

  void noteType(OWLDatatype type) {
    tellsIntegers |= Literals.isInteger(type);
    if (!type.isTopDatatype()) {
      kinds.add(Literals.kindOf(type));
    }
    if (Literals.isInteger(type) && !type.isInteger()) {
      noteConstant(new Range(-1, true, 1, true));
      noteConstant(Range.point(0));
      for (int bits : TYPE_LIMITS) {
        limits.addAll(List.of(-Math.pow(2, bits), Math.pow(2, bits)));
      }
    }
  }

  void noteConstant(Value value) {
    if (value instanceof Range range) {
      DoubleStream.of(range.low(), range.high())
          .filter(Double::isFinite)
          .forEach(
              end -> {
                constants.add(end);
                limits.add(end);
              });
    } else {
      texts.add((Symbols) value);
    }
  }

  void noteInteger() {
    integer = true;
  }

  /** Its values are also those of other properties, or must differ from them. */
  void relateTo(DataUse other) {
    related = true;
    kinds.addAll(other.kinds);
    constants.addAll(other.constants);
    texts.addAll(other.texts);
    bounds.addAll(other.bounds);
  }
}
