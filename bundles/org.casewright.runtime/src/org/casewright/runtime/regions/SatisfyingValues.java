package org.casewright.runtime.regions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;

/** Finds values that meet constraints, which decides whether they can be met at all. */
final class SatisfyingValues {
  /** Stands for all the symbols that neither a case nor a constraint names. */
  private static final Symbols OTHER = Symbols.of("(another value)");

  private final Taxonomy taxonomy;
  private final Matcher matcher;
  private final Optional<CaseBase> cases;

  SatisfyingValues(Vocabulary vocabulary, Optional<CaseBase> cases) {
    this.taxonomy = vocabulary.taxonomy();
    this.matcher = new Matcher(vocabulary);
    this.cases = cases;
  }

  static Range range(Attribute attribute, List<Constraint> constraints) {
    Range range =
        attribute.kind() == Kind.ORDERED
            ? new Range(0, true, attribute.levels().size() - 1, true)
            : Range.ALL;
    for (Constraint constraint : constraints) {
      if (constraint instanceof Constraint.Within within) {
        range = range.intersect(within.range());
      }
    }
    return attribute.kind().isWhole() ? range.whole() : range;
  }

  Optional<Value> find(Attribute attribute, List<Constraint> constraints) {
    for (Value candidate : candidates(attribute, constraints)) {
      if (meetsAll(attribute, constraints, candidate)) {
        return Optional.of(candidate);
      }
    }
    return Optional.empty();
  }

  boolean meetsAll(Attribute attribute, List<Constraint> constraints, Value value) {
    for (Constraint constraint : constraints) {
      if (!matcher.holds(attribute, constraint, value)) {
        return false;
      }
    }
    return true;
  }

  /** Enough values that, if any value meets the constraints, one of these does. */
  List<Value> candidates(Attribute attribute, List<Constraint> constraints) {
    return switch (attribute.kind()) {
      case YES_NO -> List.of(Symbols.YES, Symbols.NO);
      case SYMBOL ->
          attribute.isText()
              ? members(attribute, constraints, 0, Symbols.NONE)
              : symbols(attribute, constraints);
      case SET -> members(attribute, constraints, 0, Symbols.NONE);
      case ORDERED ->
          IntStream.range(0, attribute.levels().size()).<Value>mapToObj(Range::point).toList();
      case NUMBER, DATE -> points(attribute, range(attribute, constraints));
    };
  }

  /**
   * One value that meets the constraints, or none, if the concepts that they name settle it. That
   * spares a walk through all below them.
   */
  Optional<List<Value>> amongNamed(Attribute attribute, List<Constraint> constraints) {
    if (attribute.kind() == Kind.SYMBOL && attribute.levels().isEmpty() && !attribute.isText()) {
      for (Constraint constraint : constraints) {
        for (String concept :
            constraint instanceof Constraint.AnyOf any ? any.concepts() : List.<String>of()) {
          if (!taxonomy.areDisjoint(concept, concept)
              && meetsAll(attribute, constraints, Symbols.of(concept))) {
            return Optional.of(List.of(Symbols.of(concept)));
          }
        }
      }
      List<Constraint> denials =
          constraints.stream().filter(Constraint.NoneOf.class::isInstance).toList();
      for (Constraint constraint : constraints) {
        if (constraint instanceof Constraint.AnyOf any
            && any.concepts().stream()
                .noneMatch(concept -> meetsAll(attribute, denials, Symbols.of(concept)))) {
          return Optional.of(List.of());
        }
      }
    }
    return Optional.empty();
  }

  private List<Value> symbols(Attribute attribute, List<Constraint> constraints) {
    Set<Value> all = new LinkedHashSet<>();
    if (cases.isPresent() && cases.get().column(attribute.name()) instanceof SymbolColumn column) {
      all.addAll(column.dictionary());
    }
    List<String> roots = new ArrayList<>(attribute.levels());
    boolean isOpen = roots.isEmpty();
    for (Constraint constraint : constraints) {
      if (constraint instanceof Constraint.AnyOf any) {
        // A declared list of values admits their ancestors, as a general case may state them.
        any.concepts().stream()
            .filter(
                concept ->
                    isOpen
                        || attribute.levels().stream()
                            .anyMatch(level -> taxonomy.entails(level, concept)))
            .forEach(roots::add);
      }
    }
    for (String root : roots) {
      List<String> below =
          new ArrayList<>(
              isOpen || attribute.levels().contains(root)
                  ? taxonomy.descendants(root)
                  : Set.of(root));
      Collections.reverse(below);
      below.stream()
          .filter(concept -> !taxonomy.areDisjoint(concept, concept))
          .forEach(concept -> all.add(Symbols.of(concept)));
    }
    if (isOpen) {
      all.add(OTHER);
    }
    return List.copyOf(all);
  }

  /** The wanted concepts themselves entail the least, so no other members need be tried. */
  private List<Value> members(
      Attribute attribute, List<Constraint> constraints, int next, Symbols chosen) {
    if (next == constraints.size()) {
      return List.of(chosen);
    }
    if (!(constraints.get(next) instanceof Constraint.AnyOf any)
        || matcher.holds(attribute, any, chosen)) {
      return members(attribute, constraints, next + 1, chosen);
    }
    for (String concept : any.concepts()) {
      List<Value> found =
          admits(attribute, constraints, chosen, concept)
              ? members(attribute, constraints, next + 1, chosen.with(List.of(concept)))
              : List.of();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private boolean admits(
      Attribute attribute, List<Constraint> constraints, Symbols chosen, String concept) {
    for (Constraint constraint : constraints) {
      if (constraint instanceof Constraint.NoneOf
          && !matcher.holds(attribute, constraint, Symbols.of(concept))) {
        return false;
      }
    }
    // Members of other sets are different things, so they may well be disjoint.
    boolean isOneThing = attribute.isBare() && attribute.side() == Side.PROBLEM;
    return !taxonomy.areDisjoint(concept, concept)
        && !(isOneThing
            && chosen.names().stream().anyMatch(other -> taxonomy.areDisjoint(concept, other)));
  }

  private List<Value> points(Attribute attribute, Range range) {
    if (cases.isPresent() && cases.get().column(attribute.name()) instanceof NumberColumn column) {
      for (double point : column.points()) {
        if (range.contains(point) && (!attribute.kind().isWhole() || point == Math.rint(point))) {
          return List.of(Range.point(point));
        }
      }
    }
    return DoubleStream.of(
            range.low(),
            Math.floor(range.low()) + 1,
            Math.ceil(range.high()) - 1,
            range.high(),
            range.middle(),
            2 * range.low(),
            2 * range.high())
        .filter(range::contains)
        .limit(1)
        .<Value>mapToObj(Range::point)
        .toList();
  }
}
