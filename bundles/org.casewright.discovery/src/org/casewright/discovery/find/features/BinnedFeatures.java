package org.casewright.discovery.find.features;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.core.properties.TellingWords;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;

/** Makes the features that learned rules may test. */
public final class BinnedFeatures {
  private static final int LEAST_CUTS = 24;
  private static final int MOST_CUTS = 48;

  /** More cases can place a threshold more exactly, so each so many earn a cut. */
  private static final int CASES_A_CUT = 30;

  private static final int MOST_CONCEPTS = 200;

  private BinnedFeatures() {}

  /** The attribute's features; none if all cases agree on it. */
  public static List<Feature> of(CaseBase cases, Attribute attribute) {
    Column column = cases.column(attribute.name());
    if (attribute.isText()) {
      return TellingWords.of(cases, attribute).entrySet().stream()
          .map(word -> Feature.ofWord(attribute, column, word.getKey(), word.getValue()))
          .toList();
    }
    List<Feature> features =
        column instanceof NumberColumn numbers
            ? List.of(Feature.ofCuts(attribute, numbers, cuts(cases, attribute, numbers)))
            : ofSymbols(attribute, (SymbolColumn) column, cases.vocabulary().taxonomy());
    return features.stream().filter(feature -> feature.size() > 1).toList();
  }

  /** The names that the cases state, the most frequent first. */
  public static List<String> stated(SymbolColumn column) {
    return byFrequency(column, Symbols::names);
  }

  /**
   * Whether each value is one name that entails no other value, so that they can share a feature.
   */
  public static boolean isFlat(Attribute attribute, SymbolColumn column, Taxonomy taxonomy) {
    Set<String> stated = new HashSet<>(stated(column));
    return attribute.kind() != Kind.SET
        && column.dictionary().stream()
            .allMatch(
                value ->
                    value.names().size() == 1
                        && taxonomy.closure(value).stream().filter(stated::contains).count() <= 1);
  }

  private static List<Feature> ofSymbols(
      Attribute attribute, SymbolColumn column, Taxonomy taxonomy) {
    List<Feature> features = new ArrayList<>();
    List<String> concepts = new ArrayList<>(byFrequency(column, taxonomy::closure));
    if (isFlat(attribute, column, taxonomy)) {
      List<String> stated = stated(column);
      features.add(
          Feature.ofNames(
              attribute, column, stated.stream().limit(Feature.MOST_NAMES).toList(), taxonomy));
      concepts.removeAll(new HashSet<>(stated));
    }
    concepts.stream()
        .limit(MOST_CONCEPTS)
        .forEach(
            concept ->
                features.add(Feature.ofNames(attribute, column, List.of(concept), taxonomy)));
    return features;
  }

  private static List<String> byFrequency(
      SymbolColumn column, Function<Symbols, Collection<String>> names) {
    Map<String, Integer> frequency = new TreeMap<>();
    int[] counts = column.counts();
    for (int code = 0; code < counts.length; code++) {
      for (String name :
          counts[code] == 0 ? List.<String>of() : names.apply(column.dictionary().get(code))) {
        frequency.merge(name, counts[code], Integer::sum);
      }
    }
    return frequency.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  private static List<Double> cuts(CaseBase cases, Attribute attribute, NumberColumn column) {
    TreeSet<Double> cuts = new TreeSet<>();
    Stream.concat(attribute.cuts().stream(), ClassBoundaries.of(cases, attribute, column).stream())
        .distinct()
        .limit(Feature.MOST_NAMES - LEAST_CUTS)
        .forEach(cuts::add);
    int wanted = Math.max(LEAST_CUTS, Math.min(MOST_CUTS, column.size() / CASES_A_CUT));
    cuts.addAll(
        Quantiles.of(attribute, column.points())
            .cuts(Math.min(wanted, Feature.MOST_NAMES - cuts.size())));
    return List.copyOf(cuts);
  }
}
