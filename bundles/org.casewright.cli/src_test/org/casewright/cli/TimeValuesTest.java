package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times keep their value on the way from a table through each command. */
class TimeValuesTest {
  private static final String SHIFTS =
      """
      seen,took
      2024-03-02 06:15,00:45
      2024-03-02 11:59,01:10
      2024-03-02 21:10,02:30
      """;

  private Path folder = Path.of("");
  private Path table = Path.of("");

  @BeforeEach
  void writeTable(@TempDir Path temporary) throws IOException {
    folder = temporary;
    table = Files.writeString(folder.resolve("shifts.csv"), SHIFTS);
  }

  @Test
  void aRuleOrDemandMustSayWhetherATimeStartsWithHours() throws IOException {
    Path laps =
        Files.writeString(
            folder.resolve("laps.csv"),
            "lap (mm:ss),took,start,fee\n3:45,0:04:10,08:30,1\n14:10,0:15:00,21:15,2\n");
    for (String name : List.of("lap (mm:ss)", "took", "start")) {
      Path rules =
          Files.writeString(
              folder.resolve("laps.cw"),
              """
              cases from "laps.csv" solution fee
              rule quick { when target has "%s" < "12:30" then increase fee by 1 }
              """
                  .formatted(name));
      Call call = Call.of("check", rules);
      String told = call.out() + call.err();
      assertEquals(!name.equals("start"), told.contains("\"00:12:30\" for minutes"), told);
      assertEquals(!name.equals("start"), told.contains("error:"), told);
    }
    Call demanded =
        Call.of("solve", laps, "--solution", "fee", "--queries", laps, "--where", "took < 12:30");
    assertTrue(demanded.err().contains("It may start with hours or minutes."), demanded.err());
  }

  @Test
  void aRuleNamesAndChangesTimes() throws IOException {
    Path rules =
        Files.writeString(
            folder.resolve("shifts.cw"),
            output("init", table)
                + """
      retrieve 1 nearest
      rule late { when seen goes from < "2024-03-02T22:00" to >= "2024-03-02T22:00"
                  then increase took by 0.25 }
      """);
    Path queries =
        Files.writeString(folder.resolve("q.json"), "[{\"seen\": \"2024-03-02T23:30:00+01:00\"}]");
    assertContains(
        "\"took\":\"02:45\"", output("solve", rules, "--queries", queries, "--format", "jsonl"));
  }

  @Test
  void exportsSayWhichNumbersAreTimes() throws IOException {
    output("export", table, "--to", "json", "-o", folder.resolve("json"));
    assertContains(
        "\"notation\": \"timestamp\"", Files.readString(folder.resolve("json/rules.json")));
    output("export", table, "--to", "owl", "-o", folder.resolve("owl"));
    assertContains(
        "seen: timestamp cut at \"2024-03-02T11:59\"",
        output("init", folder.resolve("owl/shifts.owl")));
  }

  @Test
  void anOntologyJudgesTimestampsByTheirTime() throws IOException {
    Path ontology =
        Files.writeString(
            folder.resolve("late.ofn"),
            """
      Prefix(:=<http://example.invalid/o#>) Prefix(xsd:=<http://www.w3.org/2001/XMLSchema#>)
      Ontology(Declaration(DataProperty(:seen)) DataPropertyRange(:seen xsd:dateTime)
        EquivalentClasses(:Late DataSomeValuesFrom(:seen DatatypeRestriction(
          xsd:dateTime xsd:minInclusive "2024-03-02T12:00:00Z"^^xsd:dateTime))))
      """);
    assertEquals(
        1,
        output("properties", table, "--ontology", ontology)
            .lines()
            .filter(line -> line.contains("Late"))
            .count());
  }

  private static String output(Object... command) {
    Call call = Call.of(command);
    assertEquals(0, call.status(), call.err());
    return call.out();
  }

  private static void assertContains(String part, String text) {
    assertTrue(text.contains(part), text);
  }
}
