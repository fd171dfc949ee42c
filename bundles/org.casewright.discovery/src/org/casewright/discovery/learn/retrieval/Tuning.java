package org.casewright.discovery.learn.retrieval;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.discovery.find.pairs.RuleModel;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Retrieval;

/** Tunes a metric by stochastic gradient descent, finding the neighbours anew as it changes. */
public final class Tuning {
  /** Enough candidates for the widest retrieval. */
  public static final int CANDIDATES = 40;

  private static final int ROUNDS = 3;

  /** With more cases the best weights lie further apart, so each so many earn another round. */
  private static final int CASES_A_ROUND = 3000;

  private static final int TARGETS_A_ROUND = 1000;
  private static final int STEPS_A_ROUND = 40;
  private static final int BATCH = 48;
  private static final double RATE = 0.12;

  /** Its multiples spread the batches evenly over the targets. */
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  /** How much the priors count where neighbours answer perfectly. */
  private static final double LEAST_CAUTION = 0.6;

  /** How much more they count where neighbours answer no better than any other case. */
  private static final double NOISE_CAUTION = 5;

  /** Errors are measured in units of the mean error, which thus must not vanish. */
  private static final double LEAST_ERROR = 1e-4;

  private static final Retrieval TYPICAL = new Retrieval(10, 2, Retrieval.Average.MEAN, true);

  private Tuning() {}

  /**
   * Lets retrieval make up for what the models get wrong.
   *
   * @param targets in a random order
   */
  public static void tune(
      Metric metric, CaseBase cases, int[] targets, List<RuleModel> models, Progress progress) {
    SplittableRandom random = new SplittableRandom(1);
    int rounds = ROUNDS + targets.length / CASES_A_ROUND;
    for (int round = 0; round < rounds; round++) {
      NearestSources candidates =
          NearestSources.find(
              cases.withVocabulary(metric.vocabulary()),
              slice(targets, round / (double) rounds, TARGETS_A_ROUND),
              CANDIDATES,
              progress);
      Scores scores = new Scores(candidates, target -> models, new double[models.size()]);
      double[] blind = blindErrors(candidates, models, cases.size(), random);
      double[] errors = scores.errors(TYPICAL);
      Arrays.setAll(errors, finder -> Math.max(errors[finder], LEAST_ERROR * blind[finder]));
      double noise =
          IntStream.range(0, errors.length)
              .mapToDouble(finder -> Math.min(1, errors[finder] / blind[finder]))
              .average()
              .orElseThrow();
      double caution = LEAST_CAUTION + NOISE_CAUTION * Math.pow(noise, 3);
      int[] order = IntStream.range(0, candidates.size()).toArray();
      int batch = Math.min(BATCH, order.length);
      for (int step = 0; step < STEPS_A_ROUND; step++) {
        progress.checkCancelled();
        for (int at : slice(order, step * GOLDEN_RATIO % 1, batch)) {
          scores.push(metric, at, errors);
        }
        double done = (round * STEPS_A_ROUND + step) / (double) (rounds * STEPS_A_ROUND);
        metric.step(RATE * Math.min(1, 2 * (1 - done)), caution * batch / targets.length);
      }
    }
  }

  /**
   * At most so many from this share of the way on, round the end. A few more rows hardly change it.
   */
  private static int[] slice(int[] rows, double start, int most) {
    int first = (int) (start * rows.length);
    return IntStream.range(first, first + Math.min(most, rows.length))
        .map(at -> rows[at % rows.length])
        .toArray();
  }

  /** The errors of sources drawn at random; 1 where even they make none. */
  private static double[] blindErrors(
      NearestSources near, List<RuleModel> models, int cases, SplittableRandom random) {
    int[][] drawn =
        Arrays.stream(near.sources())
            .map(sources -> random.ints(sources.length, 0, cases).toArray())
            .toArray(int[][]::new);
    Scores scores =
        new Scores(
            new NearestSources(near.targets(), drawn, near.similarities()),
            target -> models,
            new double[models.size()]);
    return Arrays.stream(scores.errors(TYPICAL)).map(error -> error > 0 ? error : 1).toArray();
  }
}
