package org.casewright.tables.projects;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.text.CellWords;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.tables.text.NumberSpelling;
import org.casewright.tables.text.Xml;
import org.w3c.dom.Element;

/**
 * The local similarity that is nearest to one of myCBR's functions.
 *
 * @param exact whether it gives the same scores
 */
record MycbrSimilarity(LocalSimilarity local, boolean exact) {
  private static final int MOST_TABULATED = 300;
  private static final double HALF = 0.5;
  private static final int STEEPNESS = 100;
  private static final int DIGITS = 4;

  static MycbrSimilarity of(Element function, Element description) {
    double range = number(description, "max") - number(description, "min");
    return switch (function.getAttribute("type")) {
      case "Symbol" -> ofTable(stated(function), function);
      // myCBR scores only equal intervals, where ours count for something if they overlap.
      case "Interval" -> new MycbrSimilarity(new LocalSimilarity.Exact(), false);
      case "Taxonomy" -> ofTaxonomy(function);
      case "OrderedSymbol" -> ofOrder(function);
      case "Integer", "Float", "Double" -> ofSlopes(function, range);
      case "AdvancedInteger", "AdvancedFloat", "AdvancedDouble" -> ofPoints(function);
      default ->
          new MycbrSimilarity(
              LocalSimilarity.DEFAULT, function.getAttribute("config").equals("EQUALITY"));
    };
  }

  static double number(Element element, String name) {
    return NumberSpelling.parse(element.getAttribute(name), '.');
  }

  /**
   * The symbols of an order from low to high. A cycle, or one with equal ranks, has no such list.
   */
  static List<String> levels(Element function) {
    List<Element> order = Xml.children(function, "order");
    Map<Double, String> ranked = new TreeMap<>();
    order.forEach(
        step -> ranked.put(number(step, "index"), CellWords.clean(step.getAttribute("name"))));
    boolean isLine =
        ranked.size() > 1
            && ranked.size() == order.size()
            && !function.getAttribute("cyclic").equals("true");
    return isLine ? List.copyOf(ranked.values()) : List.of();
  }

  /** The scores that a table lists, by the query's symbol and the case's. */
  static Map<List<String>, Double> stated(Element function) {
    Map<List<String>, Double> stated = new LinkedHashMap<>();
    for (Element query : Xml.children(function, "qsym")) {
      for (Element source : Xml.children(query, "csym")) {
        stated.put(
            List.of(query.getAttribute("name"), source.getAttribute("name")),
            number(source, "sim"));
      }
    }
    return stated;
  }

  private static MycbrSimilarity ofTable(Map<List<String>, Double> stated, Element function) {
    boolean symmetric = function.getAttribute("symm").equals("true");
    List<LocalSimilarity.PairSimilarity> entries = new ArrayList<>();
    boolean exact = true;
    for (Map.Entry<List<String>, Double> pair : stated.entrySet()) {
      List<String> mirror = List.of(pair.getKey().get(1), pair.getKey().get(0));
      double back = stated.getOrDefault(mirror, symmetric ? pair.getValue() : 0);
      exact &= back == pair.getValue() && !mirror.equals(pair.getKey());
      if (!stated.containsKey(mirror) || mirror.get(1).compareTo(mirror.get(0)) < 0) {
        entries.add(
            new LocalSimilarity.PairSimilarity(
                mirror.get(1), mirror.get(0), (pair.getValue() + back) / 2));
      }
    }
    return table(entries, exact);
  }

  /** Two leaves are as alike as their nearest common ancestor says. */
  private static MycbrSimilarity ofTaxonomy(Element function) {
    Map<String, List<String>> parents = new HashMap<>();
    Map<String, Double> scores =
        new HashMap<>(Map.of(function.getAttribute("top"), number(function, "sim")));
    for (Element node : Xml.children(function, "node")) {
      parents.put(node.getAttribute("name"), List.of(node.getAttribute("parent")));
      scores.put(node.getAttribute("name"), number(node, "sim"));
    }
    if (parents.size() > MOST_TABULATED) {
      return new MycbrSimilarity(LocalSimilarity.DEFAULT, false);
    }
    Taxonomy tree = new Taxonomy(parents, List.of());
    List<LocalSimilarity.PairSimilarity> entries = new ArrayList<>();
    SortedSet<String> names = new TreeSet<>(parents.keySet());
    for (String first : names) {
      for (String second : names.headSet(first)) {
        String common =
            tree.ancestors(first).stream()
                .filter(tree.ancestors(second)::contains)
                .findFirst()
                .orElse("");
        double score =
            common.equals(first) || common.equals(second) ? 1 : scores.getOrDefault(common, 0.0);
        if (score > 0 || !common.equals(function.getAttribute("top"))) {
          entries.add(new LocalSimilarity.PairSimilarity(second, first, score));
        }
      }
    }
    return table(
        entries,
        Stream.of("qconfig", "cconfig")
            .map(function::getAttribute)
            .allMatch(Set.of("NO_INNERNODES", "INNER_NODES_ANY")::contains));
  }

