package org.casewright.diagnosis.preparation;

import static org.casewright.diagnosis.ExampleClinics.findings;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.core.axioms.Axiom;
import org.casewright.core.axioms.Axioms;
import org.casewright.core.axioms.ClassExpression;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.diagnosis.cases.CaseDiagnoses;
import org.casewright.diagnosis.cases.ContentOrder;
import org.casewright.diagnosis.knowledge.DependencyLearner;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.Progress;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.diagnosis.DiagnosisAnswer;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.candidates.Dependencies;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.diagnosis.reasoning.Diagnoser;
import org.casewright.runtime.vocabulary.Abnormality;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class DeclaredKnowledgeTest {
  private static final List<Partition> AREAS =
      List.of(
          ExampleClinics.partition("liver", "Fatty", "liver", "edge"),
          ExampleClinics.partition("kidney", "Stone", "kidney", "urine"));
  private static final List<String> SINGLE_FAULTS =
      List.of(
          "liver=bright edge=round kidney=fine urine=clear > Fatty",
          "liver=fine edge=sharp kidney=spot urine=red > Stone",
          "liver=fine edge=sharp kidney=fine urine=clear >");

  @Test
  void aDiagnosisBringsThoseThatItImplies() {
    List<Axiom> implications =
        List.of(
            new Axiom.SubClass(
                new ClassExpression.Named("Fatty"), new ClassExpression.Named("Stone")));
    DiagnosedCases kinds = under(Axioms.taxonomy(implications), SINGLE_FAULTS);
    assertEquals(
        List.of("Fatty"), kinds.names(kinds.diagnosisSet(0)), "A parent alone is not implied");
    DiagnosedCases cases = CaseDiagnoses.of(kinds.cases(), implications, List.of());
    for (Strategy strategy : Strategy.values()) {
      for (String query :
          List.of("liver=bright edge=round kidney=fine urine=clear", "liver=bright edge=round")) {
        assertEquals(
            Set.of("Fatty", "Stone"),
            Set.copyOf(answer(cases, strategy, query).names()),
            strategy.word());
      }
    }
  }

  @Test
  void noCandidateHasTwoDisjointDiagnoses() {
    DiagnosedCases cases =
        under(new Taxonomy(Map.of(), List.of(Set.of("Fatty", "Stone"))), SINGLE_FAULTS);
    for (Strategy strategy : Strategy.values()) {
      DiagnosisAnswer answer =
          answer(cases, strategy, "liver=bright edge=round kidney=spot urine=red");
      assertEquals(1, answer.names().size(), strategy.word());
      assertTrue(
          answer.alternatives().stream().allMatch(other -> other.diagnoses().size() < 2),
          strategy.word());
    }
  }

  @Test
  void anOntologysDisjointClassesHoldUnlessCasesOftenHaveBoth() {
    DiagnosedCases cases =
        under(
            new Taxonomy(Map.of(), List.of(Set.of("A", "B", "C"), Set.of("D", "E"))),
            List.of("x=a > A B", "x=b > B C", "x=c > D", "x=d > E", "x=e > D E"));
    Dependencies declared = DependencyLearner.declared(cases);
    assertTrue(declared.fits(0, BitSets.of(2)));
    assertFalse(declared.fits(3, BitSets.of(4)));
  }

  @Test
  void aHandfulOfCasesAnswersAsTheCaseThatAloneFitsTheQuery() {
    List<String> wrong = new ArrayList<>();
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      List<String> lines = new ArrayList<>();
      for (int row = 0; row < 2 + seed % 6; row++) {
        lines.add(
            "sign=s"
                + row
                + " site=t"
                + row
                + " age=a"
                + random.nextInt(2)
                + " sex=x"
                + random.nextInt(2)
                + " >"
                + Stream.of(" A", " B", " C")
                    .filter(name -> random.nextInt(3) == 0)
                    .collect(Collectors.joining()));
      }
      DiagnosedCases cases = ExampleClinics.cases(lines);
      if (!cases.names().isEmpty()) {
        Diagnoser diagnoser = learn(ContentOrder.of(cases), List.of(), DiagnosisOptions.DEFAULT);
        for (int row = 0; row < cases.size(); row++) {
          Description whole = cases.cases().problem(row);
          for (Description query : List.of(whole, whole.without("age"))) {
            DiagnosisAnswer answer = diagnoser.answer(query);
            if ((answer.isSolved() || query.equals(whole))
                && !Set.copyOf(answer.names())
                    .equals(Set.copyOf(cases.names(cases.diagnosisSet(row))))) {
              wrong.add(
                  seed
                      + ": "
                      + query.values().size()
                      + " of "
                      + lines.get(row)
                      + " got "
                      + answer.names());
            }
          }
        }
      }
    }
    assertEquals(List.of(), wrong);
  }

  @Test
  void aNormalValueIsNoDiagnosisAndAPartitionMayListItsAttribute() {
    List<Abnormality> normal = List.of(new Abnormality(Symbols.of("NEG"), 0));
    Solutions solutions =
        new Solutions(
            new Vocabulary(
                List.of(
                    Attribute.of("gland", Kind.SYMBOL, Side.SOLUTION).withAbnormalities(normal),
                    Attribute.of("sugar", Kind.SYMBOL, Side.SOLUTION).withAbnormalities(normal)),
                Taxonomy.EMPTY));
    Description solution = findings("gland=NEG sugar=high");
    assertEquals(List.of("sugar = high"), solutions.diagnosesOf(solution));
    assertEquals(solution, solutions.solutionOf(List.of("sugar = high")));
    assertTrue(solutions.isIn(ExampleClinics.partition("p", "sugar"), "sugar = high"));
    assertFalse(solutions.isIn(ExampleClinics.partition("p", "sugar"), "gland = high"));
  }

  @Test
  void orderNamesAndScaleDecideNothing() {
    List<String> lines = ExampleClinics.organs(150, 3);
    List<String> disguised =
        new ArrayList<>(lines.stream().map(DeclaredKnowledgeTest::disguised).toList());
    Collections.shuffle(disguised, new Random(1));
    Diagnoser first =
        learn(ContentOrder.of(ExampleClinics.cases(lines)), List.of(), DiagnosisOptions.DEFAULT);
    Diagnoser second =
        learn(
            ContentOrder.of(ExampleClinics.cases(disguised)), List.of(), DiagnosisOptions.DEFAULT);
    for (String line : ExampleClinics.organs(30, 4)) {
      for (String query : List.of(line, line.substring(line.indexOf("level1")))) {
        DiagnosisAnswer one = first.answer(findings(query.split(" >")[0]));
        DiagnosisAnswer other = second.answer(findings(disguised(query).split(" >")[0]));
        assertEquals(
            one.names().stream().map(name -> name.replace("O0", "Z")).toList(), other.names());
        assertEquals(one.confidence(), other.confidence(), 1e-6);
      }
    }
  }

  /**
   * With the findings reversed, one attribute, value and diagnosis renamed, and a level in tenths.
   */
  private static String disguised(String line) {
    String[] sides = line.split(" >", -1);
    List<String> findings =
        Arrays.asList(
            sides[0]
                .replaceAll("(level1=\\d+)", "$10")
                .replace("sign0", "zeta")
                .replace("=s1", "=a")
                .split(" "));
    Collections.reverse(findings);
    return String.join(" ", findings) + " >" + sides[1].replace("O0", "Z");
  }

  private static DiagnosedCases under(Taxonomy taxonomy, List<String> lines) {
    CaseBase cases = ExampleClinics.cases(lines).cases();
    return CaseDiagnoses.of(cases.withVocabulary(cases.vocabulary().withTaxonomy(taxonomy)));
  }

  private static DiagnosisAnswer answer(DiagnosedCases cases, Strategy strategy, String query) {
    return learn(cases, AREAS, DiagnosisOptions.DEFAULT.with(strategy).withThreshold(0))
        .answer(findings(query));
  }

  private static Diagnoser learn(
      DiagnosedCases cases, List<Partition> partitions, DiagnosisOptions options) {
    return new Preparation(cases, partitions, List.of(options), Progress.NONE).diagnoser(options);
  }
}
