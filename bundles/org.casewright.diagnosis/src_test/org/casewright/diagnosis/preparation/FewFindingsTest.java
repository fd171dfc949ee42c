package org.casewright.diagnosis.preparation;

import static org.casewright.diagnosis.ExampleClinics.findings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.StatedQuery;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Question;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Entailment;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class FewFindingsTest {
  private static final DiagnosedCases WARD = ExampleClinics.cases(ward(600, 1));
  private static final Diagnoser AUTO = learn(WARD, DiagnosisOptions.DEFAULT);

  /** One of five diseases each. Its test shows it in nine of ten cases, and its scan always. */
  private static List<String> ward(int count, long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      int disease = random.nextInt(5);
      StringBuilder line = new StringBuilder();
      for (int other = 0; other < 5; other++) {
        line.append(
            "test" + other + (other == disease != (random.nextInt(10) == 0) ? "=high" : "=low"));
        line.append(" scan" + other + (other == disease ? "=spot" : "=clear"));
        line.append(" noise" + other + "=" + random.nextInt(50) + " ");
      }
      lines.add(line + "> D" + disease);
    }
    return lines;
  }

  @Test
  void oneTellingFindingSolvesAQueryAndManyIdleOnesDoNot() {
    DiagnosisAnswer sure = AUTO.answer(findings("scan2=spot"));
    assertEquals(List.of("D2"), sure.names());
    assertTrue(sure.confidence() > 0.9);
    DiagnosisAnswer unsure =
        AUTO.answer(findings("noise0=3 noise1=30 noise2=12 noise3=40 scan1=clear"));
    assertFalse(unsure.isSolved());
    assertTrue(unsure.alternatives().get(0).confidence() < 0.5);
  }

  @Test
  void aFewTellingFindingsSolveAQueryThoughManyCasesLackThem() {
    Diagnoser diagnoser = learn(ExampleClinics.cases(screening(5, 4)), DiagnosisOptions.DEFAULT);
    assertEquals(List.of("Ill"), diagnoser.answer(findings("assay=95")).names());
    assertTrue(diagnoser.answer(findings("assay=10")).isSolved());
  }

  @Test
  void aRareFaultIsAskedAboutUntilItIsRuledOut() {
    Diagnoser diagnoser = learn(ExampleClinics.cases(screening(25, 600)), DiagnosisOptions.DEFAULT);
    assertEquals("assay", ask(diagnoser, "", 1).get(0).attribute());
    assertEquals("assay", ask(diagnoser, "habit0=h1", 1).get(0).attribute());
    assertEquals(List.of(), ask(diagnoser, "assay=10", 1));
  }

  /** Only the assay tells, among twelve habits. One case in so many is ill, or lacks the assay. */
  private static List<String> screening(int perIll, int perGap) {
    Random random = new Random(1);
    List<String> lines = new ArrayList<>();
    while (lines.size() < 600) {
      boolean ill = random.nextInt(perIll) == 0;
      StringBuilder line = new StringBuilder();
      for (int habit = 0; habit < 12; habit++) {
        line.append("habit" + habit + "=h" + random.nextInt(2) + " ");
      }
      if (random.nextInt(perGap) > 0) {
        line.append("assay=" + (random.nextInt(30) + (ill ? 80 : 0)) + " ");
      }
      lines.add(line + (ill ? "> Ill" : ">"));
    }
    return lines;
  }

  @Test
  void aCaseThatWasRetainedWithFewFindingsIsReused() {
    List<String> lines = new ArrayList<>(ward(200, 1));
    lines.add("test0=high noise0=7 > Novel");
    DiagnosisAnswer answer =
        learn(ExampleClinics.cases(lines), DiagnosisOptions.DEFAULT)
            .answer(findings("test0=high noise0=7"));
    assertEquals(List.of("Novel"), answer.names());
  }

  @Test
  void theChanceFromOneFindingIsWhatBayesGives() {
    DiagnosisAnswer answer = AUTO.answer(findings("test3=high"));
    assertEquals(List.of("D3"), answer.names());
    assertEquals(0.9 / (0.9 + 4 * 0.1), answer.diagnoses().get(0).chance(), 0.1);
  }

  @Test
  void thePapersStrategiesStillCountWhatIsUnknown() {
    DiagnosisAnswer answer =
        learn(
                ExampleClinics.cases(ExampleClinics.organs(200, 1)),
                DiagnosisOptions.DEFAULT.with(Strategy.PLAIN))
            .answer(findings("sign0=s2"));
    assertFalse(answer.isSolved());
    assertTrue(answer.similarity() < 0.4);
    assertEquals(List.of(), answer.unexplained());
    assertEquals(List.of("sign0 = s2"), answer.alternatives().get(0).explains());
  }

  @Test
  void asksForWhatSettlesTheOpenDiagnoses() {
    List<Question> questions = ask(AUTO, "test1=high test4=high", 2);
    assertEquals(
        Set.of("scan1", "scan4"),
        questions.stream().map(Question::attribute).collect(Collectors.toSet()));
    Question first = questions.get(0);
    String disease = first.attribute().replace("scan", "D");
    Question.PossibleAnswer spot =
        first.answers().stream()
            .filter(one -> one.finding().endsWith("spot"))
            .findFirst()
            .orElseThrow();
    assertEquals(0.5, spot.chance(), 0.15);
    assertTrue(
        spot.then().stream()
            .anyMatch(one -> one.diagnosis().equals(disease) && one.chance() > 0.9));
    assertFalse(spot.cases().isEmpty());
    spot.cases()
        .forEach(
            id ->
                assertTrue(
                    WARD.has(WARD.cases().ids().indexOf(id), WARD.names().indexOf(disease))));
  }

  @Test
  void anInterviewFromNothingEndsWithTheRightDiagnosis() {
    DiagnosedCases patients = ExampleClinics.cases(ward(20, 2));
    for (int row = 0; row < patients.size(); row++) {
      Description told = Description.EMPTY;
      List<Question> next = AUTO.ask(StatedQuery.of(told), 1, Entailment.STRUCTURAL, Progress.NONE);
      while (!next.isEmpty()) {
        String attribute = next.get(0).attribute();
        told = told.with(attribute, patients.cases().problem(row).get(attribute).orElseThrow());
        next = AUTO.ask(StatedQuery.of(told), 1, Entailment.STRUCTURAL, Progress.NONE);
      }
      assertTrue(told.values().size() <= 5, told.toString());
      assertEquals(patients.names(patients.diagnosisSet(row)), AUTO.answer(told).names());
    }
  }

  @Test
  void aCostlyFindingComesAfterCheapOnesThatTellLess() {
    Vocabulary priced =
        WARD.cases()
            .vocabulary()
            .map(one -> one.name().startsWith("scan") ? one.withCost(20) : one);
    assertTrue(ask(AUTO, "", 1).get(0).attribute().startsWith("scan"));
    assertTrue(
        ask(learn(WARD.with(priced), DiagnosisOptions.DEFAULT), "", 1)
            .get(0)
            .attribute()
            .startsWith("test"));
  }

  private static List<Question> ask(Diagnoser diagnoser, String stated, int most) {
    return diagnoser.ask(
        StatedQuery.of(findings(stated)), most, Entailment.STRUCTURAL, Progress.NONE);
  }

  private static Diagnoser learn(DiagnosedCases cases, DiagnosisOptions options) {
    return new Preparation(cases, List.of(), List.of(options), Progress.NONE).diagnoser(options);
  }
}
