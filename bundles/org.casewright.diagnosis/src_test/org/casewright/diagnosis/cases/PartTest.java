package org.casewright.diagnosis.cases;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.core.InputException;
import org.casewright.core.cases.Partition;
import org.casewright.core.vocabulary.Attribute;
import org.casewright.core.vocabulary.Description;
import org.casewright.core.vocabulary.Kind;
import org.casewright.core.vocabulary.Side;
import org.casewright.core.vocabulary.Symbols;
import org.casewright.core.vocabulary.Taxonomy;
import org.casewright.core.vocabulary.Vocabulary;
import org.casewright.diagnosis.Examples;
import org.junit.jupiter.api.Test;

class PartTest {
  private final DiagnosedCases cases =
      Examples.cases(
          List.of("a=x b=x c=x pain=high > A B", "a=x pain=low > A", "a=y b=y > B", "c=x > B"));
  private final Partition first = Examples.partition("first", "A", "a", "b");

  @Test
  void keepsHealthySubcasesButNotUnexaminedOnes() {
    Part part = new Part(cases, first, Optional.empty(), true);
    assertArrayEquals(new int[] {0, 1, 2}, part.rows());
    assertEquals(Examples.findings("a=x b=x"), part.subcases().problem(0));
    assertEquals(List.of("A"), cases.names(part.patterns().of(0).diagnoses()));
  }

  @Test
  void dropsSubcasesOnRequest() {
    assertArrayEquals(new int[] {0, 2}, new Part(cases, first, Optional.of(2), true).rows());
    assertArrayEquals(new int[] {0, 1}, new Part(cases, first, Optional.empty(), false).rows());
  }

  @Test
  void aPartitionMayHoldOnlySomeValuesOfAnAttribute() {
    Partition severe =
        new Partition(
            "severe",
            List.of("A"),
            List.of(new Partition.Finding("pain", Optional.of(Symbols.of("high")))));
    Part part = new Part(cases, severe, Optional.empty(), true);
    assertArrayEquals(new int[] {0}, part.rows());
    assertEquals(Description.EMPTY, part.cut(Examples.findings("a=x pain=low")));
  }

  @Test
  void aListedConceptStandsForThoseBelowIt() {
    Vocabulary ordered =
        cases
            .cases()
            .vocabulary()
            .withTaxonomy(new Taxonomy(Map.of("B", List.of("Letter")), List.of()));
    assertEquals(
        Bits.of(1), Part.scopeOf(Examples.partition("p", "Letter", "a"), cases.with(ordered)));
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
