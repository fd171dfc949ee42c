package org.casewright.checking.gain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.casewright.core.pairs.EqualCases;
import org.casewright.core.sampling.ReservedCases;
import org.casewright.core.sampling.Sample;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.similarity.Similarity;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Value;

/** Makes held-out cases into queries that state only some of their values, and answers them. */
final class PartialProblems {
  private static final int BANDS = 3;
  private static final int SAMPLE = 600;
  private static final int MOST_TIED = 60;

  /** A query counts as whole unless so few cases state as little. */
  private static final double SELDOM = 0.1;

  /** More than a sum of rounded shares can err by. */
  private static final double SLACK = 1e-7;

  private final Solver solver;
  private final CaseBase cases;
  private final int[] rows;

  PartialProblems(Solver solver) {
    this.solver = solver;
    this.cases = solver.cases();
    this.rows =
        Arrays.stream(Sample.permutation(cases.size()))
            .filter(row -> !cases.isGeneral(row))
            .filter(ReservedCases.unfitted(cases))
            .limit(SAMPLE)
            .toArray();
  }

  /** The shares of the weight at which the bands of partial queries begin and end, from 0. */
  double[] edges() {
    double whole =
        Arrays.stream(rows)
            .mapToDouble(row -> solver.similarity().statedShare(cases.problem(row)))
            .sorted()
            .skip((long) (SELDOM * rows.length))
            .findFirst()
            .orElse(0);
    return IntStream.rangeClosed(0, whole > 0 ? BANDS : 0)
        .mapToDouble(band -> Similarity.rounded(whole * band / BANDS))
        .toArray();
  }

  /** In a random order. */
  int[] rows() {
    return rows;
  }

  /**
   * Empty if the values that were drawn give no share from {@code low} up to {@code high}.
   *
   * @param problems groups the cases that are left out together
   */
  Optional<Answer> answer(int row, double low, double high, EqualCases problems) {
    int own = problems.groupOf()[row];
    IntPredicate isOther = other -> problems.groupOf()[other] != own;
    return drawn(row, low, high)
        .map(
            query ->
                solver.solve(
                    query,
                    isOther,
                    count ->
                        HeldOutCases.thinned(
                            solver.neighbours().nearest(query, count, isOther),
                            Math.max(count, MOST_TIED))));
  }

  /** Takes the case's values in a random order, and stops at any point within the band. */
  private Optional<Description> drawn(int row, double low, double high) {
    SplittableRandom random = new SplittableRandom(row + Double.doubleToLongBits(high));
    Description query = cases.problem(row);
    List<String> names = List.copyOf(query.values().keySet());
    int[] order = IntStream.range(0, names.size()).toArray();
    Sample.shuffle(order, random);
    double[] shares =
        names.stream()
            .mapToDouble(
                name ->
                    solver
                        .similarity()
                        .statedShare(Description.EMPTY.with(name, query.get(name).orElseThrow())))
            .toArray();
    List<Integer> lengths = new ArrayList<>();
    double share = 0;
    for (int at = 0; at + 1 < order.length; at++) {
      share += shares[order[at]];
      if (share > 0 && share >= low - SLACK && share < high - SLACK) {
        lengths.add(at + 1);
      }
    }
    if (lengths.isEmpty()) {
      return Optional.empty();
    }
    Map<String, Value> kept = new LinkedHashMap<>(query.values());
    Arrays.stream(order)
        .skip(lengths.get(random.nextInt(lengths.size())))
        .forEach(at -> kept.remove(names.get(at)));
    return Optional.of(new Description(kept));
  }
}
