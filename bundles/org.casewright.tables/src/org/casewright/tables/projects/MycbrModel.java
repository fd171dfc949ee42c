package org.casewright.tables.projects;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.options.ReadingOption;
import org.casewright.tables.text.DatePattern;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/**
 * The concepts of a myCBR project, as attributes with the weights and similarities of the active
 * amalgamation.
 */
final class MycbrModel {
  private static final String UNDEFINED = "_undefined_";
  private static final String DEFAULT_NAME = "default function";
  private static final String AS_LOADED = "similarity-as-loaded";
  private static final Pattern PRINTED_DATE =
      Pattern.compile("\\w{3} (\\w{3} \\d\\d \\d\\d:\\d\\d:\\d\\d) \\S+( \\d{4})");

  private final Map<String, Element> concepts = new HashMap<>();
  private final Map<String, String> superConcepts = new HashMap<>();
  private final Map<String, List<Element>> descriptions = new HashMap<>();
  private final Map<String, Optional<Element>> amalgamations = new HashMap<>();
  private final Map<String, Set<String>> parents = new HashMap<>();
  private final Set<String> approximated = new LinkedHashSet<>();
  private final Set<String> otherAmalgamations = new TreeSet<>();
  private final Set<String> specialValues =
      new HashSet<>(Set.of("_unknown_", UNDEFINED, "_others_"));
  private final Map<List<String>, Double> specialScores = new HashMap<>();
  private final Set<String> taxonomySymbols = new HashSet<>();
  private final ReadingContext reading;

  MycbrModel(Element project, ReadingContext reading) {
    this.reading = reading;
    Xml.descendants(project, "sv").forEach(value -> specialValues.add(value.getAttribute("name")));
    Xml.children(project, "svs").stream()
        .flatMap(values -> Xml.children(values, "fct").stream())
        .findFirst()
        .ifPresent(function -> specialScores.putAll(MycbrSymbols.stated(function)));
    Xml.children(project, "model")
        .forEach(
            model ->
                Xml.descendants(model, "node")
                    .forEach(node -> taxonomySymbols.add(node.getAttribute("name"))));
    Xml.descendants(project, "concept")
        .forEach(concept -> concepts.put(concept.getAttribute("name"), concept));
    Xml.children(project, "hierarchy")
        .forEach(
            hierarchy ->
                Xml.descendants(hierarchy, "node")
                    .forEach(
                        node ->
                            superConcepts.put(
                                node.getAttribute("name"), node.getAttribute("parent"))));
  }

  /** The concept's own attribute descriptions, then those that it inherits. */
  List<Element> descriptions(String concept) {
    return descriptions.computeIfAbsent(
        concept,
        start -> {
          List<Element> all = new ArrayList<>();
          Set<String> met = new HashSet<>();
          for (String name = start;
              concepts.containsKey(name) && met.add(name);
              name = superConcepts.getOrDefault(name, "")) {
            all.addAll(Xml.children(Objects.requireNonNull(concepts.get(name)), "desc"));
          }
          return all;
        });
  }

  /** Whether the value is one of those that say why there is none. */
  boolean isSpecial(String value) {
    return value.isEmpty() || specialValues.contains(value);
  }

  /** What a weight within a part is worth in the whole, if the whole's weights count once. */
  double share(String concept, Element part) {
    double total =
        descriptions(part.getAttribute("concept")).stream()
            .mapToDouble(inner -> weight(part.getAttribute("concept"), inner).orElse(1))
            .sum();
    OptionalDouble weight = weight(concept, part);
    return weight.isEmpty() || total == 0 ? 1 : weight.getAsDouble() / total;
  }

  /**
   * @param share by which its weight is multiplied
   */
  Attribute attribute(String name, String concept, Element description, double share) {
    Optional<Element> entry = entry(concept, description);
    Optional<Element> function =
        Xml.children(description, "fct").stream()
            .filter(
                one ->
                    entry.isEmpty()
                        || one.getAttribute("name").equals(entry.get().getAttribute("fct")))
            .findFirst();
    List<String> order = function.map(MycbrSymbols::levels).orElse(List.of());
    Kind kind = kind(description);
    Attribute attribute =
        kind == Kind.SYMBOL && !order.isEmpty()
            ? Attribute.of(name, Kind.ORDERED, Side.PROBLEM).withLevels(order)
            : Attribute.of(name, kind, Side.PROBLEM);
    OptionalDouble weight = weight(concept, description);
    boolean exact = kind != Kind.SET;
    if (function.isPresent()) {
      addTaxonomy(function.get());
      MycbrSimilarity similarity =
          loaded(name, function.get(), description, share * weight.orElse(1) > 0);
      attribute = attribute.withSimilarity(similarity.local());
      exact = similarity.exact();
    }
    if (!exact && share * weight.orElse(1) > 0) {
      approximated.add(CellWords.quote(name));
    }
    attribute = attribute.withScoring(Scoring.DEFAULT.with(contribution(concept)));
    return weight.isPresent() || share != 1
        ? attribute.withWeight(share * weight.orElse(1))
        : attribute;
  }

