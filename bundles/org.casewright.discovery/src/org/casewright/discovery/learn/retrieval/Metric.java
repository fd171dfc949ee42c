package org.casewright.discovery.learn.retrieval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.casewright.discovery.find.AttributeScreening;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.cases.NumberColumn;
import org.casewright.runtime.cases.SymbolColumn;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Scoring;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Vocabulary;

/**
 * Weights and local similarities, tuned so that each target's nearest other cases answer it well:
 * neighbourhood components analysis, on the similarity that retrieval really uses.
 */
public final class Metric {
  private static final double WEIGHT_FREEDOM = 0.7;
  private static final double SHARPNESS_FREEDOM = 0.3;
  private static final double FIRST_SHARPNESS = 4;

  /**
   * What an attribute of no apparent relevance starts with, beside 1 more for the most relevant.
   */
  private static final double LEAST_WEIGHT = 0.15;

  /** An attribute that could add no more than this to a neighbour's distance is not compared. */
  private static final double NEGLIGIBLE = 0.02;

  /** How quickly the usual distance follows the targets. */
  private static final double FORGETTING = 0.005;

  private final Vocabulary vocabulary;
  private final List<Attribute> attributes = new ArrayList<>();
  private final LocalDistance[] localDistances;
  private final boolean[][] known;
  private final Parameter[] logWeights;
  private final double[] weights;
  private final Parameter logSharpness =
      new Parameter(Math.log(FIRST_SHARPNESS), SHARPNESS_FREEDOM);

  /** The weighted differences from a target to its nearest source, summed, as a running mean. */
  private double usualLoss;

  /**
   * @param informed whether attributes that tell much about the solution start heavier
   */
  public Metric(CaseBase cases, AttributeScreening screening, boolean informed) {
    vocabulary = cases.vocabulary();
    attributes.addAll(screening.attributes());
    localDistances = new LocalDistance[attributes.size()];
    known = new boolean[localDistances.length][cases.size()];
    logWeights = new Parameter[localDistances.length];
    weights = new double[localDistances.length];
    for (int at = 0; at < localDistances.length; at++) {
      Attribute attribute = attributes.get(at);
      localDistances[at] = localDistance(cases, attribute, screening);
      double start =
          attribute.usualWeight()
              * (informed ? LEAST_WEIGHT + Math.sqrt(screening.relevance(attribute)) : 1);
      weights[at] = attribute.weight().orElse(start);
      logWeights[at] = new Parameter(Math.log(start), WEIGHT_FREEDOM);
      Column column = cases.column(attribute.name());
      for (int row = 0; row < cases.size(); row++) {
        known[at][row] = column.isKnown(row);
      }
    }
  }

  /** The vocabulary with the weights and similarities as they now are, rounded. */
  public Vocabulary vocabulary() {
    double heaviest = Arrays.stream(weights).max().orElse(1);
    // Declared weights fix the scale; otherwise the heaviest is 1.
    double unit =
        attributes.stream().anyMatch(attribute -> attribute.weight().isPresent()) ? 1 : heaviest;
    return vocabulary.map(
        attribute -> {
          int at = attributes.indexOf(attribute);
          if (attribute.side() != Side.PROBLEM
              || attribute.weight().isPresent()
              || !attribute.scoring().isAveraged()) {
            return at < 0 ? attribute : localDistances[at].tuned();
          }
          return at < 0 || weights[at] < NEGLIGIBLE * usualLoss
              ? attribute.withLearnedWeight(0)
              : localDistances[at].tuned().withLearnedWeight(Numbers.round(weights[at] / unit, 2));
        });
  }

  /** How the loss of one target grows with the share of each of its sources. */
  interface Loss {
    double[] slopes(double[] shares);
  }

  /** Pushes every parameter the way that would raise the target's loss. */
  void push(int target, int[] sources, Loss loss) {
    double[][] differences = new double[localDistances.length][sources.length];
    double[] distances = new double[sources.length];
    double[] compared = new double[sources.length];
    for (int at = 0; at < localDistances.length; at++) {
      compare(at, target, sources, differences[at], distances, compared);
    }
    usualLoss += FORGETTING * (distances[0] - usualLoss);
    double sharpness = Math.exp(logSharpness.value());
    double[] logs = new double[sources.length];
    double[] shares = new double[sources.length];
    for (int rank = 0; rank < sources.length; rank++) {
      distances[rank] = compared[rank] > 0 ? distances[rank] / compared[rank] : 1;
      logs[rank] = -sharpness * Math.log(distances[rank] + Retrieval.SOFTENING);
      shares[rank] = Math.exp(logs[rank] - logs[0]);
    }
    double[] slopes = loss.slopes(Pairing.normalised(shares));
    double mean = 0;
    for (int rank = 0; rank < sources.length; rank++) {
      mean += shares[rank] * slopes[rank];
    }
    for (int rank = 0; rank < sources.length; rank++) {
      double byLog = shares[rank] * (slopes[rank] - mean);
      logSharpness.push(byLog * logs[rank]);
      slopes[rank] =
          compared[rank] > 0
              ? -byLog * sharpness / (distances[rank] + Retrieval.SOFTENING) / compared[rank]
              : 0;
    }
    for (int at = 0; at < localDistances.length; at++) {
      pushAttribute(at, target, sources, differences[at], distances, slopes);
    }
  }

  /** See {@link Parameter#step}. */
  void step(double rate, double share) {
    logSharpness.step(rate / 2, share);
    for (int at = 0; at < localDistances.length; at++) {
      localDistances[at].step(rate, share);
      logWeights[at].step(rate, share);
      weights[at] = attributes.get(at).weight().orElse(Math.exp(logWeights[at].value()));
    }
  }

  private void compare(
      int at, int target, int[] sources, double[] differences, double[] lost, double[] compared) {
    boolean[] isKnown = known[at];
    for (int rank = 0; rank < sources.length; rank++) {
      if (isKnown[target]) {
        differences[rank] =
            isKnown[sources[rank]]
                ? localDistances[at].difference(target, sources[rank])
                : 1 - attributes.get(at).scoring().missing();
        lost[rank] += weights[at] * differences[rank];
        compared[rank] += weights[at];
      }
    }
  }

  private void pushAttribute(
      int at,
      int target,
      int[] sources,
      double[] differences,
      double[] distances,
      double[] slopes) {
    boolean[] isKnown = known[at];
    double byWeight = 0;
    for (int rank = 0; rank < sources.length; rank++) {
      if (isKnown[target]) {
        byWeight += slopes[rank] * (differences[rank] - distances[rank]);
      }
      if (differences[rank] > 0 && isKnown[target] && isKnown[sources[rank]]) {
        localDistances[at].push(target, sources[rank], slopes[rank] * weights[at]);
      }
    }
    logWeights[at].push(byWeight * weights[at]);
  }

  private LocalDistance localDistance(
      CaseBase cases, Attribute attribute, AttributeScreening screening) {
    Column column = cases.column(attribute.name());
    List<Feature> features = screening.features(attribute);
    if (!(attribute.similarity() instanceof LocalSimilarity.Default)
        || attribute.scoring().contribution() != Scoring.Contribution.MEAN
        || features.size() != 1
        || attribute.hasMembers()) {
      return new LocalDistance.Fixed(attribute, cases);
    }
    if (column instanceof NumberColumn numbers) {
      return new LocalDistance.SpanDistance(attribute, numbers);
    }
    Feature feature = features.get(0);
    int listed = feature.names().size();
    return new LocalDistance.TableDistance(
        feature, (SymbolColumn) column, listed > 2 ? listed : 0, screening.profiles(feature));
  }
}
