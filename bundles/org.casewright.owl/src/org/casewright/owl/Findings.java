package org.casewright.owl;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.owl.reason.EntailedFact;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.runtime.inference.EntailedValues;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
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
                          Optional<Value> value = refined(attribute, problem, found);
                          value.ifPresent(known -> gained.put(attribute.name(), known));
                          if (value.isPresent()
                              && roles.vocabulary().indexOf(attribute.name()) < 0) {
                            wanted.put(attribute.name(), attribute);
                          }
                        }));
    return gained.isEmpty() ? problem : problem.with(new Description(gained));
  }

  /** Whether the path is no part of a problem. */
  boolean isExcluded(List<OWLProperty> path) {
    return IntStream.rangeClosed(1, path.size())
        .anyMatch(length -> excluded.contains(path.subList(0, length)));
  }

  /** The intervals or the names that the finding gives to the attribute of its path. */
  List<Value> valuesOf(Attribute attribute, EntailedFact finding) {
    List<Value> values = new ArrayList<>();
    if (attribute.kind().isRanged()) {
      if (finding instanceof EntailedFact.Datum datum && datum.value() instanceof Range range) {
        values.add(range);
      }
      IntStream.range(0, attribute.levels().size())
          .filter(rank -> isLevel(finding, attribute.levels().get(rank)))
          .forEach(rank -> values.add(Range.point(rank)));
    } else if (finding instanceof EntailedFact.Member member
        && (member.entity().isOWLClass() || !member.path().isEmpty())) {
      values.add(Symbols.of(naming.name(member.entity())));
    } else if (finding instanceof EntailedFact.Datum datum
        && datum.value() instanceof Range range) {
      new TreeMap<>(roles.sidesOf(datum.path().get(datum.path().size() - 1)))
          .entrySet().stream()
              .filter(side -> side.getValue().encloses(range))
              .forEach(side -> values.add(Symbols.of(side.getKey())));
    } else if (finding instanceof EntailedFact.Datum datum) {
      values.add(datum.value());
    }
    return values;
  }

  private Optional<Attribute> attributeFor(List<OWLProperty> path) {
    if (isExcluded(path)) {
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

  private Optional<Value> refined(
      Attribute attribute, Description problem, List<EntailedFact> found) {
    Stream<Value> values = found.stream().flatMap(one -> valuesOf(attribute, one).stream());
    if (!attribute.kind().isRanged()) {
      return EntailedValues.widened(
          problem.symbols(attribute.name()).orElse(Symbols.NONE),
          values.map(Value::toString).toList(),
          naming.taxonomy());
    }
    List<Range> ranges = values.map(Range.class::cast).toList();
    List<OWLProperty> path = found.get(0).path();
    if (roles.vocabulary().indexOf(attribute.name()) < 0
        && ranges.stream().reduce(Range.ALL, Range::intersect).isEmpty()
        && !roles.sidesOf(path.get(path.size() - 1)).isEmpty()) {
      manyValued.add(path);
      return Optional.empty();
    }
    return EntailedValues.narrowed(attribute, problem.range(attribute.name()), ranges);
  }

  private boolean isLevel(EntailedFact finding, String level) {
    return finding instanceof EntailedFact.Member member
        ? naming.entity(level).equals(Optional.of(member.entity()))
        : ((EntailedFact.Datum) finding).value().equals(Symbols.of(level));
  }
}
