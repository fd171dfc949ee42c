package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.casewright.runtime.Progress;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.junit.jupiter.api.Test;

class ColumnKindsTest extends SampleTest {
  private String kind(String name, String cells) {
    return files.cells(name, cells).split(" ")[0];
  }

  @Test
  void tickedBoxesAreASetWhateverPeopleWriteIn() {
    assertEquals(
        "SET",
        kind(
            "x",
            "bus, tram|bus|tram|bus, ferry|tram, scooter|bus, my feet|tram, taxi|bus, horse|tram, van; rarely|bus, tram"));
    assertEquals(
        "SYMBOL",
        kind("x", "Leeds, UK|York, UK|UK|Lyon, France|Nice, France|Bath, UK|France|Metz, France"));
  }

  @Test
  void tickedBoxesMayStandBetweenSpaces() {
    assertEquals("SET", kind("x", "bus tram|bus|tram|ferry|bus ferry|bus tram ferry"));
    assertEquals("SET", kind("x", "1 2|1|2|3|1 3|2 3"));
    assertEquals("SYMBOL", kind("x", "north|south|east|west|north east|south west|north west"));
    assertEquals("SYMBOL", kind("x", "dark red|red|light red|blue|dark blue|green|light green"));
  }

  @Test
  void aSeparatorInBracketsBelongsToItsMember() {
    Table table = files.csv("x\tfix\npain (head, neck), rash\ta\nrash\tb\npain (head, neck)\ta\n");
    assertEquals(
        List.of("pain (head, neck)", "rash"),
        table.cases().problem(0).symbols("x").orElseThrow().names());
  }

  @Test
  void listedNumbersAreToldFromDecimals() {
    assertEquals("SET 1, 2, 4|2|1, 3", files.cells("x", "1,2,4|2|1,3"));
    assertEquals("SET 1, 3|2|3|1, 2", files.cells("x", "1,3|2|3|1,2"));
    for (String cells : List.of("1|1,5|2|2,5|5", "1,3|2,7|3,3|3", "12,25|7|3,1")) {
      assertEquals("NUMBER", kind("x", cells), cells);
    }
    assertRefused("ambiguous-list", 2, "x=set", () -> files.csv("x;fix\n1,3;a\n2;b\n3;a\n1,2;b\n"));
  }

  @Test
  void termsNeedNotRecurToBeASet() {
    for (String cells :
        List.of(
            "HP:0001250;HP:0001263|HP:0000252",
            "E11.9, I10|J45.0",
            "401.9;250.10|428.0",
            "http://x.org/a,http://x.org/b|http://x.org/c")) {
      assertEquals("SET", kind("x", cells), cells);
    }
    Taxonomy fruit =
        new Taxonomy(
            Map.of("Lime", List.of("Fruit"), "Pear", List.of("Fruit"), "Plum", List.of("Fruit")),
            List.of());
    Table table =
        Tables.read(
            TableSource.of(files.write("a.tsv", "x\tfix\nlime, pear\ta\nplum\tb\n")),
            new Vocabulary(List.of(), fruit),
            Progress.NONE);
    assertEquals("SET lime, pear|plum", Samples.column(table, "x"));
  }

  @Test
  void codesAreNoMeasurements() {
    for (String name : List.of("diagnosis", "mainDiagnosis2", "ICD9", "diag_1", "dx")) {
      assertEquals(
          "SYMBOL 250.1|250.10|V45.1|428.0", files.cells(name, "250.1|250.10|V45.1|428.0"), name);
    }
    assertEquals("SYMBOL 3|7|3", files.cells("ward_id", "3|7|3"));
    assertEquals("SYMBOL 008.45|401.9", files.cells("x", "008.45|401.9"));
    for (String name :
        List.of("age_at_diagnosis", "number_diagnoses", "screen_diag", "dx", "lines of code")) {
      assertEquals("NUMBER 15.6|42", files.cells(name, "15.6|42"), name);
    }
    assertRefused("ambiguous-codes", 3, "x=symbol", () -> files.cells("x", "250.1|250.10|401.9"));
  }

  @Test
  void theIdOfAPersonMayRepeat() {
    for (String name : List.of("record_id", "PatientID", "subject", "Patient No.", "MRN")) {
      Table table = files.csv(name + ",bp,fix\n11,120,a\n11,135,b\n12,150,b\n12,118,a\n13,99,a\n");
      assertEquals(ColumnRole.IDENTIFIER, table.columns().get(0).role(), name);
    }
    assertEquals("SYMBOL art|maths|art|music", files.cells("subject", "art|maths|art|music"));
  }

  @Test
  void aNumberTooLargeToCalculateWithIsRefused() {
    for (String huge : List.of("1e308", "-1.5e101", "1e999")) {
      assertRefused("too-large", 3, huge, () -> files.cells("x", "3|" + huge + "|5"));
      assertEquals("NUMBER 3|?|5", files.cells("x", "3|" + huge + "|5", "missing", huge));
    }
  }

  @Test
  void diagnosisCodesMayHaveLostTheirZeros() {
    assertEquals("SYMBOL 250.83|276|8", files.cells("diag_1", "250.83|276|8"));
    assertEquals("SYMBOL 250.01|401.9", files.cells("Hauptdiagnose", "250.01|401.9"));
  }

  @Test
  void aMarkBeforeAnExponentStartsDecimals() {
    assertEquals("NUMBER 0.00001234|2500", files.cells("x", "1,234E-05|2,500E+03"));
  }
}
