package org.casewright.discovery.find.symbols;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.core.sampling.Folds;
import org.casewright.discovery.find.features.Feature;
import org.casewright.discovery.find.pairs.GivenRules;
import org.casewright.discovery.find.pairs.NearestSources;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.cases.Column;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Value;

/**
 * Imagined problems for rules to practise on. Where solutions follow a strict but intricate logic,
 * the cases leave holes that neither their neighbours nor their own rules fill well, while a neural
 * network does. Crosses of neighbouring cases lie in those holes, and the network solves them.
 *
 * @param cases the real ones, then the imagined
 * @param imagined the rows of those that the network is sure of
 */
public record Distillation(CaseBase cases, int[] imagined) {
  private static final int STEPS = 2000;
  private static final int MOST_IMAGINED = 2000;
  private static final int TRIES_A_CASE = 10;
  private static final double SURE = 0.7;

  /**
   * The network's error may be so many times the rival's: it is tested after seeing only three
   * quarters of the cases, while the rival retrieves from all.
   */
  private static final double HANDICAP = 1.25;

  /** A larger error means noise, which rules should not learn by heart. */
  private static final double STRICT = 0.1;

  /** With a smaller sum of errors to beat, the network could win by chance. */
  private static final double LEAST_ERRORS = 3;

  /**
   * @param cases each with a solution, which is one symbol
   * @param rival the mean error that rules reach without rehearsing
   * @return nothing unless the network does better
   */
  public static Optional<Distillation> of(
      CaseBase cases,
      NearestSources near,
      Function<CaseBase, List<Feature>> featuresOf,
      double rival,
      Progress progress) {
    Attribute solution = cases.vocabulary().attributes(Side.SOLUTION).get(0);
    VoteOptions question = VoteOptions.of(cases, solution, new GivenRules(cases, List.of())).get(0);
    Folds.Fold fold = Folds.of(cases.size(), 4).get(0);
    if (rival * fold.test().length < LEAST_ERRORS
        || rival > 2 * STRICT
        || question.bins() > Feature.MOST_NAMES) {
      return Optional.empty();
    }
    List<int[]> parents = crosses(cases, near);
    List<Feature> features = featuresOf.apply(assemble(cases, parents));
    Network network = new Network(features, question.bins() - 1);
    network.train(fold.training(), question::option, STEPS, progress);
    double error =
        Arrays.stream(fold.test())
            .mapToDouble(row -> Votes.error(question.option(row), network.chances(row)))
            .sum();

    if (error > Math.min(STRICT, HANDICAP * rival) * fold.test().length) {
      return Optional.empty();
    }
    network.train(IntStream.range(0, cases.size()).toArray(), question::option, STEPS, progress);
    int[] example = new int[question.bins()];
    IntStream.range(0, cases.size()).forEach(row -> example[question.option(row)] = row);
    int column = cases.vocabulary().indexOf(solution.name());
    IntStream.Builder imagined = IntStream.builder();
    for (int row = cases.size(); row < parents.size(); row++) {
      double[] chances = network.chances(row);
      for (int option = 0; option < chances.length; option++) {
        if (chances[option] > SURE) {
          parents.get(row)[column] = example[option];
          imagined.add(row);
        }
      }
    }
    return Optional.of(new Distillation(assemble(cases, parents), imagined.build().toArray()));
  }

  /** For each real case, then each new cross, the row that each of its values is taken from. */
  private static List<int[]> crosses(CaseBase cases, NearestSources near) {
    List<Attribute> attributes = cases.vocabulary().attributes();
    List<int[]> parents = new ArrayList<>();
    Set<List<Optional<Value>>> seen = new HashSet<>();
    Random random = new Random(1);
    for (int drawn = 0;
        drawn < cases.size() * (1 + TRIES_A_CASE)
            && parents.size() < cases.size() + Math.min(MOST_IMAGINED, 2 * cases.size());
        drawn++) {
      int at = random.nextInt(near.size());
      int one = drawn < cases.size() ? drawn : near.targets()[at];
      int other =
          drawn < cases.size()
              ? drawn
              : near.sources()[at][random.nextInt(near.sources()[at].length)];
      int[] rows = new int[attributes.size()];
      List<Optional<Value>> problem = new ArrayList<>();
      for (int column = 0; column < rows.length; column++) {
        rows[column] = random.nextBoolean() ? one : other;
        if (attributes.get(column).side() == Side.PROBLEM) {
          problem.add(cases.columns().get(column).value(rows[column]));
        }
      }
      if (seen.add(problem) || drawn < cases.size()) {
        parents.add(rows);
      }
    }
    return parents;
  }

  private static CaseBase assemble(CaseBase cases, List<int[]> parents) {
    List<Column> columns =
        IntStream.range(0, cases.columns().size())
            .mapToObj(
                column ->
                    cases
                        .columns()
                        .get(column)
                        .select(parents.stream().mapToInt(rows -> rows[column]).toArray()))
            .toList();
    return new CaseBase(
        cases.vocabulary(), Collections.nCopies(parents.size(), ""), columns, new BitSet());
  }
}
