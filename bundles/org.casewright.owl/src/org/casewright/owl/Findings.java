package org.casewright.owl;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLProperty;

/** Writes the prover's findings into a problem, as values of attributes. */
final class Findings {
  private final Naming naming;
  private final ObjectRoles roles;
  private final Set<List<OWLProperty>> excluded = new HashSet<>();

  /** Attributes that findings call for and the vocabulary lacks. */
  final SortedMap<String, Attribute> wanted = Collections.synchronizedSortedMap(new TreeMap<>());

  /** The paths that need a set, since some problem has numbers there that no interval holds. */
  final Set<List<OWLProperty>> manyValued = ConcurrentHashMap.newKeySet();

  /** The names of paths whose findings no attribute could hold. */
  final Set<String> unplaced = ConcurrentHashMap.newKeySet();

  /**
   * @param ignored the names of properties that are no part of a problem
   */
  Findings(Naming naming, ObjectRoles roles, Collection<String> ignored) {
    this.naming = naming;
    this.roles = roles;
    for (Attribute attribute : roles.vocabulary().attributes()) {
      if (attribute.side() != Side.PROBLEM) {
        excluded.add(roles.pathOf(attribute));
      }
    }
    for (String name : ignored) {
      naming
          .theory
          .ontology
          .lexicon()
          .propertiesSpelt(name)
          .forEach(role -> excluded.add(List.of(role)));
      Stream.of(Kind.SET, Kind.NUMBER, Kind.DATE)
          .forEach(kind -> excluded.add(roles.pathOf(Attribute.of(name, kind, Side.INFO))));
    }
  }

  /** The problem with what was found; attributes that it gains come in alphabetical order. */
  Description addTo(Description problem, Stream<EntailedFact> findings) {
    Map<String, Value> gained = new TreeMap<>();
    findings
        .collect(Collectors.groupingBy(EntailedFact::path))
        .forEach(
            (path, found) ->
                attributeFor(path)
                    .ifPresent(
                        attribute -> {
                          Optional<Value> stated = problem.get(attribute.name());
                          Optional<Value> value =
                              attribute.kind().isRanged()
                                  ? narrowed(attribute, stated, found)
                                  : widened(stated, found);
                          value.ifPresent(known -> gained.put(attribute.name(), known));
                          if (value.isPresent()
                              && roles.vocabulary().indexOf(attribute.name()) < 0) {
                            wanted.put(attribute.name(), attribute);
                          }
                        }));
    return gained.isEmpty() ? problem : problem.with(new Description(gained));
  }

  private Optional<Attribute> attributeFor(List<OWLProperty> path) {
    if (IntStream.rangeClosed(1, path.size())
        .anyMatch(length -> excluded.contains(path.subList(0, length)))) {
      return Optional.empty();
    }
    String name = roles.nameOf(path);
    Attribute attribute =
        roles
            .vocabulary()
            .find(name)
            .orElseGet(
                () ->
                    Attribute.of(
                        name,
                        manyValued.contains(path)
                            ? Kind.SET
                            : OfferedAttributes.kindOf(
                                path, naming.theory.roleUses, naming.theory.data),
                        Side.PROBLEM));
    if (roles.vocabulary().indexOf(name) >= 0 && !roles.pathOf(attribute).equals(path)) {
      unplaced.add(name);
      return Optional.empty();
    }
    return Optional.of(attribute);
  }

  private Optional<Value> narrowed(
      Attribute attribute, Optional<Value> stated, List<EntailedFact> found) {
    Range known = (Range) stated.orElse(Range.ALL);
    if (known.isPoint()) {
      return Optional.empty();
    }
    Range narrow = known;
    for (EntailedFact finding : found) {
      if (finding instanceof EntailedFact.Datum datum && datum.value() instanceof Range range) {
        narrow = narrow.intersect(range);
      }
      for (int rank = 0; rank < attribute.levels().size(); rank++) {
        narrow =
            isLevel(finding, attribute.levels().get(rank))
                ? narrow.intersect(Range.point(rank))
                : narrow;
      }
    }
    if (narrow.isEmpty()) {
      // A property that is not functional has several values, which one interval cannot hold.
      List<OWLProperty> path = found.get(0).path();
      if (roles.vocabulary().indexOf(attribute.name()) < 0
          && !roles.sidesOf(path.get(path.size() - 1)).isEmpty()) {
        manyValued.add(path);
        return Optional.empty();
      }
      return stated.isPresent()
          ? Optional.empty()
          : span(
              attribute,
              found.stream()
                  .flatMap(
                      one ->
                          one instanceof EntailedFact.Datum datum
                                  && datum.value() instanceof Range range
                              ? Stream.of(range)
                              : Stream.empty())
                  .toList());
    }
    return narrow.equals(known)
        ? Optional.empty()
        : Optional.of(attribute.kind().isWhole() ? wholeDays(narrow) : narrow);
  }

  /** From the least of several numbers to the greatest. */
  static Optional<Value> span(Attribute attribute, List<Range> numbers) {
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
  static Range wholeDays(Range range) {
    return range.isPoint() || range.whole().isEmpty()
        ? Range.point(Math.floor(range.low()))
        : range.whole();
  }

  private boolean isLevel(EntailedFact finding, String level) {
    return finding instanceof EntailedFact.Member member
        ? naming.entity(level).equals(Optional.of(member.entity()))
        : ((EntailedFact.Datum) finding).value().equals(Symbols.of(level));
  }

  /** Adds only the most specific names that the taxonomy would not give anyway. */
  private Optional<Value> widened(Optional<Value> stated, List<EntailedFact> found) {
    Taxonomy taxonomy = naming.taxonomy();
    Symbols known = (Symbols) stated.orElse(Symbols.NONE);
    SortedSet<String> names = new TreeSet<>();
    for (EntailedFact finding : found) {
      if (finding instanceof EntailedFact.Member member
          && (member.entity().isOWLClass() || !member.path().isEmpty())) {
        names.add(naming.name(member.entity()));
      } else if (finding instanceof EntailedFact.Datum datum
          && datum.value() instanceof Symbols text) {
        names.addAll(text.names());
      } else if (finding instanceof EntailedFact.Datum datum) {
        roles.sidesOf(datum.path().get(datum.path().size() - 1)).entrySet().stream()
            .filter(side -> side.getValue().encloses((Range) datum.value()))
            .forEach(side -> names.add(side.getKey()));
      }
    }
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
}
