package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Folds;
import org.casewright.discovery.learn.pairs.Goal;
import org.casewright.discovery.learn.pairs.NearestSources;
import org.casewright.discovery.learn.pairs.Pairing;
import org.casewright.discovery.learn.pairs.RuleModel;
import org.casewright.runtime.Progress;
import org.casewright.runtime.similarity.Retrieval;

/**
 * Finds by cross-validation how much evidence to demand of a rule. A fold's cases serve its rules
 * neither as targets nor as sources.
 */
final class EvidenceThreshold {
  private static final int FOLDS = 4;

  /** More rules must earn the reading: they have to bring the error down to this share. */
  private static final double WORTHWHILE = 0.997;

  private final List<Goal> goals;
  private final Progress progress;
  private final int[] foldOf;

  /** By fold, goal and level; level 0 has no rules. */
  private final List<List<List<RuleModel>>> ladders;

  private final int[] levels;

  EvidenceThreshold(
      List<Goal> goals,
      NearestSources all,
      NearestSources scored,
      Retrieval retrieval,
      int mostRules,
      Progress progress) {
    this.goals = goals;
    this.progress = progress;
    int rows =
        1
            + Math.max(
                Arrays.stream(all.targets()).max().orElse(0),
                Arrays.stream(all.sources()).flatMapToInt(Arrays::stream).max().orElse(0));
    foldOf = new int[rows];
    List<Folds.Fold> folds = Folds.of(rows, FOLDS);
    for (int fold = 0; fold < folds.size(); fold++) {
      for (int row : folds.get(fold).test()) {
        foldOf[row] = fold;
      }
    }
    levels = new int[goals.size()];
    Arrays.fill(levels, Goal.LEVELS);
    ladders =
        IntStream.range(0, folds.size())
            .parallel()
            .mapToObj(
                fold -> climb(all.among(row -> foldOf[row] != fold).pairs(retrieval), mostRules))
            .toList();
    Pairing pairs = scored.pairs(retrieval);
    Arrays.setAll(levels, goal -> bestLevel(goal, pairs, retrieval.average()));
  }

  /** The chosen models of the fold that has not seen the target. */
  List<RuleModel> unseenBy(int target) {
    return IntStream.range(0, levels.length)
        .mapToObj(goal -> ladders.get(foldOf[target]).get(goal).get(levels[goal]))
        .toList();
  }

  /** Models of the chosen levels, from all cases. */
  List<RuleModel> fit(Pairing pairs, int mostRules) {
    return climb(pairs, mostRules).stream().map(ladder -> ladder.get(ladder.size() - 1)).toList();
  }

  /**
   * Each goal's models up to its level. What one leaves of its share of the rules, the next get.
   */
  private List<List<RuleModel>> climb(Pairing pairs, int mostRules) {
    List<List<RuleModel>> climbed = new ArrayList<>();
    int left = mostRules;
    for (int goal = 0; goal < goals.size(); goal++) {
      List<RuleModel> ladder = new ArrayList<>(List.of(goals.get(goal).unlearned()));
      int share =
          -Math.floorDiv(
              -left,
              Math.max(
                  1, (int) Arrays.stream(levels).skip(goal).filter(level -> level > 0).count()));
      ladder.addAll(goals.get(goal).fit(pairs, levels[goal], share, progress));
      left -= ladder.get(ladder.size() - 1).rules().size();
      climbed.add(ladder);
    }
    return climbed;
  }

  private int bestLevel(int goal, Pairing pairs, Retrieval.Average average) {
    double[] errors =
        IntStream.rangeClosed(0, Goal.LEVELS)
            .parallel()
            .mapToDouble(
                level ->
                    IntStream.range(0, pairs.size())
                        .mapToDouble(
                            at -> {
                              int target = pairs.targets()[at];
                              return ladders
                                  .get(foldOf[target])
                                  .get(goal)
                                  .get(level)
                                  .answers(target, pairs.sources()[at])
                                  .error(pairs.shares()[at], average);
                            })
                        .sum())
            .toArray();

    double least = Arrays.stream(errors).min().orElseThrow();
    return IntStream.range(0, errors.length)
        .filter(level -> errors[level] * WORTHWHILE <= least)
        .findFirst()
        .orElse(0);
  }
}
