package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What axioms say of diagnoses holds for every answer. */
class DiagnosisAxiomsTest {
  private static final List<String> STRATEGIES = List.of("auto", "partition", "covering", "plain");
  private static final String BOTH = "bright,spot,40";
  private static final String FATTY = "bright,fine,40";

  private static final String CASES =
      "liver,kidney,age,faults\n"
          + "bright,fine,40,Fatty\nfine,spot,41,Stone\nfine,fine,42,{}\n".repeat(4);

  private static final String DOMAIN =
      """
      cases from "t.csv" solution faults
      solution attribute faults: set of {Fatty, Stone, Syndrome}
      partition l { diagnoses Fatty findings liver }
      partition k { diagnoses Stone findings kidney }
      """;

  @Test
  void twoDiagnosesBringWhatTheyImplyTogether(@TempDir Path folder) throws IOException {
    for (String axiom :
        List.of(
            "axiom Fatty and Stone implies Syndrome", "concept Syndrome means Fatty and Stone")) {
      write(folder, CASES, DOMAIN + axiom);
      assertEquals(Set.of("Fatty", "Stone", "Syndrome"), answer(folder, BOTH, "auto"));
      assertEquals(Set.of("Fatty", "Stone", "Syndrome"), answer(folder, BOTH, "partition"));
      assertEquals(Set.of("Fatty"), answer(folder, FATTY, "auto"));
    }
    String text = call(folder, BOTH).out();
    assertTrue(text.matches("(?s).*Syndrome, chance 0\\.[5-9]\\d\\s+follows +by an axiom.*"), text);
  }

  @Test
  void anOntologysIntersectionsCountToo(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("o.ofn"),
        """
        Prefix(:=<http://example.org/o#>)
        Ontology(<http://example.org/o>
        Declaration(Class(:Fatty)) Declaration(Class(:Stone)) Declaration(Class(:Syndrome))
        SubClassOf(ObjectIntersectionOf(:Fatty :Stone) :Syndrome))
        """);
    write(folder, CASES, "import \"o.ofn\"\n" + DOMAIN);
    assertEquals(Set.of("Fatty", "Stone", "Syndrome"), answer(folder, BOTH, "auto"));
  }

  @Test
  void findingsConcludeAndRuleOut(@TempDir Path folder) throws IOException {
    write(
        folder,
        CASES,
        DOMAIN
            + """
            axiom (Fatty or Stone) and age >= 70 implies Syndrome
            axiom age < 10 implies not Fatty
            axiom age >= 100 implies Stone
            """);
    for (String strategy : STRATEGIES) {
      assertEquals(Set.of("Fatty"), answer(folder, FATTY, strategy), strategy);
      assertEquals(
          Set.of("Fatty", "Syndrome"), answer(folder, "bright,fine,75", strategy), strategy);
      assertEquals(Set.of(), answer(folder, "bright,fine,5", strategy), strategy);
      assertEquals(
          Set.of("Stone", "Syndrome"), answer(folder, "fine,fine,101", strategy), strategy);
    }
  }

  @Test
  void aYesNoColumnIsNamedWithAConceptBelowIt(@TempDir Path folder) throws IOException {
    write(
        folder,
        "liver,kidney,age,Fatty,Damage\n" + "bright,fine,40,yes,no\nfine,fine,42,no,no\n".repeat(4),
        "cases from \"t.csv\" solution Fatty, Damage\nconcept Damage\nconcept Fatty is Damage\n");
    for (String strategy : STRATEGIES) {
      assertEquals(Set.of("Fatty", "Damage"), answer(folder, FATTY, strategy), strategy);
    }
  }

  @Test
  void aDeclaredDisjointnessHoldsThoughCasesBreakIt(@TempDir Path folder) throws IOException {
    write(folder, CASES + (BOTH + ",Fatty; Stone\n").repeat(3), DOMAIN + "disjoint Fatty, Stone");
    for (String strategy : STRATEGIES) {
      assertEquals(1, answer(folder, BOTH, strategy).size(), strategy);
    }
    assertTrue(call(folder, BOTH).err().contains("3 cases break that declaration"));
  }

  @Test
  void twoColumnsOfTheSameConceptsSayNothingOfEachOther(@TempDir Path folder) throws IOException {
    write(
        folder,
        "liver,kidney,age,left,right\n"
            + "bright,fine,40,Low,High\nfine,spot,42,High,Low\n".repeat(4),
        "cases from \"t.csv\" solution left, right\ndisjoint Low, High\n");
    assertEquals(Set.of("left = Low", "right = High"), answer(folder, FATTY, "auto"));
  }

  private static void write(Path folder, String cases, String domain) throws IOException {
    Files.writeString(folder.resolve("t.csv"), cases);
    Files.writeString(folder.resolve("d.cw"), domain);
  }

  private static Set<String> answer(Path folder, String query, String strategy) throws IOException {
    Call call = call(folder, query, "--strategy", strategy, "--format", "csv");
    assertEquals(2, call.out().lines().count(), call.err());
    String names = call.out().lines().toList().get(1).split(",")[2];
    return names.isEmpty() ? Set.of() : Set.of(names.split("; "));
  }

  private static Call call(Path folder, String query, String... options) throws IOException {
    Path queries = Files.writeString(folder.resolve("q.csv"), "liver,kidney,age\n" + query + "\n");
    return Call.of(
        Stream.concat(
                Stream.<Object>of(
                    "diagnose", folder.resolve("d.cw"), "--queries", queries, "--threshold", "0"),
                Stream.of(options))
            .toArray());
  }
}
