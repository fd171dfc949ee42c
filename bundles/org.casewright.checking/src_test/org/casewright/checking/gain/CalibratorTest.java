package org.casewright.checking.gain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.solve.Solving;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.limits.QualifiedAnswer;
import org.casewright.runtime.limits.Qualifier;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

/** Holds intervals and chances to how often they prove right on fresh cases of the same kind. */
class CalibratorTest {
  private static final int CASES = 400;
  private static final int QUERIES = 300;
  private static final int SEEDS = 6;

  @Test
  void intervalsHoldNineInTenAndWidenWithTheNoise() {
    int held = 0;
    double[] widths = new double[2];
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Function<Description, QualifiedAnswer> solver =
          solver(Kind.NUMBER, 1 + 4 * (seed % 3), random);
      for (Case fresh : cases(Kind.NUMBER, QUERIES, random).cases()) {
        Range interval =
            solver
                .apply(fresh.values().without("y"))
                .intervals()
                .getOrDefault("y", Range.point(-1));
        held += interval.contains(fresh.values().number("y")) ? 1 : 0;
        widths[fresh.values().number("a") < 0.5 ? 0 : 1] += interval.high() - interval.low();
      }
    }
    assertEquals(0.9, (double) held / (SEEDS * QUERIES), 0.025);
    assertTrue(widths[1] > 1.5 * widths[0], Arrays.toString(widths));
  }

  @Test
  void intervalsHoldForQueriesThatStateHalf() {
    int held = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Function<Description, QualifiedAnswer> solver =
          solver(Kind.NUMBER, 1 + 4 * (seed % 3), random);
      for (Case fresh : cases(Kind.NUMBER, QUERIES, random).cases()) {
        Description half = fresh.values().without("y").without(random.nextBoolean() ? "a" : "b");
        Range interval = solver.apply(half).intervals().getOrDefault("y", Range.point(-1));
        held += interval.contains(fresh.values().number("y")) ? 1 : 0;
      }
    }
    assertEquals(0.9, (double) held / (SEEDS * QUERIES), 0.025);
  }

  @Test
  void lowAndHighChancesAreBothRightAsOftenAsTheySay() {
    double[] promised = new double[2];
    double[] right = new double[2];
    double[] asked = new double[2];
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      Function<Description, QualifiedAnswer> solver =
          solver(Kind.SYMBOL, 5 + 4 * (seed % 2), random);
      for (Case fresh : cases(Kind.SYMBOL, QUERIES, random).cases()) {
        QualifiedAnswer answer = solver.apply(fresh.values().without("y"));
        double chance = answer.chances().getOrDefault("y", Double.NaN);
        int group = chance < 0.75 ? 0 : 1;
        asked[group]++;
        promised[group] += chance;
        right[group] += answer.solution().get("y").equals(fresh.values().get("y")) ? 1 : 0;
      }
    }
    for (int group = 0; group < 2; group++) {
      assertEquals(promised[group] / asked[group], right[group] / asked[group], 0.05);
    }
    assertTrue(right[1] / asked[1] > right[0] / asked[0] + 0.1);
  }

  @Test
  void theWideningMakesUpForALearnerThatFitsTheNoise() {
    long[] held = new long[2];
    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed);
      CaseBase cases = cases(Kind.NUMBER, 120, random);
      Domain fitted = memorising(cases);
      Domain widened =
          fitted.with(
              IntervalWidening.measured(
                  fitted.vocabulary(), cases, CalibratorTest::memorising, Progress.NONE));
      List<Case> fresh = cases(Kind.NUMBER, 100, random).cases();
      held[0] += held(fitted, fresh);
      held[1] += held(widened, fresh);
    }
    assertTrue(held[0] < 0.8 * SEEDS * 100, Arrays.toString(held));
    assertEquals(0.9, held[1] / (SEEDS * 100.0), 0.05);
  }

  /** With a curve over b, which tells nothing, through a part of each case's own noise. */
  private static Domain memorising(CaseBase cases) {
    List<Change.Knot> knots =
        cases.cases().stream()
            .map(Case::values)
            .map(
                one ->
                    new Change.Knot(
                        one.number("b"),
                        Math.pow(one.number("y") / (10 + 100 * one.number("a")), 0.3)))
            .sorted(Comparator.comparingDouble(Change.Knot::at))
            .toList();
    Rule rule = Rule.of("y_by_b", List.of(), List.of(new Change.FactorCurve("y", "b", knots)), "");
    return Domain.of(
        cases.withVocabulary(
            cases.vocabulary().map(one -> one.name().equals("b") ? one.withWeight(0) : one)),
        Knowledge.NONE
            .withRules(List.of(rule))
            .withRetrieval(new Retrieval(5, 0, Retrieval.Average.MEAN, false)));
  }

  private static long held(Domain domain, List<Case> fresh) {
    Function<Description, QualifiedAnswer> solver = qualified(new Solving(domain, true));
    return fresh.stream()
        .map(Case::values)
        .filter(
            one ->
                solver
                    .apply(one.without("y"))
                    .intervals()
                    .getOrDefault("y", Range.point(-1))
                    .contains(one.number("y")))
        .count();
  }

  @Test
  void repeatedCasesDoNotNarrowAnInterval() {
    CaseBase once = cases(Kind.NUMBER, CASES, new Random(1));
    CaseBase twice = once.select(IntStream.range(0, 2 * CASES).map(row -> row / 2).toArray());
    assertEquals(
        Calibrator.calibrate(solving(once, 1).solver(), Progress.NONE).intervals(),
        Calibrator.calibrate(solving(twice, 1).solver(), Progress.NONE).intervals());
  }

  private static Function<Description, QualifiedAnswer> solver(
      Kind kind, int neighbours, Random random) {
    return qualified(solving(cases(kind, CASES, random), neighbours));
  }

  private static Function<Description, QualifiedAnswer> qualified(Solving solving) {
    Qualifier qualifier =
        new Qualifier(
            solving.solver(),
            Calibrator.calibrate(solving.solver(), Progress.NONE),
            OptionalDouble.empty());
    return query -> qualifier.qualify(query, solving.solve(query, Progress.NONE));
  }

  private static Solving solving(CaseBase cases, int neighbours) {
    return new Solving(
        HeldOutAnswersTest.domain(
            cases, new Retrieval(neighbours, 1, Retrieval.Average.MEAN, false)),
        true);
  }

  /** The noise of a number grows with a, and a symbol is most doubtful where a is middling. */
  private static CaseBase cases(Kind kind, int count, Random random) {
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < count; row++) {
      double a = random.nextDouble();
      Value y =
          kind == Kind.NUMBER
              ? Range.point((10 + 100 * a) * Math.exp(0.2 * random.nextGaussian()))
              : Symbols.of(a + 0.2 * random.nextGaussian() < 0.5 ? "low" : "high");
      cases.add(
          new Case(
              "c" + row,
              false,
              Description.EMPTY
                  .with("a", Range.point(a))
                  .with("b", Range.point(random.nextDouble()))
                  .with("y", y)));
    }
    return CaseBase.of(
        new Vocabulary(
            List.of(
                Attribute.of("a", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("b", Kind.NUMBER, Side.PROBLEM),
                Attribute.of("y", kind, Side.SOLUTION)),
            Taxonomy.EMPTY),
        cases);
  }
}
