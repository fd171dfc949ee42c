package org.casewright.domain.ontology;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.casewright.core.properties.PropertyTable;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Description;
import org.casewright.runtime.vocabulary.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CasesInOntologyTest {
  private static final String DECISIONS =
      """
      Prefix: : <http://example.invalid/o#>
      Ontology:
      ObjectProperty: treatment ObjectProperty: tumor ObjectProperty: localization DataProperty: age DataProperty: size
      Class: Patient Class: Breast Class: Left-Breast SubClassOf: Breast
      Class: Therapeutic-Decision Class: Surgery SubClassOf: Therapeutic-Decision
      Class: Mastectomy SubClassOf: Surgery Class: Partial-Mastectomy SubClassOf: Mastectomy
      """;
  private static final String PAPER =
      DECISIONS
          + """
      Class: srce
        EquivalentTo: Patient and (age some xsd:decimal[>= 45]) and (age some xsd:decimal[< 70])
          and (tumor some ((size some xsd:decimal[>= 4]) and (localization some Left-Breast)))
        SubClassOf: treatment some Partial-Mastectomy
      Class: young
        EquivalentTo: Patient and (age some xsd:decimal[< 30]) and (tumor some (size some xsd:decimal[< 4]))
        SubClassOf: treatment some Surgery
      """;

  @TempDir Path folder = Path.of("");

  @Test
  void givesThePapersProperties() {
    for (String functional :
        List.of(
            "",
            "DataProperty: age Characteristics: Functional ObjectProperty: tumor Characteristics: Functional")) {
      Domain domain = open(PAPER + functional);
      assertEquals(List.of("srce", "young"), domain.cases().ids());
      assertTrue(domain.cases().isGeneral(0));
      assertEquals(
          Set.of(
              "Patient",
              "age >= 30",
              "age >= 45",
              "age < 70",
              "tumor.size >= 4",
              "tumor.localization = Left-Breast",
              "tumor.localization = Breast"),
          Fixtures.phi(domain, 0, Side.PROBLEM));
      assertEquals(
          Set.of(
              "treatment = Partial-Mastectomy",
              "treatment = Mastectomy",
              "treatment = Surgery",
              "treatment = Therapeutic-Decision"),
          Fixtures.phi(domain, 0, Side.SOLUTION));
      Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
    }
  }

  @Test
  void reasonsWithWhatNoDescriptionCanSay() {
    Domain domain =
        open(
            DECISIONS
                + """
        Class: Right-Breast SubClassOf: Breast
        Class: Operated EquivalentTo: treatment some Surgery
        Class: Elderly EquivalentTo: age some xsd:decimal[>= 70]
        Class: c1 SubClassOf: not Elderly, age some xsd:decimal[>= 45], localization some (Left-Breast or Right-Breast), treatment some Mastectomy
        """);
    assertEquals(
        Set.of("age >= 45", "age < 70", "localization has Breast"),
        Fixtures.phi(domain, 0, Side.PROBLEM));
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void readsIndividualsWithTheirPartsAndSharedValues() {
    Domain domain =
        open(
            DECISIONS
                + """
        ObjectProperty: relative ObjectProperty: weight
        Class: Large EquivalentTo: size some xsd:decimal[>= 4]
        Class: Familial EquivalentTo: inverse relative some Patient
        Individual: left Types: Left-Breast Individual: lumpectomy Types: Partial-Mastectomy Individual: I60 Individual: I72.5
        Individual: t1 Facts: size 5.5, localization left Individual: t2 Facts: size 2, localization left
        Individual: p2 Types: Patient Facts: tumor t1, treatment lumpectomy, weight I60
        Individual: p10 Types: Patient Facts: tumor t2, treatment lumpectomy, relative p2, weight I72.5
        Individual: p11 Types: Patient
        """);
    assertEquals(List.of("p2", "p10", "p11"), domain.cases().ids());
    assertFalse(domain.cases().hasGeneralCases());
    assertTrue(
        Fixtures.phi(domain, 0, Side.PROBLEM)
            .containsAll(
                Set.of(
                    "Patient",
                    "Familial",
                    "tumor has Large",
                    "tumor.size >= 4",
                    "tumor.localization = left",
                    "tumor.localization = Breast")),
        Fixtures.phi(domain, 0, Side.PROBLEM).toString());
    assertFalse(Fixtures.phi(domain, 1, Side.PROBLEM).contains("tumor has Large"));
    assertEquals(72.5, domain.cases().problem(1).number("weight"));
    assertEquals(Description.EMPTY, domain.cases().solution(2));
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void keepsEachSideOfACutWhenACaseHasSeveralNumbers() {
    Domain domain =
        open(
            DECISIONS
                + """
        Class: Large EquivalentTo: size some xsd:decimal[>= 4]
        Class: Mixed SubClassOf: tumor some (age value 1), tumor some (age some xsd:decimal[>= 2])
        Class: c1 SubClassOf: Mixed, tumor some (size value 2), tumor some (size value 5), treatment some Mastectomy
        Class: c2 SubClassOf: tumor some (size value 3), treatment some Surgery
        """);
    assertEquals(
        Set.of(
            "Mixed",
            "tumor has Large",
            "tumor.size has < 4",
            "tumor.size has >= 4",
            "tumor.age has < 2",
            "tumor.age has >= 2"),
        Fixtures.phi(domain, 0, Side.PROBLEM));
    assertEquals(Set.of("tumor.size has < 4"), Fixtures.phi(domain, 1, Side.PROBLEM));
    Fixtures.assertAgreesWithHermit(domain, PropertyTable.of(domain.cases()).properties(), "");
    Fixtures.assertExportKeepsProperties(domain, folder.resolve("out.owl"));
  }

  @Test
  void asksWhichPropertyIsTheSolution() {
    Path file = Fixtures.write(folder, "cases.txt", PAPER);
    assertTrue(
        Fixtures.refusal(() -> Opener.open(CaseSource.of(file), Progress.NONE))
            .remedy()
            .contains("treatment"));
    assertEquals(
        "Did you mean \"treatment\"?",
        Fixtures.refusal(() -> Opener.open(CaseSource.of(file, "tretment"), Progress.NONE))
            .remedy());
  }

  private Domain open(String text) {
    return Opener.open(
        CaseSource.of(Fixtures.write(folder, "cases.omn", text), "treatment"), Progress.NONE);
  }
}
