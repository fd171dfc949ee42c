package org.casewright.runtime.regions;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Decides whether constraints can be met together and whether some imply others, and remembers each
 * answer, since the same few regions recur in most rules. Safe for any thread.
 */
public final class Regions {
  private final Vocabulary vocabulary;
  private final SatisfyingValues examples;
  private final Map<List<Object>, Region> made = new ConcurrentHashMap<>();
  private final Map<Long, Region> meets = new ConcurrentHashMap<>();
  private final Map<Long, Boolean> implications = new ConcurrentHashMap<>();
  private final AtomicInteger count = new AtomicInteger();

  public Regions(Vocabulary vocabulary) {
    this(vocabulary, Optional.empty());
  }

  /** Takes its examples from the cases. */
  public Regions(CaseBase cases) {
    this(cases.vocabulary(), Optional.of(cases));
  }

  private Regions(Vocabulary vocabulary, Optional<CaseBase> cases) {
    this.vocabulary = vocabulary;
    this.examples = new SatisfyingValues(vocabulary, cases);
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  public Region of(Attribute attribute, Collection<Constraint> constraints, boolean exact) {
    return made.computeIfAbsent(
        List.of(attribute.name(), Set.copyOf(constraints), exact),
        key -> {
          List<Constraint> distinct = List.copyOf(new LinkedHashSet<>(constraints));
          return new Region(
              count.getAndIncrement(),
              attribute,
              distinct,
              exact,
              examples.find(attribute, distinct));
        });
  }

  /** The values that two regions of one attribute share. */
  public Region meet(Region first, Region second) {
    if (first == second) {
      return first;
    }
    return meets.computeIfAbsent(
        key(first, second),
        key ->
            of(
                first.attribute(),
                joined(first.constraints(), second.constraints()),
                first.isExact() || second.isExact()));
  }

  /** Whether two regions of one attribute, neither of them empty, share a value. */
  public boolean overlap(Region first, Region second) {
    if (first.isUnknown() || second.isUnknown()) {
      return first.isUnknown() == second.isUnknown();
    }
    return isInterval(first)
        ? first.range().overlaps(second.range())
        : !meet(first, second).isEmpty();
  }

  public boolean contains(Region region, Value value) {
    return examples.meetsAll(region.attribute(), region.constraints(), value);
  }

  /** Whether each value of the first region lies in the second. */
  public boolean implies(Region specific, Region general) {
    if (specific == general || specific.isEmpty()) {
      return true;
    }
    if (specific.isUnknown() || general.isUnknown()) {
      return specific.isUnknown() == general.isUnknown();
    }
    if (isInterval(specific)) {
      // Intervals seldom recur, and are compared faster than they are looked up.
      return !general.isEmpty()
          && isExactEnough(specific, general)
          && general.range().encloses(specific.range());
    }
    return implications.computeIfAbsent(
        key(specific, general),
        key ->
            isExactEnough(specific, general)
                && general.constraints().stream()
                    .allMatch(one -> implies(specific.attribute(), specific.constraints(), one)));
  }

  /**
   * Whether all that meets the premises meets the conclusion. No premise at all asks for a known
   * value.
   */
  public boolean implies(Attribute attribute, List<Constraint> premises, Constraint conclusion) {
    if (premises.contains(Constraint.UNKNOWN)) {
      return conclusion instanceof Constraint.Unstated
          || !premises.stream().allMatch(Constraint.UNKNOWN::equals);
    }
    if (attribute.kind() == Kind.NUMBER || attribute.kind() == Kind.DATE) {
      return conclusion instanceof Constraint.Within within
          && within.range().encloses(SatisfyingValues.range(attribute, premises));
    }
    List<Constraint> one = List.of(conclusion);
    List<Constraint> tried =
        joined(attribute.hasMembers() ? premises : joined(premises, one), conclusion.opposites());
    return examples
        .amongNamed(attribute, joined(premises, conclusion.opposites()))
        .orElseGet(() -> examples.candidates(attribute, tried))
        .stream()
        .noneMatch(
            value ->
                examples.meetsAll(attribute, premises, value)
                    && !examples.meetsAll(attribute, one, value));
  }

  /** Several values of the region, where it has them: more than its one example, for a search. */
  public List<Value> samples(Region region) {
    return examples.candidates(region.attribute(), region.constraints()).stream()
        .filter(value -> contains(region, value))
        .toList();
  }

  private static boolean isInterval(Region region) {
    return region.attribute().kind() == Kind.NUMBER || region.attribute().kind() == Kind.DATE;
  }

  private static boolean isExactEnough(Region specific, Region general) {
    return !general.isExact() || specific.isExact() || specific.range().isPoint();
  }

  private static List<Constraint> joined(List<Constraint> first, List<Constraint> second) {
    List<Constraint> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }

  private static Long key(Region first, Region second) {
    // An odd multiplier keeps keys distinct, and spreads small ids over the table.
    return ((long) first.id() << Integer.SIZE | second.id()) * 0x9E3779B97F4A7C15L;
  }
}
