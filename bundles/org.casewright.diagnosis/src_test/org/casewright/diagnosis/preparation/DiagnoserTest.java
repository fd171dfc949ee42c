package org.casewright.diagnosis.preparation;

import static org.casewright.diagnosis.ExampleClinics.findings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.Progress;
import org.casewright.runtime.diagnosis.CandidateLimits;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Partition;
import org.junit.jupiter.api.Test;

class DiagnoserTest {
  private static final DiagnosedCases ORGANS = ExampleClinics.cases(ExampleClinics.organs(200, 1));
  private static final Diagnoser AUTO = learn(ORGANS, List.of(), DiagnosisOptions.DEFAULT);
  private static final String HEALTHY_REST = " sign1=s0 level1=4 sign2=s0 level2=6 noise=n1";

  /** No case has both a liver and a kidney fault. */
  private static final DiagnosedCases FEW =
      ExampleClinics.cases(
          List.of(
              "liver=bright edge=round kidney=fine urine=clear > Fatty",
                  "liver=fine edge=sharp kidney=spot urine=red > Stone",
              "liver=fine edge=sharp kidney=fine urine=clear >",
                  "liver=bright edge=round kidney=fine urine=clear > Fatty",
              "liver=fine edge=sharp kidney=spot urine=red > Stone",
                  "liver=fine edge=sharp kidney=fine urine=clear >"));

  private static final List<Partition> AREAS =
      List.of(
          ExampleClinics.partition("liver", "Fatty", "liver", "edge"),
          ExampleClinics.partition("kidney", "Stone", "kidney", "urine"));
  private static final Description BOTH = findings("liver=bright edge=round kidney=spot urine=red");

