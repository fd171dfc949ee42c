package org.casewright.tables.projects;

import static org.casewright.tables.projects.MycbrSimilarity.number;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.InnerValue;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.tables.grid.Limits;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/** One of myCBR's functions of symbols: a table, a taxonomy or an order. */
final class MycbrSymbols {
  private static final int MOST_TABULATED = 300;

  private final Element function;
  private final Element description;
  private final Set<String> concepts;

  /**
   * @param concepts the symbols of all the project's taxonomies, which are alike by default
   */
  MycbrSymbols(Element function, Element description, Set<String> concepts) {
    this.function = function;
    this.description = description;
    this.concepts = concepts;
  }

  /**
   * The symbols of an order from low to high. A cycle, or one with equal ranks, has no such list.
   */
  static List<String> levels(Element function) {
    List<Element> order = Xml.children(function, "order");
    Map<Double, String> ranked = new TreeMap<>();
    order.forEach(step -> ranked.put(number(step, "index"), nameOf(step)));
    boolean isLine =
        ranked.size() > 1
            && ranked.size() == order.size()
            && !function.getAttribute("cyclic").equals("true");
    return isLine ? List.copyOf(ranked.values()) : List.of();
  }

  /** The scores that a table lists, by the case's symbol and the query's. */
  static Map<List<String>, Double> stated(Element function) {
    Map<List<String>, Double> stated = new LinkedHashMap<>();
    for (Element query : Xml.children(function, "qsym")) {
      for (Element source : Xml.children(query, "csym")) {
        stated.put(List.of(nameOf(source), nameOf(query)), number(source, "sim"));
        if (function.getAttribute("symm").equals("true")) {
          stated.put(List.of(nameOf(query), nameOf(source)), number(source, "sim"));
        }
      }
    }
    return stated;
  }

  MycbrSimilarity table() {
    List<String> related =
        Xml.children(description, "symbol").stream()
            .map(symbol -> CellWords.clean(symbol.getAttribute("value")))
            .filter(concepts::contains)
            .toList();
    return table(stated(function), related);
  }

  MycbrSimilarity tree() {
    Map<String, List<Element>> children = new HashMap<>();
    for (Element node : Xml.children(function, "node")) {
      children.computeIfAbsent(node.getAttribute("parent"), parent -> new ArrayList<>()).add(node);
    }
    SymbolNode root = node(function, "top", children, 0);
    if (root.children().isEmpty()) {
      return new MycbrSimilarity(new LocalSimilarity.Exact(), children.isEmpty());
    }
    String ofCase = function.getAttribute("cconfig");
    String ofQuery = function.getAttribute("qconfig");
    // Between two inner nodes, myCBR has a score only if both sides mean the same by them.
    boolean meetInside = !ofCase.equals("NO_INNERNODES") && !ofQuery.equals("NO_INNERNODES");
    List<SymbolNode> nodes = below(root).toList();
    List<SymbolNode> inner = nodes.stream().filter(node -> !node.children().isEmpty()).toList();
    boolean exact =
        children.isEmpty() && (!meetInside || ofCase.equals(ofQuery) || inner.size() < 2);
    LocalSimilarity tree =
        new LocalSimilarity.SymbolTree(
            new SymbolNode(Optional.empty(), root.similarity(), root.children()),
            meaning(ofCase),
            meaning(ofQuery));
    boolean averagesNested =
        meetInside
            && meaning(ofCase) == InnerValue.AVERAGE
            && inner.stream()
                .flatMap(MycbrSymbols::below)
                .anyMatch(node -> !node.children().isEmpty());
    return exact && averagesNested && nodes.size() <= MOST_TABULATED
        ? averaged(tree, nodes, inner)
        : new MycbrSimilarity(tree, exact && !averagesNested);
  }

  /**
   * myCBR divides in whole numbers where it averages over an inner node and one within it. They
   * score 0 unless they have only one leaf, which no tree can say.
   */
  private MycbrSimilarity averaged(
      LocalSimilarity tree, List<SymbolNode> nodes, List<SymbolNode> inner) {
    Measure measure = MycbrSimilarity.measure(Kind.SYMBOL, tree);
    List<String> names = nodes.stream().map(node -> node.name().orElseThrow()).toList();
    Map<List<String>, Double> scores = new LinkedHashMap<>();
    for (String source : names) {
      for (String query : names) {
        scores.put(
            List.of(source, query),
            Similarity.rounded(measure.between(Symbols.of(source), Symbols.of(query), false)));
      }
    }
    for (SymbolNode outer : inner) {
      if (below(outer).filter(node -> node.children().isEmpty()).count() > 1) {
        for (SymbolNode nested : below(outer).filter(node -> !node.children().isEmpty()).toList()) {
          scores.put(List.of(outer.name().orElseThrow(), nested.name().orElseThrow()), 0.0);
          scores.put(List.of(nested.name().orElseThrow(), outer.name().orElseThrow()), 0.0);
        }
      }
    }
    return table(scores, names);
  }