  /**
   * The function as myCBR loads it, with notes on what its author would not expect.
   *
   * @param counts whether the attribute has any weight
   */
  private MycbrSimilarity loaded(
      String name, Element function, Element description, boolean counts) {
    MycbrSimilarity drawn = MycbrSimilarity.of(function, description, taxonomySymbols);
    MycbrSimilarity loaded =
        hasDefaultName(function)
            ? MycbrSimilarity.unedited(function, description, taxonomySymbols)
            : drawn;
    String start = "For " + CellWords.quote(name) + ", myCBR ";
    if (counts && !loaded.equals(drawn)) {
      reading.note(
          AS_LOADED,
          0,
          start
              + "forgets on loading how "
              + CellWords.quote(DEFAULT_NAME)
              + " was edited. The same holds here. To keep the edits, rename the function in myCBR.");
    } else if (counts && drawn.exact()) {
      MycbrSimilarity.surprise(function, description)
          .ifPresent(
              effect -> reading.note(AS_LOADED, 0, start + effect + ". The same holds here."));
      drawn
          .difference(function)
          .ifPresent(effect -> reading.note("similarity-differs", 0, start + effect + "."));
    }
    return loaded;
  }

  /**
   * The attribute, once it is known which values the cases have.
   *
   * @param gaps the special values among them
   * @param lists its multiple values, as they are listed
   */
  Attribute completed(Attribute attribute, Set<String> gaps, Set<List<String>> lists) {
    Set<Double> scores = new TreeSet<>();
    gaps.forEach(
        gap ->
            scores.add(
                specialScores.getOrDefault(
                    List.of(gap.isEmpty() ? UNDEFINED : gap, "_others_"),
                    gap.equals("_others_") ? 1.0 : 0.0)));
    boolean exact =
        !scores.removeIf(score -> !MycbrSimilarity.isScore(score))
            && scores.size() <= 1
            && lists.stream().allMatch(members -> scoresAsSet(members, attribute.similarity()));
    if (!exact && attribute.weight().orElse(1) > 0) {
      approximated.add(CellWords.quote(attribute.name()));
    }
    return scores.isEmpty()
        ? attribute
        : attribute.withScoring(attribute.scoring().withMissing(scores.iterator().next()));
  }

  /** myCBR counts a repeated member twice, and gives out partners in the order of the list. */
  private static boolean scoresAsSet(List<String> members, LocalSimilarity similarity) {
    List<String> sorted = new Symbols(members).names();
    return similarity instanceof LocalSimilarity.MemberCover cover
            && cover.partners() != LocalSimilarity.PartnerUse.SHARED
        ? sorted.equals(members)
        : sorted.size() == members.size();
  }

  /**
   * The mean of squares ranks as myCBR's root of it does. Its maximum has no score where a weighted
   * one exceeds 1, and a weight of 0 makes its minimum 0 for every case.
   */
  private Scoring.Contribution contribution(String concept) {
    Optional<Element> amalgamation = amalgamation(concept);
    String type = amalgamation.map(one -> one.getAttribute("type")).orElse("");
    Scoring.Contribution contribution =
        switch (type) {
          case "EUCLIDEAN" -> Scoring.Contribution.SQUARED;
          case "MINIMUM" -> Scoring.Contribution.LIMITING;
          case "MAXIMUM" -> Scoring.Contribution.SUFFICIENT;
          default -> Scoring.Contribution.MEAN;
        };
    List<Element> entries = amalgamation.map(one -> Xml.children(one, "entry")).orElse(List.of());
    DoubleSummaryStatistics weights =
        entries.stream()
            .mapToDouble(entry -> MycbrSimilarity.number(entry, "weight"))
            .summaryStatistics();
    boolean exact =
        switch (contribution) {
          case MEAN -> type.isEmpty() || type.equals("WEIGHTED_SUM");
          case SQUARED -> true;
          case LIMITING -> weights.getMin() > 0;
          case SUFFICIENT -> weights.getMax() <= 1;
        };
    if (!exact) {
      otherAmalgamations.add(type);
    }
    return contribution;
  }

  /** Only weighted sums can be spread over the attributes of their parts. */
  void nest(String whole, String part) {
    Stream.of(whole, part)
        .filter(concept -> contribution(concept) != Scoring.Contribution.MEAN)
        .forEach(
            concept ->
                otherAmalgamations.add(amalgamation(concept).orElseThrow().getAttribute("type")));
  }

