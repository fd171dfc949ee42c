package org.casewright.checking.gain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.core.axioms.StructuralEntailment;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.Case;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.firing.RuleSet;
import org.casewright.runtime.rules.Change;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Constraint;
import org.casewright.runtime.rules.Evidence;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.Subject;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.solve.Answer;
import org.casewright.runtime.solve.AnswerBounds;
import org.casewright.runtime.solve.Solver;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.LocalSimilarity;
import org.casewright.runtime.vocabulary.Range;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Value;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

/** Holds every short cut to a solver that is built anew without each case's problem. */
class HeldOutAnswersTest {
  private static final List<String> COLOURS = List.of("red", "blue", "grey");
  private static final List<String> DECISIONS = List.of("Cut", "Trim", "Water", "Feed");
  private static final Taxonomy HIERARCHY =
      new Taxonomy(Map.of("Cut", List.of("Prune"), "Trim", List.of("Prune")), List.of());
  private static final double CLOSE = 1e-8;

  @Test
  void errorsAndGainsAreWhatTheSolverGives() {
    int changing = 0;
    for (int seed = 0; seed < 400; seed++) {
      Random random = new Random(seed);
      Attribute solution = solution(random);
      CaseBase cases = cases(solution, random);
      Retrieval retrieval =
          new Retrieval(
              1 + random.nextInt(2) * random.nextInt(5),
              random.nextInt(3),
              Retrieval.Average.values()[random.nextInt(2)],
              random.nextInt(5) == 0,
              false);
      HeldOutAnswers answers = HeldOutAnswers.of(domain(cases, retrieval), Progress.NONE);
      double[] before = errors(cases, List.of(), retrieval, solution);
      for (int count = 0; count < 4; count++) {
        Rule rule = rule(solution, random).withName("r" + count);
        rule = rule.withPriority(random.nextInt(4) == 0 ? 0 : -count);
        rule = random.nextBoolean() ? rule.withEvidence(new Evidence(4, 4)) : rule;
        Gain gain = answers.gainOf(rule, Progress.NONE);
        HeldOutAnswers earlier = answers;
        answers = answers.adding(rule, Progress.NONE);
        double[] after = errors(cases, answers.rules(), retrieval, solution);
        String where = "seed " + seed + ", " + retrieval + ", " + answers.rules();
        assertEquals(mean(after), answers.error(), CLOSE, where);
        for (Gain told : List.of(gain, answers.gainOfOwn(rule, Progress.NONE))) {
          assertEquals(mean(before) - mean(after), told.saved(), CLOSE, where);
          assertEquals(falls(before, after), told.fixed(), where);
          assertEquals(falls(after, before), told.broken(), where);
        }
        assertEquals(
            gain.fixed() + gain.broken(),
            answers.changesFrom(earlier).stream().mapToInt(ChangedAnswer::copies).sum());
        changing += Math.min(1, gain.fixed() + gain.broken());
        before = after;
      }
    }
    assertTrue(changing > 600, "rules that changed an answer: " + changing);
  }

  @Test
  void aSolversOwnIndexHoldsOutTheSameCases() {
    for (int seed = 0; seed < 200; seed++) {
      Random random = new Random(seed);
      Attribute solution = solution(random);
      CaseBase cases = cases(solution, random);
      Retrieval retrieval =
          new Retrieval(
              1 + random.nextInt(5),
              random.nextInt(3),
              Retrieval.Average.MEAN,
              random.nextInt(5) == 0,
              false);
      List<Rule> rules = List.of(rule(solution, random));
      Solver solver = new Solver(cases, rules, retrieval);
      HeldOutCases heldOut = new HeldOutCases(solver, cases.size(), Progress.NONE);
      double[] errors = errors(cases, rules, retrieval, solution);
      for (HeldOutCases.HeldOutTarget target : heldOut.targets()) {
        assertEquals(
            errors[cases.ids().indexOf(heldOut.cases().id(target.row()))],
            Errors.of(
                solution,
                heldOut.solution(target.row()).get(solution.name()),
                heldOut.solveAmongAll(solver, target).solution().get(solution.name())),
            CLOSE,
            "seed " + seed);
      }
    }
  }

