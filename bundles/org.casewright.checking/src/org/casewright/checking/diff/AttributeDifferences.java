package org.casewright.checking.diff;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.casewright.checking.diff.DomainDifference.DomainPart;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Direction;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Compares attributes by what they come to: a weight of 1 is no weight, and a learned one is any.
 */
final class AttributeDifferences {
  private final Function<Attribute, String> spelling;

  /**
   * @param spelling gives an attribute's options as a file declares them
   */
  AttributeDifferences(Function<Attribute, String> spelling) {
    this.spelling = spelling;
  }

  List<DomainDifference> between(Vocabulary older, Vocabulary newer) {
    List<DomainDifference> found =
        new ArrayList<>(
            DomainDifference.between(
                DomainPart.ATTRIBUTE, declarations(older), declarations(newer)));
    for (Attribute after : newer.attributes(Side.PROBLEM)) {
      older
          .find(after.name())
          .filter(before -> before.side() == Side.PROBLEM)
          .ifPresent(
              before -> {
                if (!weight(before).equals(weight(after))) {
                  found.add(
                      DomainDifference.changed(
                          DomainPart.WEIGHT, after.name(), weight(before), weight(after)));
                }
                if (!unordered(before.similarity()).equals(unordered(after.similarity()))
                    || !before.scoring().equals(after.scoring())) {
                  found.add(
                      DomainDifference.changed(
                          DomainPart.SIMILARITY,
                          after.name(),
                          similarity(before),
                          similarity(after)));
                }
              });
    }
    return found;
  }

  private Map<String, String> declarations(Vocabulary vocabulary) {
    Map<String, String> byName = new LinkedHashMap<>();
    vocabulary.attributes().stream()
        .filter(one -> one.side() != Side.INFO)
        .forEach(one -> byName.put(one.name(), (type(one) + " " + otherOptions(one)).strip()));
    return byName;
  }

  private static String type(Attribute attribute) {
    String kind =
        attribute.notation() == Notation.PLAIN
            ? attribute.kind().name()
            : attribute.notation().name();
    return (attribute.side() == Side.SOLUTION ? "solution, " : "")
        + (attribute.kind() == Kind.ORDERED
            ? String.join(" < ", attribute.levels())
            : kind.toLowerCase(Locale.ROOT).replace("_", " or "));
  }

  private String otherOptions(Attribute attribute) {
    Attribute rest =
        bare(attribute)
            .withCuts(attribute.cuts())
            .withAbnormalities(
                attribute.abnormalities().stream()
                    .sorted(Comparator.comparing(one -> attribute.show(one.value())))
                    .toList());
    rest = attribute.bounds().isPresent() ? rest.withBounds(attribute.bounds().get()) : rest;
    rest = attribute.cost().isPresent() ? rest.withCost(attribute.cost().getAsDouble()) : rest;
    if (attribute.widening().isPresent()) {
      rest = rest.withWidening(attribute.widening().getAsDouble());
    }
    for (Map.Entry<String, Direction> entry : new TreeMap<>(attribute.directions()).entrySet()) {
      rest = rest.withDirection(entry.getKey(), entry.getValue());
    }
    return spelled(rest);
  }

  private static String weight(Attribute attribute) {
    return Numbers.exact(attribute.weight().orElse(attribute.usualWeight()));
  }

  private String similarity(Attribute attribute) {
    String options =
        spelled(
            bare(attribute)
                .withSimilarity(attribute.similarity())
                .withScoring(attribute.scoring()));
    return options.isEmpty() ? "the default" : options;
  }

  private String spelled(Attribute attribute) {
    return spelling.apply(attribute).replaceAll("\\s*\\n\\s*", " ").strip();
  }

  private static Attribute bare(Attribute attribute) {
    return Attribute.of(attribute.name(), attribute.kind(), attribute.side())
        .withNotation(attribute.notation())
        .withLevels(attribute.levels());
  }

  /** Equal for similarities that only list their pairs, nodes or topics in another order. */
  private static Object unordered(LocalSimilarity similarity) {
    if (similarity instanceof LocalSimilarity.PairTable table) {
      return table.entries().stream()
          .map(
              pair ->
                  pair.directed() || pair.first().compareTo(pair.second()) <= 0
                      ? pair
                      : new LocalSimilarity.PairSimilarity(
                          pair.second(), pair.first(), pair.similarity()))
          .collect(Collectors.toSet());
    }
    if (similarity instanceof LocalSimilarity.SymbolTree tree) {
      return List.of(unordered(tree.root()), tree.source(), tree.target());
    }
    if (similarity instanceof LocalSimilarity.ByWords words) {
      return words.topics().stream()
          .map(topic -> Set.copyOf(topic.phrases()))
          .collect(Collectors.toSet());
    }
    return similarity instanceof LocalSimilarity.MemberCover cover
        ? List.of(cover.covered(), cover.total(), cover.partners(), unordered(cover.member()))
        : similarity;
  }

  private static Object unordered(LocalSimilarity.SymbolNode node) {
    return List.of(
        node.name(),
        node.similarity(),
        node.children().stream().map(AttributeDifferences::unordered).collect(Collectors.toSet()));
  }
}
