package org.casewright.owl;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.owl.terms.ObjectRoles;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.inference.EntailedValues;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Value;
import org.semanticweb.owlapi.model.OWLProperty;

/**
 * Chooses attributes for the paths that an ontology's cases use, and gives each case its values.
 */
final class CaseColumns {
  /** So many different texts, one a case, are names or comments. */
  private static final int IDENTIFYING = 10;

  final SortedSet<String> identifiers = new TreeSet<>();
  final SortedSet<String> unreadable = new TreeSet<>();

  private final ObjectRoles declared;
  private final Map<List<OWLProperty>, Attribute> attributes = new HashMap<>();

  /**
   * @param sideOf empty for a path that is ignored
   */
  CaseColumns(
      List<StatedValues> cases,
      ObjectRoles declared,
      Function<List<OWLProperty>, Optional<Side>> sideOf) {
    this.declared = declared;
    Set<List<OWLProperty>> several =
        cases.stream().flatMap(one -> one.several.stream()).collect(Collectors.toSet());
    Map<List<OWLProperty>, Kind> literalKinds = new HashMap<>();
    cases.forEach(
        one ->
            one.literalKinds.forEach(
                (path, kind) ->
                    literalKinds.merge(
                        path,
                        kind,
                        (first, second) -> first.compareTo(second) > 0 ? first : second)));
    cases.stream()
        .flatMap(one -> one.values.keySet().stream())
        .distinct()
        .forEach(
            path ->
                sideOf
                    .apply(path)
                    .ifPresent(
                        side -> {
                          String name = declared.nameOf(path);
                          Kind single = literalKinds.getOrDefault(path, Kind.SYMBOL);
                          boolean isSet =
                              path.isEmpty()
                                  || isAtOrBelow(path, several::contains)
                                      && (!single.isRanged()
                                          || side == Side.PROBLEM && needsSides(path, cases));
                          boolean identifies =
                              side == Side.PROBLEM
                                  && single == Kind.SYMBOL
                                  && literalKinds.containsKey(path)
                                  && declared.vocabulary().indexOf(name) < 0
                                  && identifies(path, cases);
                          identifiers.addAll(identifies ? List.of(name) : List.of());
                          attributes.put(
                              path,
                              declared
                                  .vocabulary()
                                  .find(name)
                                  .map(given -> side == Side.PROBLEM ? given : given.withSide(side))
                                  .orElse(
                                      timed(
                                          Attribute.of(
                                              name,
                                              isSet ? Kind.SET : single,
                                              identifies ? Side.INFO : side),
                                          path,
                                          cases)));
                        }));
  }

  /** The declared ones in their order, then the others by side and name. */
  List<Attribute> attributes() {
    Map<String, Attribute> byName = new LinkedHashMap<>();
    Stream.concat(
            declared.vocabulary().attributes().stream(),
            attributes.values().stream()
                .sorted(
                    Comparator.comparing(Attribute::side)
                        .thenComparing(attribute -> !attribute.isBare())
                        .thenComparing(Attribute::name)))
        .forEach(attribute -> byName.put(attribute.name(), attribute));
    return List.copyOf(byName.values());
  }

  Optional<Attribute> attributeOf(List<OWLProperty> path) {
    return Optional.ofNullable(attributes.get(path));
  }

  /** Whether the attribute can hold these values of one case. */
  static boolean holds(Attribute attribute, List<Value> values) {
    // Intervals that together leave nothing out are as good as an unknown value.
    return merge(attribute, values).isPresent()
        || attribute.kind().isRanged()
            && values.size() > 1
            && values.stream().allMatch(Range.class::isInstance);
  }

