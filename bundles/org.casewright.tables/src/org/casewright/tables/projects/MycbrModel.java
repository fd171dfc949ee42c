package org.casewright.tables.projects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
import org.casewright.runtime.vocabulary.Side;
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
  private static final Pattern PRINTED_DATE =
      Pattern.compile("\\w{3} (\\w{3} \\d\\d \\d\\d:\\d\\d:\\d\\d) \\S+( \\d{4})");

  private final Map<String, Element> concepts = new HashMap<>();
  private final Map<String, String> superConcepts = new HashMap<>();
  private final Map<String, List<Element>> descriptions = new HashMap<>();
  private final Map<String, Set<String>> parents = new HashMap<>();
  private final List<String> approximated = new ArrayList<>();
  private final Set<String> otherAmalgamations = new TreeSet<>();
  private final Set<String> specialValues =
      new HashSet<>(Set.of("_unknown_", "_undefined_", "_others_"));
  private final boolean scoresSpecialValues;
  private final ReadingContext reading;

  MycbrModel(Element project, ReadingContext reading) {
    this.reading = reading;
    Xml.descendants(project, "sv").forEach(value -> specialValues.add(value.getAttribute("name")));
    this.scoresSpecialValues =
        Xml.children(project, "svs").stream()
            .anyMatch(values -> !Xml.descendants(values, "csym").isEmpty());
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
    amalgamation(concept)
        .map(one -> one.getAttribute("type"))
        .filter(type -> !type.isEmpty() && !type.equals("WEIGHTED_SUM"))
        .ifPresent(otherAmalgamations::add);
    Optional<Element> function =
        Xml.children(description, "fct").stream()
            .filter(
                one ->
                    entry.isEmpty()
                        || one.getAttribute("name").equals(entry.get().getAttribute("fct")))
            .findFirst();
    List<String> order = function.map(MycbrSimilarity::levels).orElse(List.of());
    Kind kind = kind(description);
    Attribute attribute =
        kind == Kind.SYMBOL && !order.isEmpty()
            ? Attribute.of(name, Kind.ORDERED, Side.PROBLEM).withLevels(order)
            : Attribute.of(name, kind, Side.PROBLEM);
    OptionalDouble weight = weight(concept, description);
    if (function.isPresent()) {
      addTaxonomy(function.get());
      MycbrSimilarity similarity = MycbrSimilarity.of(function.get(), description);
      // myCBR pairs the members of two sets off, while ours are as alike as they overlap.
      boolean isSet = kind == Kind.SET;
      if (!isSet || !(similarity.local() instanceof LocalSimilarity.Linear)) {
        attribute = attribute.withSimilarity(similarity.local());
      }
      if ((isSet || !similarity.exact()) && share * weight.orElse(1) > 0) {
        approximated.add(CellWords.quote(name));
      }
    }
    return weight.isPresent() || share != 1
        ? attribute.withWeight(share * weight.orElse(1))
        : attribute;
  }

  private Optional<Element> amalgamation(String concept) {
    return Stream.ofNullable(concepts.get(concept))
        .flatMap(element -> Xml.children(element, "amalgam").stream())
        .filter(amalgam -> amalgam.getAttribute("active").equals("true"))
        .findFirst();
  }

  private Optional<Element> entry(String concept, Element description) {
    return amalgamation(concept).stream()
        .flatMap(amalgam -> Xml.children(amalgam, "entry").stream())
        .filter(one -> one.getAttribute("name").equals(description.getAttribute("name")))
        .findFirst();
  }

  private OptionalDouble weight(String concept, Element description) {
    return entry(concept, description).stream()
        .mapToDouble(
            one ->
                one.getAttribute("active").equals("true")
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
    if (scoresSpecialValues) {
      causes.add("its scores for special values such as _unknown_");
    }
    if (!approximated.isEmpty()) {
      causes.add("its functions of " + Spelling.list(approximated));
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