  private Optional<Element> amalgamation(String concept) {
    return amalgamations.computeIfAbsent(concept, this::loadedAmalgamation);
  }

  /**
   * On loading, myCBR deletes the amalgamation with the default name if there are others. If it was
   * active, the first in a hash map of their names takes over.
   */
  private Optional<Element> loadedAmalgamation(String concept) {
    List<Element> all =
        Stream.ofNullable(concepts.get(concept))
            .flatMap(element -> Xml.children(element, "amalgam").stream())
            .toList();
    Optional<Element> active =
        all.stream().filter(one -> one.getAttribute("active").equals("true")).findFirst();
    if (all.size() < 2 || active.filter(MycbrModel::hasDefaultName).isEmpty()) {
      return active;
    }
    Map<String, Element> byName = new HashMap<>();
    all.forEach(one -> byName.put(one.getAttribute("name"), one));
    Optional<Element> other =
        byName.values().stream().filter(one -> !hasDefaultName(one)).findFirst();
    other.ifPresent(
        one ->
            reading.note(
                AS_LOADED,
                0,
                "For "
                    + CellWords.quote(concept)
                    + ", myCBR drops the active amalgamation on loading, and uses "
                    + CellWords.quote(one.getAttribute("name"))
                    + ". The same holds here. To keep the active one, give it another name than "
                    + CellWords.quote(DEFAULT_NAME)
                    + " in myCBR."));
    return other.or(() -> active);
  }

  private static boolean hasDefaultName(Element function) {
    return function.getAttribute("name").equals(DEFAULT_NAME);
  }

  private Optional<Element> entry(String concept, Element description) {
    return amalgamation(concept).stream()
        .flatMap(amalgam -> Xml.children(amalgam, "entry").stream())
        .filter(one -> one.getAttribute("name").equals(description.getAttribute("name")))
        .findFirst();
  }

  /** The minimum and the maximum heed inactive attributes too. */
  private OptionalDouble weight(String concept, Element description) {
    boolean heedsAll =
        amalgamation(concept)
            .filter(one -> Set.of("MINIMUM", "MAXIMUM").contains(one.getAttribute("type")))
            .isPresent();
    return entry(concept, description).stream()
        .mapToDouble(
            one ->
                heedsAll || one.getAttribute("active").equals("true")
                    ? MycbrSimilarity.number(one, "weight")
                    : 0)
        .filter(weight -> weight >= 0)
        .findFirst();
  }

  Taxonomy taxonomy() {
    return new Taxonomy(parents, List.of());
  }

  void reportApproximations() {
    List<String> causes = new ArrayList<>();
    if (!otherAmalgamations.isEmpty()) {
      causes.add("its amalgamation " + Spelling.list(List.copyOf(otherAmalgamations)));
    }
    if (!approximated.isEmpty()) {
      causes.add("its functions of " + Spelling.list(List.copyOf(approximated)));
    }
    if (causes.isEmpty()) {
      return;
    }
    String message =
        "Cases may rank otherwise than in myCBR, since there is no exact counterpart of "
            + String.join(", nor of ", causes)
            + ".";
    if (reading.options().approximatesSimilarities()) {
      reading.note("nearest-similarity", 0, message);
    } else {
      reading.warn(
          MycbrProject.OTHER_RANKING,
          0,
          message,
          "To answer queries by the nearest similarities that there are, use "
              + reading.option(ReadingOption.SIMILARITIES, "nearest")
              + ".");
    }
  }

  /** myCBR writes a date as Java prints it, but reads it in the description's format too. */
  static String date(String value, Element description) {
    Matcher printed = PRINTED_DATE.matcher(value);
    // The zone is that of the machine that saved the project, so the time stays as it is written.
    String text = printed.matches() ? printed.group(1) + printed.group(2) : value;
    return DatePattern.of(
            printed.matches() ? "MMM dd HH:mm:ss yyyy" : description.getAttribute("format"))
        .map(pattern -> pattern.toIso(text))
        .orElse(value);
  }

  private static Kind kind(Element description) {
    if (description.getAttribute("mult").equals("true")) {
      return Kind.SET;
    }
    return switch (description.getAttribute("type")) {
      case "Integer", "Float", "Double", "Interval" -> Kind.NUMBER;
      case "Boolean" -> Kind.YES_NO;
      case "Date" -> Kind.DATE;
      default -> Kind.SYMBOL;
    };
  }

  /** The top node only repeats the attribute's name, and is left out. */
  private void addTaxonomy(Element function) {
    for (Element node : Xml.children(function, "node")) {
      Set<String> above =
          parents.computeIfAbsent(node.getAttribute("name"), name -> new HashSet<>());
      if (!node.getAttribute("parent").equals(function.getAttribute("top"))) {
        above.add(node.getAttribute("parent"));
      }
    }
  }
}