  private static Stream<SymbolNode> below(SymbolNode node) {
    return node.children().stream().flatMap(child -> Stream.concat(Stream.of(child), below(child)));
  }

  /** Evenly spaced levels keep their curve. Any other order becomes a table. */
  MycbrSimilarity order() {
    List<Element> order = Xml.children(function, "order");
    List<Element> slopes = Xml.children(function, "intfct");
    if (slopes.isEmpty() || order.size() < 2 || MycbrNumbers.isByQuotient(slopes.get(0))) {
      return MycbrSimilarity.NONE;
    }
    double[] ranks = order.stream().mapToDouble(step -> number(step, "index")).sorted().toArray();
    double highest = ranks[ranks.length - 1];
    // myCBR's cycle does not wrap round. It only widens the range.
    double range = function.getAttribute("cyclic").equals("true") ? highest : highest - ranks[0];
    double unit = ranks[1] - ranks[0];
    if (!levels(function).isEmpty()
        && !description.getAttribute("mult").equals("true")
        && IntStream.range(1, ranks.length).allMatch(at -> ranks[at] - ranks[at - 1] == unit)) {
      return MycbrNumbers.sides(slopes.get(0), range, unit);
    }
    MycbrSimilarity byRanks = MycbrNumbers.sides(slopes.get(0), range, 1);
    if (!byRanks.exact() || order.size() > MOST_TABULATED) {
      return MycbrSimilarity.NONE;
    }
    Measure measure = MycbrSimilarity.measure(Kind.NUMBER, byRanks.local());
    Map<List<String>, Double> scores = new LinkedHashMap<>();
    for (Element source : order) {
      for (Element query : order) {
        scores.put(
            List.of(nameOf(source), nameOf(query)),
            Similarity.rounded(measure.ofNumbers(number(source, "index"), number(query, "index"))));
      }
    }
    return table(scores, order.stream().map(MycbrSymbols::nameOf).toList());
  }

  /**
   * @param related symbols between which a 0 must be stated, since our default is not 0
   */
  private MycbrSimilarity table(Map<List<String>, Double> stated, List<String> related) {
    Map<List<String>, Double> scores = new LinkedHashMap<>(stated);
    boolean exact = !scores.values().removeIf(score -> !MycbrSimilarity.isScore(score));
    List<LocalSimilarity.PairSimilarity> entries = new ArrayList<>();
    scores.forEach(
        (pair, score) -> {
          if (pair.get(0).equals(pair.get(1)) && score != 1) {
            entries.add(new LocalSimilarity.PairSimilarity(pair.get(0), pair.get(1), score));
          }
        });
    if (entries.isEmpty()
        && scores.entrySet().stream()
            .allMatch(
                pair ->
                    pair.getValue() == 0 || pair.getKey().get(0).equals(pair.getKey().get(1)))) {
      return new MycbrSimilarity(new LocalSimilarity.Exact(), exact);
    }
    related.forEach(
        first -> related.forEach(second -> scores.putIfAbsent(List.of(first, second), 0.0)));
    scores.forEach(
        (pair, score) -> {
          boolean directed = !score.equals(scores.get(List.of(pair.get(1), pair.get(0))));
          if ((directed || pair.get(0).compareTo(pair.get(1)) < 0)
              && (score > 0 || related.containsAll(pair))) {
            entries.add(
                new LocalSimilarity.PairSimilarity(pair.get(0), pair.get(1), score, directed));
          }
        });
    return new MycbrSimilarity(new LocalSimilarity.PairTable(entries), exact);
  }

  /** Takes the nodes that it places out of {@code children}, so that no cycle is followed. */
  private static SymbolNode node(
      Element element, String key, Map<String, List<Element>> children, int depth) {
    String name = element.getAttribute(key);
    double score = number(element, "sim");
    if (!children.containsKey(name) || depth > Limits.NESTING || !MycbrSimilarity.isScore(score)) {
      return SymbolNode.leaf(CellWords.clean(name));
    }
    List<SymbolNode> below = new ArrayList<>();
    for (Element child : Objects.requireNonNull(children.remove(name))) {
      below.add(node(child, "name", children, depth + 1));
    }
    below.sort(Comparator.comparing(child -> child.name().orElseThrow()));
    return new SymbolNode(Optional.of(CellWords.clean(name)), score, below);
  }

  private static InnerValue meaning(String config) {
    return switch (config) {
      case "INNER_NODES_PESSIMISTIC" -> InnerValue.PESSIMISTIC;
      case "INNER_NODES_AVERAGE" -> InnerValue.AVERAGE;
      default -> InnerValue.OPTIMISTIC;
    };
  }

  private static String nameOf(Element element) {
    return CellWords.clean(element.getAttribute("name"));
  }
}
