package org.casewright.tables.projects;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.CellWords;
import org.casewright.tables.text.DatePattern;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/**
 * The concepts of a myCBR project, as attributes with the weights and similarities of the active
 * amalgamation.
 */
final class MycbrModel {
  private final Map<String, Element> concepts = new HashMap<>();
  private final Map<String, String> superConcepts = new HashMap<>();
  private final Map<String, List<Element>> descriptions = new HashMap<>();
  private final Map<String, Set<String>> parents = new HashMap<>();
  private final List<String> approximated = new ArrayList<>();
  private final ReadingContext reading;

  MycbrModel(Element project, ReadingContext reading) {
    this.reading = reading;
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

  Attribute attribute(String name, String concept, Element description) {
    Optional<Element> entry =
        Xml.children(Objects.requireNonNull(concepts.get(concept)), "amalgam").stream()
            .filter(amalgam -> amalgam.getAttribute("active").equals("true"))
            .flatMap(amalgam -> Xml.children(amalgam, "entry").stream())
            .filter(one -> one.getAttribute("name").equals(description.getAttribute("name")))
            .findFirst();
    Optional<Element> function =
        Xml.children(description, "fct").stream()
            .filter(
                one ->
                    entry.isEmpty()
                        || one.getAttribute("name").equals(entry.get().getAttribute("fct")))
            .findFirst();
    Attribute attribute = Attribute.of(name, kind(description), Side.PROBLEM);
    boolean isActive = entry.isEmpty() || entry.get().getAttribute("active").equals("true");
    if (function.isPresent()) {
      addTaxonomy(function.get());
      MycbrSimilarity similarity = MycbrSimilarity.of(function.get(), description);
      attribute = attribute.withSimilarity(similarity.local());
      if (!similarity.exact() && isActive) {
        approximated.add(CellWords.quote(name));
      }
    }
    double weight =
        entry.isEmpty() ? Double.NaN : isActive ? MycbrSimilarity.number(entry.get(), "weight") : 0;
    return weight >= 0 ? attribute.withWeight(weight) : attribute;
  }

  Taxonomy taxonomy() {
    return new Taxonomy(parents, List.of());
  }

  void noteApproximations() {
    if (!approximated.isEmpty()) {
      reading.warn(
          "approximate-similarity",
          0,
          "The similarity functions of "
              + Spelling.list(approximated)
              + " have no exact counterpart, and are replaced by the nearest symmetric table or straight line.",
          "Use init to see and change them.");
    }
  }

  /** In the description's own format if it has one, else as it is. */
  static String date(String value, Element description) {
    return DatePattern.of(description.getAttribute("format"))
        .map(pattern -> pattern.toIso(value))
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
