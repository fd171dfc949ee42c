package org.casewright.discovery.learn.retrieval;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.discovery.find.pairs.SourceAnswers;
import org.casewright.runtime.similarity.Retrieval;

/** What the models make of each target's candidates, scored under any way of combining them. */
public final class Scores {
  private static final int[] NEIGHBOURS = {1, 2, 3, 5, 8, 12, 20, 30, 40};
  private static final double[] SHARPNESSES = {0, 1, 2, 3, 5, 8};

  /** Fewer sources are easier to follow and quicker to adapt, so more must be this much better. */
  private static final double WORTHWHILE = 0.997;

  private final NearestSources candidates;
  private final List<List<SourceAnswers>> answers;
  private final double[] scales;

  /** A way to retrieve, and its mean error, in which each attribute's scale counts as 1. */
  public record RetrievalChoice(Retrieval retrieval, double error) {}

  /**
   * @param modelsOf for a target, one model for each attribute of the solution
   * @param scales for each of these, the size of an ordinary error
   */
  public Scores(NearestSources candidates, IntFunction<List<RuleModel>> modelsOf, double[] scales) {
    this.candidates = candidates;
    this.scales = scales;
    this.answers =
        IntStream.range(0, candidates.size())
            .parallel()
            .mapToObj(
                at -> {
                  int target = candidates.targets()[at];
                  return modelsOf.apply(target).stream()
                      .map(model -> model.answers(target, candidates.sources()[at]))
                      .toList();
                })
            .toList();
  }

  /** Each attribute's mean error. */
  public double[] errors(Retrieval retrieval) {
    Pairing pairs = candidates.pairs(retrieval);
    double[] errors = new double[scales.length];
    for (int at = 0; at < pairs.size(); at++) {
      for (int finder = 0; finder < errors.length; finder++) {
        errors[finder] +=
            answers.get(at).get(finder).error(pairs.shares()[at], retrieval.average())
                / pairs.size();
      }
    }
    return errors;
  }

  public RetrievalChoice of(Retrieval retrieval) {
    double[] errors = errors(retrieval);
    return new RetrievalChoice(
        retrieval,
        IntStream.range(0, errors.length)
            .mapToDouble(finder -> errors[finder] / scales[finder])
            .sum());
  }

  /** The retrieval with the least error, among those that combine numbers in one of these ways. */
  public RetrievalChoice best(List<Retrieval.Average> averages) {
    List<RetrievalChoice> choices =
        Arrays.stream(SHARPNESSES)
            .parallel()
            .mapToObj(sharpness -> tryOut(sharpness, averages))
            .flatMap(List::stream)
            .toList();
    double least = choices.stream().mapToDouble(RetrievalChoice::error).min().orElseThrow();
    return choices.stream()
        .filter(choice -> choice.error() * WORTHWHILE <= least)
        .min(
            Comparator.<RetrievalChoice>comparingInt(choice -> choice.retrieval().neighbours())
                .thenComparingDouble(RetrievalChoice::error))
        .orElseThrow();
  }

  /** Pushes the metric's parameters for one target. */
  void push(Metric metric, int at, double[] errors) {
    metric.push(
        candidates.targets()[at],
        candidates.sources()[at],
        shares -> {
          double[] slopes = new double[shares.length];
          for (int finder = 0; finder < errors.length; finder++) {
            answers.get(at).get(finder).addSlopes(shares, errors[finder], slopes);
          }
          return slopes;
        });
  }

  private List<RetrievalChoice> tryOut(double sharpness, List<Retrieval.Average> averages) {
    Retrieval widest =
        new Retrieval(NEIGHBOURS[NEIGHBOURS.length - 1], sharpness, Retrieval.Average.MEAN, true);
    double[][] errors = new double[NEIGHBOURS.length][averages.size()];
    for (int at = 0; at < candidates.size(); at++) {
      double[] weights = candidates.weights(at, candidates.reach(at, widest.neighbours()), widest);
      for (int size = 0; size < NEIGHBOURS.length; size++) {
        double[] shares = Arrays.copyOf(weights, candidates.reach(at, NEIGHBOURS[size]));
        for (int way = 0; way < averages.size(); way++) {
          for (int finder = 0; finder < scales.length; finder++) {
            errors[size][way] +=
                answers.get(at).get(finder).error(shares, averages.get(way)) / scales[finder];
          }
        }
      }
    }
    List<RetrievalChoice> choices = new ArrayList<>();
    for (int size = 0; size < NEIGHBOURS.length; size++) {
      for (int way = 0; way < averages.size(); way++) {
        choices.add(
            new RetrievalChoice(
                new Retrieval(NEIGHBOURS[size], sharpness, averages.get(way), true),
                errors[size][way] / candidates.size()));
      }
    }
    return choices;
  }
}