  private static double[] errors(
      CaseBase cases, List<Rule> rules, Retrieval retrieval, Attribute solution) {
    double[] errors = new double[cases.size()];
    for (int row = 0; row < errors.length; row++) {
      int held = row;
      int[] others =
          IntStream.range(0, cases.size())
              .filter(
                  other ->
                      !cases.problem(other).equals(cases.problem(held))
                          || cases.isGeneral(other) != cases.isGeneral(held))
              .toArray();
      Answer answer =
          new Solver(
                  cases.select(others),
                  new RuleSet(cases.vocabulary(), rules),
                  retrieval,
                  new AnswerBounds(cases))
              .solve(cases.problem(row));
      errors[row] =
          Errors.of(
              solution,
              cases.solution(row).get(solution.name()),
              answer.solution().get(solution.name()));
    }
    return errors;
  }

  private static double mean(double[] errors) {
    return Arrays.stream(errors).average().orElseThrow();
  }

  private static long falls(double[] from, double[] to) {
    return IntStream.range(0, from.length).filter(at -> to[at] < from[at] - CLOSE).count();
  }

  private static Attribute solution(Random random) {
    List<Kind> kinds = List.of(Kind.SYMBOL, Kind.SET, Kind.NUMBER, Kind.DATE);
    return Attribute.of("care", kinds.get(random.nextInt(kinds.size())), Side.SOLUTION);
  }

  /**
   * Few values, so that cases tie and repeat. The span is declared, lest it depend on the cases.
   */
  private static CaseBase cases(Attribute solution, Random random) {
    Vocabulary vocabulary =
        new Vocabulary(
            List.of(
                Attribute.of("colour", Kind.SYMBOL, Side.PROBLEM),
                Attribute.of("size", Kind.NUMBER, Side.PROBLEM)
                    .withSimilarity(new LocalSimilarity.Linear(6)),
                solution),
            random.nextBoolean() ? HIERARCHY : Taxonomy.EMPTY);
    boolean hasGeneral = random.nextInt(6) == 0;
    List<Case> cases = new ArrayList<>();
    for (int row = 0; row < 24; row++) {
      Description values = Description.EMPTY.with("colour", Symbols.of(pick(COLOURS, random)));
      if (random.nextInt(8) > 0) {
        values = values.with("size", Range.point(1 + random.nextInt(5)));
      }
      Value care =
          switch (solution.kind()) {
            case SYMBOL -> Symbols.of(pick(DECISIONS, random));
            case SET ->
                new Symbols(
                    Stream.of(pick(DECISIONS, random), pick(DECISIONS, random))
                        .distinct()
                        .toList());
            default -> Range.point(10 + 7 * random.nextInt(4));
          };
      cases.add(new Case("c" + row, hasGeneral && row < 2, values.with("care", care)));
    }
    return CaseBase.of(vocabulary, cases);
  }

  private static Rule rule(Attribute solution, Random random) {
    List<Condition> conditions = new ArrayList<>();
    for (Subject subject : List.of(Subject.SOURCE, Subject.TARGET)) {
      if (random.nextBoolean()) {
        conditions.add(
            random.nextBoolean()
                ? new Condition(subject, "colour", Constraint.lacks(pick(COLOURS, random)))
                : new Condition(
                    subject, "size", new Constraint.Within(Range.below(2 + random.nextInt(4)))));
      }
    }
    Change add = new Change.Add("care", pick(DECISIONS, random));
    Change remove = new Change.Remove("care", pick(DECISIONS, random));
    List<List<Change>> changes =
        switch (solution.kind()) {
          case SYMBOL -> List.of(List.of(add), List.of(add), List.of(remove));
          case SET -> List.of(List.of(add), List.of(remove), List.of(remove, add));
          case DATE -> List.of(List.of(new Change.PerUnit("care", 1.4, "size")));
          default ->
              List.of(
                  List.of(new Change.Amount("care", 2.5)),
                  List.of(new Change.Amount("care", -19)),
                  List.of(new Change.Factor("care", 2.3)),
                  List.of(new Change.PerUnit("care", 1.7, "size")),
                  List.of(new Change.Ratio("care", "size", 0.3)),
                  List.of(new Change.Factor("care", 0.9)));
        };
    return Rule.of("", conditions, pick(changes, random), "");
  }

  private static <T> T pick(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  static Domain domain(CaseBase cases, Retrieval retrieval) {
    return new Domain(
        "garden",
        CaseSource.of(Path.of("garden.csv")),
        List.of(),
        cases,
        cases,
        new StructuralEntailment(cases.vocabulary()),
        Knowledge.NONE.withRetrieval(retrieval),
        List.of(),
        List.of());
  }
}
