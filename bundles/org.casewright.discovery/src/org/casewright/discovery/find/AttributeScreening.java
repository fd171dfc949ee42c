package org.casewright.discovery.find;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.properties.TextWeights;
import org.casewright.discovery.find.features.BinMeans;
import org.casewright.discovery.find.features.BinnedFeatures;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;

/**
 * A first look at the problem's attributes: which are worth comparing and testing, and how much.
 */
public final class AttributeScreening {
  /** Of a wider table, only the most telling attributes are used, and those given a weight. */
  public static final int MOST_ATTRIBUTES = 100;

  private static final int LEAST_GAPS = 5;

  /** Being unknown must explain so many times what it would by chance. */
  private static final double GAP_DEMAND = 6;

  private final Map<String, List<Feature>> features = new HashMap<>();
  private final Map<Feature, BinMeans> profiles = new HashMap<>();
  private final Map<String, Double> relevances = new HashMap<>();
  private final List<Attribute> attributes = new ArrayList<>();
  private final List<Attribute> passedOver = new ArrayList<>();
  private final List<Attribute> tested;

  /** For the attributes whose being unknown tells something of the solution. */
  private final List<Feature> gaps;

  public AttributeScreening(CaseBase cases, List<RuleFinder> finders) {
    double[][] solutions = points(finders, cases.size());
    List<Attribute> ranked = new ArrayList<>();
    for (Attribute attribute : cases.vocabulary().attributes(Side.PROBLEM)) {
      List<Feature> own = BinnedFeatures.of(cases, attribute);
      own.forEach(feature -> profiles.put(feature, new BinMeans(feature, solutions)));
      features.put(attribute.name(), own);
      relevances.put(
          attribute.name(),
          own.stream().mapToDouble(feature -> profiles(feature).relevance()).max().orElse(0));
      if (attribute.weight().orElse(own.isEmpty() && !isUsefulText(cases, attribute) ? 0 : 1) > 0) {
        ranked.add(attribute);
      }
    }
    ranked.sort(Comparator.comparingDouble(attribute -> -explained(attribute)));
    for (Attribute attribute : ranked) {
      (attributes.size() < MOST_ATTRIBUTES || attribute.weight().isPresent()
              ? attributes
              : passedOver)
          .add(attribute);
    }
    tested = new ArrayList<>(cases.vocabulary().attributes(Side.PROBLEM));
    tested.removeAll(new HashSet<>(passedOver));
    gaps =
        tested.stream()
            .map(attribute -> Feature.ofKnowing(attribute, cases.column(attribute.name())))
            .filter(
                gap ->
                    IntStream.range(0, cases.size()).filter(gap.only(0)::holds).count()
                        >= LEAST_GAPS)
            .filter(gap -> new BinMeans(gap, solutions).relevance() * cases.size() > GAP_DEMAND)
            .toList();
  }

  /** Those to compare, the most telling first. */
  public List<Attribute> attributes() {
    return attributes;
  }

  public List<Attribute> passedOver() {
    return passedOver;
  }

  /** Those that rules may test: also of attributes that the analyst keeps out of retrieval. */
  public List<Feature> features() {
    return Stream.concat(
            tested.stream().flatMap(attribute -> features(attribute).stream()), gaps.stream())
        .toList();
  }

  public List<Feature> features(Attribute attribute) {
    return features.getOrDefault(attribute.name(), List.of());
  }

  public BinMeans profiles(Feature feature) {
    return Objects.requireNonNull(profiles.get(feature));
  }

  /** From 0 to 1 for the most telling attribute. */
  public double relevance(Attribute attribute) {
    double most = explained(attributes.get(0));
    return most > 0 ? explained(attribute) / most : 1;
  }

  /** In a small base, a text can tell much though no single word does. */
  private static boolean isUsefulText(CaseBase cases, Attribute attribute) {
    return attribute.isText()
        && TextWeights.choose(cases).attribute(attribute.name()).weight().orElse(1) > 0;
  }

  private double explained(Attribute attribute) {
    return relevances.getOrDefault(attribute.name(), 0.0);
  }

  /** Each row's solution as one point, to which each attribute adds the same variance. */
  private static double[][] points(List<RuleFinder> finders, int rows) {
    double[][] points = new double[rows][0];
    for (RuleFinder finder : finders) {
      double[][] own =
          IntStream.range(0, points.length).mapToObj(finder::coordinates).toArray(double[][]::new);
      int width = Arrays.stream(own).mapToInt(point -> point.length).max().orElse(0);
      double[] means =
          IntStream.range(0, width)
              .mapToDouble(
                  axis ->
                      Arrays.stream(own)
                          .filter(point -> point.length > 0)
                          .mapToDouble(point -> point[axis])
                          .average()
                          .orElse(0))
              .toArray();
      double squares = Double.MIN_NORMAL;
      for (double[] point : own) {
        for (int axis = 0; axis < point.length; axis++) {
          point[axis] -= means[axis];
          squares += point[axis] * point[axis];
        }
      }
      for (int row = 0; row < points.length; row++) {
        int start = points[row].length;
        points[row] = Arrays.copyOf(points[row], start + width);
        for (int axis = 0; axis < own[row].length; axis++) {
          points[row][start + axis] = own[row][axis] / Math.sqrt(squares);
        }
      }
    }
    return points;
  }
}