  /** Also clears the case's mark of exactness if the description says less. */
  Description describe(StatedValues stated) {
    Map<String, Value> values = new LinkedHashMap<>();
    stated.values.forEach(
        (path, each) -> {
          if (attributes.containsKey(path)) {
            Attribute attribute = attributes.get(path);
            Optional<Value> exactly = merge(attribute, each);
            Optional<Value> value = exactly.or(() -> spanned(attribute, each));
            if (value.isPresent()) {
              values.put(attribute.name(), value.get());
            } else if (attribute.kind() != Kind.SET) {
              unreadable.add(attribute.name());
            }
            boolean losesFillers =
                attribute.kind() == Kind.SET
                    ? isAtOrBelow(path, stated.compound::contains)
                    : isAtOrBelow(path, stated.several::contains);
            stated.exact &=
                attribute.side() != Side.PROBLEM || exactly.isPresent() && !losesFillers;
          }
        });
    stated.exact &=
        stated.compound.stream()
            .noneMatch(
                path ->
                    attributes.containsKey(path)
                        && attributes.get(path).kind() == Kind.SET
                        && attributes.get(path).side() == Side.PROBLEM);
    return new Description(values);
  }

  /** Dates are timestamps if any has a time of day. */
  private static Attribute timed(
      Attribute attribute, List<OWLProperty> path, List<StatedValues> cases) {
    boolean hasTimes =
        attribute.kind() == Kind.DATE
            && cases.stream()
                .flatMap(one -> one.values.getOrDefault(path, List.of()).stream())
                .anyMatch(
                    value ->
                        value instanceof Range time && time.isPoint() && time.whole().isEmpty());
    return hasTimes
        ? Attribute.of(attribute.name(), Kind.NUMBER, attribute.side())
            .withNotation(Notation.TIMESTAMP)
        : attribute;
  }

  private static Optional<Value> merge(Attribute attribute, List<Value> values) {
    if (values.stream().allMatch(Symbols.class::isInstance)) {
      Symbols all =
          new Symbols(
              values.stream().flatMap(value -> ((Symbols) value).names().stream()).toList());
      return attribute.kind().isRanged() ? ranks(attribute, all) : Optional.of(all);
    }
    if (!attribute.kind().isRanged() || !values.stream().allMatch(Range.class::isInstance)) {
      return Optional.empty();
    }
    Range range = values.stream().map(Range.class::cast).reduce(Range.ALL, Range::intersect);
    return range.isEmpty() || Math.abs(range.middle()) > Numbers.LARGEST
        ? Optional.empty()
        : Optional.of(attribute.kind().isWhole() ? EntailedValues.wholeDays(range) : range);
  }

  private static Optional<Value> spanned(Attribute attribute, List<Value> values) {
    return attribute.kind().isRanged() && values.stream().allMatch(Range.class::isInstance)
        ? EntailedValues.span(attribute, values.stream().map(Range.class::cast).toList())
        : Optional.empty();
  }

  private static Optional<Value> ranks(Attribute attribute, Symbols names) {
    Set<String> keys =
        names.names().stream().map(CellWords::conceptKey).collect(Collectors.toSet());
    int[] ranks =
        IntStream.range(0, attribute.levels().size())
            .filter(rank -> keys.contains(CellWords.conceptKey(attribute.levels().get(rank))))
            .toArray();
    return ranks.length == 0
        ? Optional.empty()
        : Optional.of(new Range(ranks[0], true, ranks[ranks.length - 1], true));
  }

  /**
   * Whether a case has numbers there that no interval holds; the reasoner then finds their sides.
   */
  private boolean needsSides(List<OWLProperty> path, List<StatedValues> cases) {
    Attribute number = Attribute.of("", Kind.NUMBER, Side.PROBLEM);
    return !declared.sidesOf(path.get(path.size() - 1)).isEmpty()
        && cases.stream()
            .anyMatch(
                one ->
                    one.values.containsKey(path) && merge(number, one.values.get(path)).isEmpty());
  }

  private static boolean isAtOrBelow(List<OWLProperty> path, Predicate<List<OWLProperty>> test) {
    return IntStream.rangeClosed(1, path.size())
        .anyMatch(length -> test.test(path.subList(0, length)));
  }

  private static boolean identifies(List<OWLProperty> path, List<StatedValues> cases) {
    List<Value> texts =
        cases.stream().flatMap(one -> one.values.getOrDefault(path, List.of()).stream()).toList();
    return texts.size() >= IDENTIFYING && new HashSet<>(texts).size() == texts.size();
  }
}
