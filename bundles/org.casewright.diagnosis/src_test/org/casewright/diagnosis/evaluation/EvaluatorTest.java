package org.casewright.diagnosis.evaluation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.diagnosis.DiagnosisCounts;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.junit.jupiter.api.Test;

class EvaluatorTest {
  @Test
  void scoresAreAsWorkedOutByHand() {
    StrategyScore score =
        new StrategyScore(
            "any",
            0.5,
            Map.of(),
            List.of(
                attempt(List.of("A", "B"), List.of("A"), 0.9),
                attempt(List.of("A"), List.of("A", "C"), 0.9),
                attempt(List.of(), List.of(), 0.7),
                attempt(List.of("B"), List.of("B"), 0.2)));
    assertEquals(3, score.solved());
    assertEquals((0.75 + 0.75 + 1) / 3, score.accuracy(), 1e-9);
    assertEquals(
        Map.of(
            "A",
            new DiagnosisCounts(2, 2, 2),
            "B",
            new DiagnosisCounts(0, 0, 2),
            "C",
            new DiagnosisCounts(0, 1, 0)),
        score.byDiagnosis());
    assertEquals(4 / 7.0, score.overall().f1(), 1e-9);
    assertEquals(
        List.of(
            new StrategyScore.Point(0.9, 0.5, 0.75),
            new StrategyScore.Point(0.7, 0.75, 2.5 / 3),
            new StrategyScore.Point(0.2, 1, 0.875)),
        score.curve());
  }

  @Test
  void theBestFortyLeaveOutTheWorst() {
    List<Attempt> attempts =
        new ArrayList<>(Collections.nCopies(30, attempt(List.of("A"), List.of("B"), 1)));
    attempts.addAll(Collections.nCopies(30, attempt(List.of("A"), List.of("A"), 0.6)));
    assertEquals(0.75, new StrategyScore("any", 0.5, Map.of(), attempts).accuracyOfBest());
  }

  @Test
  void theCeilingComparesEachCaseWithTheOthersOnly() {
    DiagnosedCases cases =
        ExampleClinics.cases(List.of("x=a > A B", "x=b > A", "x=c > A", "x=d > C"));
    assertEquals((0.75 + 1 + 1 + 0) / 4, evaluate(cases, Strategy.PLAIN).ceiling(), 1e-9);
  }

  @Test
  void nothingIsLearnedFromTheTestedCases() {
    Random random = new Random(1);
    DiagnosedCases noise =
        ExampleClinics.cases(
            IntStream.range(0, 150)
                .mapToObj(
                    row ->
                        "x="
                            + random.nextInt(999)
                            + " y="
                            + random.nextInt(999)
                            + " > D"
                            + random.nextInt(4))
                .toList());
    for (StrategyScore score : evaluate(noise, Strategy.values()).scores()) {
      assertTrue(score.overall().f1() < 0.45, score.method());
    }
  }

  @Test
  void buildingCandidatesBeatsWholeCases() {
    List<StrategyScore> scores =
        evaluate(ExampleClinics.cases(ExampleClinics.organs(120, 3)), Strategy.PLAIN, Strategy.AUTO)
            .scores();
    assertTrue(scores.get(2).overall().f1() > Math.max(0.93, scores.get(1).overall().f1()));
    assertTrue(scores.get(2).shareSolved() > 0.95);
  }

  private static StrategyComparison evaluate(DiagnosedCases cases, Strategy... strategies) {
    return new Evaluator(
            cases,
            List.of(),
            Stream.of(strategies).map(DiagnosisOptions.DEFAULT::with).toList(),
            Progress.NONE)
        .crossValidate(4, true);
  }

  private static Attempt attempt(List<String> truth, List<String> named, double similarity) {
    return Attempt.of(
        "held out",
        truth,
        new Diagnoser.Prediction(named, similarity, similarity >= 0.5),
        Taxonomy.EMPTY);
  }
}
