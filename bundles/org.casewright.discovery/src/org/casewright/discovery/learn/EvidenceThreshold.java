package org.casewright.discovery.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Folds;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.discovery.find.pairs.Pairing;
import org.casewright.discovery.find.pairs.RuleFinder;
import org.casewright.discovery.find.pairs.RuleModel;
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

  private final List<RuleFinder> finders;
  private final Progress progress;
  private final int[] foldOf;

  /** By fold, finder and level; level 0 has no rules. */
  private final List<List<List<RuleModel>>> modelsByFold;

  private final int[] levels;

  EvidenceThreshold(
      List<RuleFinder> finders,
      NearestSources all,
      NearestSources scored,
      Retrieval retrieval,
      int mostRules,
      Progress progress) {
    this.finders = finders;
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
    levels = new int[finders.size()];
    Arrays.fill(levels, RuleFinder.LEVELS);
    modelsByFold =
        IntStream.range(0, folds.size())
            .parallel()
            .mapToObj(
                fold ->
                    fitLevels(all.among(row -> foldOf[row] != fold).pairs(retrieval), mostRules))
            .toList();
    Pairing pairs = scored.pairs(retrieval);
    Arrays.setAll(levels, finder -> bestLevel(finder, pairs, retrieval.average()));
  }

  /** The chosen models of the fold that has not seen the target. */
  List<RuleModel> unseenBy(int target) {
    return IntStream.range(0, levels.length)
        .mapToObj(finder -> modelsByFold.get(foldOf[target]).get(finder).get(levels[finder]))
        .toList();
  }

  /** Models of the chosen levels, from all cases. */
  List<RuleModel> fit(Pairing pairs, int mostRules) {
    return fitLevels(pairs, mostRules).stream()
        .map(byLevel -> byLevel.get(byLevel.size() - 1))
        .toList();
  }

  /**
   * Each finder's models up to its level. What one leaves of its share of the rules, the next get.
   */
  private List<List<RuleModel>> fitLevels(Pairing pairs, int mostRules) {
    List<List<RuleModel>> fitted = new ArrayList<>();
    int left = mostRules;
    for (int finder = 0; finder < finders.size(); finder++) {
      List<RuleModel> byLevel = new ArrayList<>(List.of(finders.get(finder).unlearned()));
      int share =
          -Math.floorDiv(
              -left,
              Math.max(
                  1, (int) Arrays.stream(levels).skip(finder).filter(level -> level > 0).count()));
      byLevel.addAll(finders.get(finder).fit(pairs, levels[finder], share, progress));
      left -= byLevel.get(byLevel.size() - 1).rules().size();
      fitted.add(byLevel);
    }
    return fitted;
  }

  private int bestLevel(int finder, Pairing pairs, Retrieval.Average average) {
    double[] errors =
        IntStream.rangeClosed(0, RuleFinder.LEVELS)
            .parallel()
            .mapToDouble(
                level ->
                    IntStream.range(0, pairs.size())
                        .mapToDouble(
                            at -> {
                              int target = pairs.targets()[at];
                              return modelsByFold
                                  .get(foldOf[target])
                                  .get(finder)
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
