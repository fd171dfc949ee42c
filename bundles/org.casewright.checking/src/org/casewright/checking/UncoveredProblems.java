package org.casewright.checking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.domain.Domain;
import org.casewright.rules.logic.FootprintEntailment;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Matcher;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;

/**
 * Finds problems that no general case covers, by splitting the problems attribute by attribute into
 * pieces that each case takes whole or not at all.
 */
final class UncoveredProblems {
  private static final int SHOWN = 5;

  private final Domain domain;
  private final Taxonomy taxonomy;
  private final FootprintEntailment ontology;
  private final Progress progress;
  private final List<Description> problems;
  private final List<Description> completed;
  private final List<Attribute> attributes;
  private final List<List<AllowedValue>> pieces;

  /** By depth, the cases that ask nothing of the attributes from there on. */
  private final List<BitSet> satisfied = new ArrayList<>();

  private final Set<List<Object>> covered = new HashSet<>();
  private final List<Description> found = new ArrayList<>();

  /** A value, and the cases that allow it. */
  private record AllowedValue(Value value, BitSet cases) {}

  UncoveredProblems(Domain domain, int[] rows, FootprintEntailment ontology, Progress progress) {
    this.domain = domain;
    this.taxonomy = domain.vocabulary().taxonomy();
    this.ontology = ontology;
    this.progress = progress;
    this.problems = Arrays.stream(rows).mapToObj(domain.stated()::problem).toList();
    this.completed = Arrays.stream(rows).mapToObj(domain.cases()::problem).toList();
    // Sets come last, since the ontology may add to them once the other values are known.
    this.attributes =
        domain.vocabulary().attributes(Side.PROBLEM).stream()
            .filter(attribute -> !stated(attribute).isEmpty())
            .sorted(Comparator.comparing(attribute -> attribute.kind() == Kind.SET))
            .toList();
    this.pieces = attributes.stream().map(this::split).toList();
    for (int depth = 0; depth <= attributes.size(); depth++) {
      List<Attribute> rest = attributes.subList(depth, attributes.size());
      satisfied.add(
          Matcher.rowsWhere(
              rows.length,
              at ->
                  rest.stream()
                      .allMatch(attribute -> problems.get(at).get(attribute.name()).isEmpty())));
    }
  }

  /** The first few, as a sentence. */
  Optional<String> describe() {
    search(0, BitSets.all(problems.size()), Description.EMPTY);
    String shown =
        found.stream()
            .limit(SHOWN)
            .map(problem -> problem.describe(domain.vocabulary()))
            .collect(Collectors.joining("; nor "));
    return found.isEmpty() || problems.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "No general case covers "
                + shown
                + "."
                + (found.size() > SHOWN ? " There are more such problems." : ""));
  }

  /** Tells whether the cases as stated cover all that is left. */
  private boolean search(int depth, BitSet cases, Description problem) {
    progress.checkCancelled();
    if (cases.intersects(satisfied.get(depth)) || covered.contains(List.of(depth, cases))) {
      return true;
    }
    if (depth == attributes.size() || cases.isEmpty() && ontology.isStructural()) {
      ontology
          .complete(problem, progress)
          .filter(full -> completed.stream().noneMatch(general -> covers(general, full)))
          .ifPresent(full -> found.add(problem));
      return false;
    }
    boolean all = true;
    for (AllowedValue piece : pieces.get(depth)) {
      all &=
          found.size() <= SHOWN
              && search(
                  depth + 1,
                  BitSets.and(cases, piece.cases()),
                  problem.with(attributes.get(depth).name(), piece.value()));
    }
    if (all) {
      covered.add(List.of(depth, cases));
    }
    return all;
  }

  private boolean covers(Description general, Description problem) {
    return general.values().entrySet().stream()
        .allMatch(
            entry ->
                problem
                    .get(entry.getKey())
                    .filter(value -> taxonomy.entails(value, entry.getValue()))
                    .isPresent());
  }

  private List<AllowedValue> split(Attribute attribute) {
    List<AllowedValue> all = new ArrayList<>();
    for (Value value : values(attribute)) {
      BitSet cases =
          Matcher.rowsWhere(
              problems.size(),
              at ->
                  problems
                      .get(at)
                      .get(attribute.name())
                      .map(asked -> taxonomy.entails(value, asked))
                      .orElse(true));
      int last = all.size() - 1;
      if (last >= 0
          && all.get(last).cases().equals(cases)
          && all.get(last).value() instanceof Range before
          && value instanceof Range after) {
        all.set(
            last,
            new AllowedValue(
                new Range(before.low(), before.lowClosed(), after.high(), after.highClosed()),
                cases));
      } else if (value instanceof Range
          || all.stream().noneMatch(piece -> piece.cases().equals(cases))) {
        all.add(new AllowedValue(value, cases));
      }
    }
    return all;
  }

  private List<Value> values(Attribute attribute) {
    List<Value> stated = stated(attribute);
    return switch (attribute.kind()) {
      case YES_NO -> List.of(Symbols.YES, Symbols.NO);
      case ORDERED ->
          IntStream.range(0, attribute.levels().size()).<Value>mapToObj(Range::point).toList();
      case NUMBER, DATE -> intervals(attribute, stated);
      case SYMBOL ->
          Stream.concat(
                  attribute.levels().stream(),
                  stated.stream().flatMap(value -> ((Symbols) value).names().stream()))
              .flatMap(concept -> taxonomy.descendants(concept).stream())
              .filter(concept -> !taxonomy.isAbstract(concept))
              .distinct()
              .<Value>map(Symbols::of)
              .toList();
      // A problem with no member at all is a fair question, but not one of no class.
      case SET ->
          attribute.isBare()
              ? stated
              : Stream.concat(Stream.of(Symbols.NONE), stated.stream()).toList();
    };
  }

  /** Each bound, and what lies between. Below zero there is nothing, unless a case says so. */
  private static List<Value> intervals(Attribute attribute, List<Value> stated) {
    double[] bounds =
        stated.stream()
            .flatMapToDouble(
                value -> DoubleStream.of(((Range) value).low(), ((Range) value).high()))
            .filter(Double::isFinite)
            .sorted()
            .distinct()
            .toArray();
    List<Range> all = new ArrayList<>();
    double from = Double.NEGATIVE_INFINITY;
    for (double bound : bounds) {
      if (bound != 0 || Double.isFinite(from)) {
        all.add(new Range(from, false, bound, false));
      }
      all.add(Range.point(bound));
      from = bound;
    }
    all.add(Range.above(from));
    return all.stream()
        .map(range -> attribute.kind().isWhole() ? range.whole() : range)
        .filter(range -> !range.isEmpty())
        .<Value>map(range -> range)
        .toList();
  }

  private List<Value> stated(Attribute attribute) {
    return problems.stream()
        .flatMap(problem -> problem.get(attribute.name()).stream())
        .distinct()
        .toList();
  }
}
