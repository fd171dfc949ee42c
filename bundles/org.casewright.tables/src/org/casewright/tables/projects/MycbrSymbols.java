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
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Measure;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.LocalSimilarity.InnerValue;
import org.casewright.runtime.vocabulary.LocalSimilarity.SymbolNode;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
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
    // Between two inner nodes, myCBR has a sound score only if both sides mean the same by them.
    boolean isSound =
        ofCase.equals("NO_INNERNODES")
            || ofQuery.equals("NO_INNERNODES")
            || ofCase.equals(ofQuery) && meaning(ofCase) != InnerValue.AVERAGE
            || root.children().stream().allMatch(child -> child.children().isEmpty());
    return new MycbrSimilarity(
        new LocalSimilarity.SymbolTree(
            new SymbolNode(Optional.empty(), root.similarity(), root.children()),
            meaning(ofCase),
            meaning(ofQuery)),
        isSound && children.isEmpty());
  }

  /** Evenly spaced levels keep their curve. Any other order becomes a table. */
  MycbrSimilarity order() {
    List<Element> order = Xml.children(function, "order");
    List<Element> slopes = Xml.children(function, "intfct");
    if (slopes.isEmpty() || order.size() < 2) {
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
    Attribute rank =
        Attribute.of("rank", Kind.NUMBER, Side.PROBLEM).withSimilarity(byRanks.local());
    Measure measure =
        new Measure(rank, CaseBase.of(new Vocabulary(List.of(rank), Taxonomy.EMPTY), List.of()));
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
    boolean exact =
        !scores
            .entrySet()
            .removeIf(
                pair ->
                    !MycbrSimilarity.isScore(pair.getValue())
                        || pair.getKey().get(0).equals(pair.getKey().get(1))
                            && pair.getValue() != 1);
    if (scores.entrySet().stream()
        .allMatch(
            pair -> pair.getValue() == 0 || pair.getKey().get(0).equals(pair.getKey().get(1)))) {
      return new MycbrSimilarity(new LocalSimilarity.Exact(), exact);
    }
    related.forEach(
        first -> related.forEach(second -> scores.putIfAbsent(List.of(first, second), 0.0)));
    List<LocalSimilarity.PairSimilarity> entries = new ArrayList<>();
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