  /** An order's table leaves out its zeros. If it was never filled in, the ranks give it. */
  private static MycbrSimilarity ofOrder(Element function) {
    List<Element> order = Xml.children(function, "order");
    List<Element> slopes = Xml.children(function, "intfct");
    if (slopes.isEmpty() || order.size() > MOST_TABULATED) {
      return new MycbrSimilarity(LocalSimilarity.DEFAULT, false);
    }
    DoubleSummaryStatistics ranks =
        order.stream().mapToDouble(step -> number(step, "index")).summaryStatistics();
    double range = ranks.getMax() - ranks.getMin();
    Map<List<String>, Double> written = stated(function);
    Map<List<String>, Double> scores = new LinkedHashMap<>();
    boolean isByRanks =
        !function.getAttribute("cyclic").equals("true")
            && !slopes.get(0).getAttribute("mode").equals("QUOTIENT");
    for (Element query : order) {
      for (Element source : order) {
        List<String> pair = List.of(query.getAttribute("name"), source.getAttribute("name"));
        if (query != source) {
          double difference = number(source, "index") - number(query, "index");
          scores.put(
              pair,
              written.isEmpty() && isByRanks
                  ? Numbers.round(score(slopes.get(0), difference, range), DIGITS)
                  : written.getOrDefault(pair, 0.0));
        }
      }
    }
    return ofTable(scores, function);
  }

  private static double score(Element slopes, double difference, double range) {
    String side = difference < 0 ? "l" : "r";
    double parameter = number(slopes, side + "param");
    double distance = Math.abs(difference);
    return switch (distance == 0 ? "" : slopes.getAttribute(side + "type")) {
      case "POLYNOMIAL_WITH" -> Math.pow(1 - distance / range, parameter);
      case "STEP_AT" -> distance > Math.abs(parameter) ? 0 : 1;
      case "SMOOTH_STEP_AT" ->
          1 / (1 + Math.exp((distance - Math.abs(parameter)) * STEEPNESS / range));
      case "CONSTANT" -> parameter;
      default -> 1;
    };
  }

  private static MycbrSimilarity table(
      List<LocalSimilarity.PairSimilarity> entries, boolean exact) {
    entries.removeIf(entry -> !(entry.similarity() >= 0 && entry.similarity() <= 1));
    return new MycbrSimilarity(
        entries.isEmpty() ? LocalSimilarity.DEFAULT : new LocalSimilarity.PairTable(entries),
        exact);
  }

  private static MycbrSimilarity ofSlopes(Element function, double range) {
    String type = function.getAttribute("ltype");
    double parameter = number(function, "lparam");
    double left = halfway(type, parameter, range);
    double right = halfway(function.getAttribute("rtype"), number(function, "rparam"), range);
    boolean isStraight =
        type.equals("POLYNOMIAL_WITH") && parameter == 1
            || type.equals("CONSTANT") && parameter == 0;
    return line(function, DoubleStream.of(left, right), isStraight && left == right);
  }

  /**
   * The difference at which one side of a function has fallen to a half, or NaN if it never does.
   */
  private static double halfway(String type, double parameter, double range) {
    return switch (type) {
      case "POLYNOMIAL_WITH" -> range * (1 - Math.pow(HALF, 1 / parameter));
      case "STEP_AT", "SMOOTH_STEP_AT" -> Math.abs(parameter);
      default -> parameter < HALF ? 0 : Double.NaN;
    };
  }

  private static MycbrSimilarity ofPoints(Element function) {
    List<double[]> points =
        Xml.children(function, "point").stream()
            .map(point -> new double[] {number(point, "x"), number(point, "y")})
            .sorted(Comparator.comparingDouble(point -> point[0]))
            .toList();
    DoubleStream crossings =
        IntStream.range(1, points.size())
            .filter(at -> points.get(at - 1)[1] > HALF != points.get(at)[1] > HALF)
            .mapToDouble(at -> crossing(points.get(at - 1), points.get(at)));
    return line(function, crossings, false);
  }

  private static double crossing(double[] from, double[] to) {
    return Math.abs(from[0] + (to[0] - from[0]) * (HALF - from[1]) / (to[1] - from[1]));
  }

  /** The straight line that falls to a half where the function's sides do on average. */
  private static MycbrSimilarity line(Element function, DoubleStream halfways, boolean exact) {
    OptionalDouble halfway =
        halfways.filter(distance -> distance >= 0 && Double.isFinite(distance)).average();
    if (halfway.isEmpty() || function.getAttribute("mode").equals("QUOTIENT")) {
      return new MycbrSimilarity(LocalSimilarity.DEFAULT, false);
    }
    double span =
        exact ? 2 * halfway.getAsDouble() : Numbers.round(2 * halfway.getAsDouble(), DIGITS);
    return new MycbrSimilarity(
        span == 0 ? new LocalSimilarity.Exact() : new LocalSimilarity.Linear(span), exact);
  }
}
