package org.casewright.diagnosis.cases;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.diagnosis.ExampleClinics;
import org.casewright.runtime.BitSets;
import org.casewright.runtime.InputException;
import org.casewright.runtime.diagnosis.cases.DiagnosedCases;
import org.casewright.runtime.diagnosis.cases.Part;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Kind;
import org.casewright.runtime.vocabulary.Partition;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.vocabulary.Symbols;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class PartTest {
  private final DiagnosedCases cases =
      ExampleClinics.cases(
          List.of("a=x b=x c=x pain=high > A B", "a=x pain=low > A", "a=y b=y > B", "c=x > B"));
  private final Partition first = ExampleClinics.partition("first", "A", "a", "b");

  @Test
  void keepsHealthySubcasesButNotUnexaminedOnes() {
    Part part = new Part(cases, first, Part.scopeOf(first, cases), Optional.empty(), true);
    assertArrayEquals(new int[] {0, 1, 2}, part.rows());
    assertEquals(ExampleClinics.findings("a=x b=x"), part.subcases().problem(0));
    assertEquals(List.of("A"), cases.names(part.patterns().of(0).diagnoses()));
  }

  @Test
  void dropsSubcasesOnRequest() {
    assertArrayEquals(
        new int[] {0, 2},
        new Part(cases, first, Part.scopeOf(first, cases), Optional.of(2), true).rows());
    assertArrayEquals(
        new int[] {0, 1},
        new Part(cases, first, Part.scopeOf(first, cases), Optional.empty(), false).rows());
  }

  @Test
  void aPartitionMayHoldOnlySomeValuesOfAnAttribute() {
    Partition severe =
        new Partition(
            "severe",
            List.of("A"),
            List.of(new Partition.FindingSelector("pain", Optional.of(Symbols.of("high")))));
    Part part = new Part(cases, severe, Part.scopeOf(severe, cases), Optional.empty(), true);
    assertArrayEquals(new int[] {0}, part.rows());
    assertEquals(Description.EMPTY, part.cut(ExampleClinics.findings("a=x pain=low")));
  }

  @Test
  void aListedConceptStandsForThoseBelowIt() {
    Vocabulary ordered =
        cases
            .cases()
            .vocabulary()
            .withTaxonomy(new Taxonomy(Map.of("B", List.of("Letter")), List.of()));
    assertEquals(
        BitSets.of(1),
        Part.scopeOf(ExampleClinics.partition("p", "Letter", "a"), cases.with(ordered)));
  }

  @Test
  void solutionsOfSeveralAttributesAreReadAndWrittenAlike() {
    Solutions solutions =
        new Solutions(
            new Vocabulary(
                List.of(
                    Attribute.of("flu", Kind.YES_NO, Side.SOLUTION),
                    Attribute.of("liver", Kind.SYMBOL, Side.SOLUTION),
                    Attribute.of("lung", Kind.SET, Side.SOLUTION)),
                Taxonomy.EMPTY));
    List<String> diagnoses = List.of("flu", "liver = cyst", "lung = cyst", "lung = scar");
    assertEquals(
        Optional.of(Symbols.of("cyst", "scar")), solutions.solutionOf(diagnoses).get("lung"));
    assertEquals(diagnoses, solutions.diagnosesOf(solutions.solutionOf(diagnoses)));
    assertThrows(
        InputException.class, () -> solutions.solutionOf(List.of("liver = cyst", "liver = scar")));
  }
}