  @Test
  void everyStrategyButPlainCombinesFaultsThatNoCaseHasTogether() {
    for (Strategy strategy :
        List.of(Strategy.PARTITION, Strategy.COVERING, Strategy.COMBINED, Strategy.AUTO)) {
      DiagnosisAnswer answer =
          learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(strategy).withThreshold(0.9))
              .answer(BOTH);
      assertEquals(Set.of("Fatty", "Stone"), Set.copyOf(answer.names()), strategy.word());
      assertEquals(DiagnosisAnswer.AnswerKind.BUILT, answer.outcome());
      assertEquals(1, answer.similarity());
    }
    DiagnosisAnswer plain =
        learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(Strategy.PLAIN).withThreshold(0.9))
            .answer(BOTH);
    assertFalse(plain.isSolved());
    assertEquals(0.5, plain.similarity());
  }

  @Test
  void diagnosesWithOneCaseEachAreStillFound() {
    DiagnosedCases single =
        ExampleClinics.cases(
            List.of(
                "liver=bright edge=round kidney=fine urine=clear > Fatty",
                "liver=coarse edge=bumpy kidney=fine urine=clear > Cirrhosis",
                "liver=fine edge=sharp kidney=spot urine=red > Stone",
                "liver=fine edge=sharp kidney=dark urine=cloudy > Cyst",
                "liver=fine edge=sharp kidney=fine urine=clear >"));
    List<Partition> areas =
        List.of(
            ExampleClinics.partition("liver", "Fatty Cirrhosis", "liver", "edge"),
            ExampleClinics.partition("kidney", "Stone Cyst", "kidney", "urine"));
    for (List<Partition> partitions : List.of(areas, List.<Partition>of())) {
      for (Strategy strategy :
          partitions.isEmpty()
              ? List.of(Strategy.COVERING, Strategy.AUTO)
              : List.of(Strategy.PARTITION, Strategy.COMBINED, Strategy.AUTO)) {
        Diagnoser diagnoser = learn(single, partitions, DiagnosisOptions.DEFAULT.with(strategy));
        assertEquals(
            Set.of("Fatty", "Stone"),
            Set.copyOf(diagnoser.answer(BOTH).names()),
            strategy + " " + partitions.size());
        assertEquals(
            List.of("Cyst"),
            diagnoser.answer(findings("liver=fine edge=sharp kidney=dark")).names(),
            strategy + " " + partitions.size());
      }
    }
  }

  @Test
  void findingsOutsideADeclaredPartitionHaveNoSayInIt() {
    Diagnoser diagnoser =
        learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(Strategy.COMBINED).withThreshold(0));
    DiagnosisAnswer.Diagnosis alone =
        diagnoser.answer(findings("liver=bright edge=round")).diagnoses().get(0);
    assertTrue(diagnoser.answer(BOTH).diagnoses().contains(alone));
  }

  @Test
  void aWholeCaseIsReusedIfItPassesTheThreshold() {
    DiagnosisAnswer answer =
        learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(Strategy.PARTITION).withThreshold(0.5))
            .answer(BOTH);
    assertEquals(DiagnosisAnswer.AnswerKind.REUSED, answer.outcome());
    assertEquals(1, answer.names().size());
  }

  @Test
  void aThresholdOfZeroStillBuildsCandidates() {
    assertEquals(
        2,
        learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(Strategy.PARTITION).withThreshold(0))
            .answer(BOTH)
            .names()
            .size());
  }

  @Test
  void aThresholdOfZeroAnswersEvenAQueryWithoutFindings() {
    for (Strategy strategy : Strategy.values()) {
      assertTrue(
          learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(strategy).withThreshold(0))
              .answer(Description.EMPTY)
              .isSolved());
    }
  }

  @Test
  void aHealthyPartYieldsNoDiagnosisUnlessHealthySubcasesAreDropped() {
    Description query = findings("liver=bright edge=sharp kidney=fine urine=clear");
    DiagnosisOptions dropping =
        new DiagnosisOptions(
            Strategy.PARTITION,
            Optional.empty(),
            Optional.of(0.0),
            Optional.empty(),
            CandidateLimits.DEFAULT,
            Optional.empty(),
            true);
    assertTrue(learn(FEW, AREAS, dropping).answer(query).names().contains("Stone"));
    assertFalse(
        learn(FEW, AREAS, DiagnosisOptions.DEFAULT.with(Strategy.PARTITION))
            .answer(query)
            .names()
            .contains("Stone"));
    DiagnosisAnswer healthy = AUTO.answer(findings("sign0=s0 level0=5" + HEALTHY_REST));
    assertTrue(healthy.isSolved());
    assertEquals(List.of(), healthy.names());
  }

  @Test
  void aQueryUnlikeAnyCaseIsUnsolved() {
    DiagnosisAnswer alien =
        AUTO.answer(findings("sign0=q level0=500 sign1=q level1=500 sign2=q level2=500"));
    assertFalse(alien.isSolved());
    assertEquals(List.of(), alien.names());
    assertFalse(AUTO.answer(Description.EMPTY).isSolved());
  }

  @Test
  void tellsWhatIsExplainedWhatIsNotAndWhatWasNotExamined() {
    DiagnosisAnswer answer = AUTO.answer(findings("sign0=s2 level0=25 sign1=odd level1=4"));
    assertEquals(List.of("O0Grave"), answer.names());
    assertEquals(
        Set.of("sign0 = s2", "level0 = 25"),
        answer.diagnoses().get(0).findings().stream()
            .map(DiagnosisAnswer.ExplainedFinding::finding)
            .collect(Collectors.toSet()));
    assertEquals(List.of("sign1 = odd"), answer.unexplained());
    assertEquals(1, answer.unexamined().size());
  }

  @Test
  void everyDiagnosisIsBackedByRealCasesOfItsCandidate() {
    DiagnosedCases queries = ExampleClinics.cases(ExampleClinics.organs(40, 2));
    List<DiagnosisOptions> all =
        Strategy.CONCRETE.stream().map(DiagnosisOptions.DEFAULT.withThreshold(0)::with).toList();
    Preparation preparation = new Preparation(ORGANS, List.of(), all, Progress.NONE);
    for (Diagnoser diagnoser : all.stream().map(preparation::diagnoser).toList()) {
      for (int row = 0; row < queries.size(); row++) {
        DiagnosisAnswer answer = diagnoser.answer(queries.cases().problem(row));
        assertEquals(
            Set.copyOf(answer.names()),
            Set.copyOf(diagnoser.verdict(queries.cases().problem(row)).diagnoses()));
        for (DiagnosisAnswer.Diagnosis diagnosis : answer.diagnoses()) {
          assertTrue(answer.sources().contains(diagnosis.cases().get(0)));
          assertEquals(
              1,
              diagnosis.reasons().stream().mapToDouble(DiagnosisAnswer.Reason::weight).sum(),
              1e-9);
          diagnosis
              .cases()
              .forEach(
                  source ->
                      assertTrue(
                          ORGANS.has(
                              ORGANS.cases().ids().indexOf(source.id()),
                              ORGANS.names().indexOf(diagnosis.name()))));
        }
      }
    }
  }

  @Test
  void keepsToThePapersLimits() {
    DiagnosisOptions narrow =
        DiagnosisOptions.DEFAULT
            .with(Strategy.COVERING)
            .withThreshold(0)
            .with(new CandidateLimits(2, 4, 6, Optional.of(1)));
    DiagnosisAnswer answer = learn(FEW, AREAS, narrow).answer(BOTH);
    assertEquals(1, answer.sources().size());
    assertEquals(1, answer.alternatives().size());
  }

  @Test
  void oneCaseIsEnough() {
    for (Strategy strategy : Strategy.values()) {
      assertEquals(
          List.of("A"),
          learn(
                  ExampleClinics.cases(List.of("x=a y=1 > A")),
                  List.of(),
                  DiagnosisOptions.DEFAULT.with(strategy))
              .answer(findings("x=a y=2"))
              .names());
    }
  }

  @Test
  void answersDoNotDependOnTheThreads() throws Exception {
    Description query = findings("sign0=s1 level0=21" + HEALTHY_REST);
    ForkJoinPool pool = new ForkJoinPool(5);
    try {
      assertEquals(
          AUTO.answer(query),
          pool.submit(() -> learn(ORGANS, List.of(), DiagnosisOptions.DEFAULT).answer(query))
              .get());
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void learningCanBeCancelled() {
    Progress cancelled = Progress.cancelledWhen(() -> true);
    assertThrows(
        CancellationException.class,
        () -> new Preparation(ORGANS, List.of(), List.of(DiagnosisOptions.DEFAULT), cancelled));
  }

  private static Diagnoser learn(
      DiagnosedCases cases, List<Partition> partitions, DiagnosisOptions options) {
    return new Preparation(cases, partitions, List.of(options), Progress.NONE).diagnoser(options);
  }

  @Test
  void fewTrialsPromiseNoCertainty() {
    DiagnosisAnswer answer =
        learn(
                ExampleClinics.cases(List.of("fever=high > Flu")),
                List.of(),
                DiagnosisOptions.DEFAULT.with(Strategy.PLAIN))
            .answer(findings("fever=high"));
    assertEquals(List.of("Flu"), answer.names());
    assertEquals(0.5, answer.confidence());
  }
}
