package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnoseCommandTest {
  private static final Path EXAMPLE =
      Path.of(System.getProperty("casewright.home", "."), "examples", "greenhouse");

  private static final String CASES =
      """
      liver,edge,kidney,urine,faults,therapy
      bright,round,fine,clear,Fatty,diet
      bright,round,fine,clear,Fatty,diet
      fine,sharp,spot,red,Stone,water
      fine,sharp,spot,red,Stone; Colic,rest
      fine,sharp,fine,clear,,
      """;

  @Test
  void diagnosesTheExample() {
    Call call =
        Call.of(
            "diagnose",
            EXAMPLE.resolve("greenhouse.cw"),
            "--queries",
            EXAMPLE.resolve("queries.csv"),
            "--format",
            "jsonl");
    List<String> lines = call.out().lines().toList();
    assertEquals(6, lines.size(), call.err());
    Stream.of("SpiderMites", "Drought", "BlossomEndRot", "Sunscald")
        .forEach(
            name -> assertTrue(lines.get(0).contains("{\"diagnosis\":\"" + name + "\""), name));
    assertTrue(lines.get(0).contains("predatory mites"));
    assertTrue(lines.get(2).contains("\"unexamined\":[\"fruit\"]"));
    assertTrue(lines.get(3).startsWith("{\"solved\":true,\"diagnoses\":[],"));
    assertTrue(lines.get(4).contains("\"unexplained\":[\"root_smell = foul\"]"));
    assertTrue(lines.get(5).startsWith("{\"solved\":false,\"diagnoses\":[],"));
  }

  @Test
  void learnedPartitionsCanBeDiagnosedWith(@TempDir Path folder) throws IOException {
    Path learned = folder.resolve("learned.cw");
    assertEquals(
        0,
        Call.of(
                "partition",
                EXAMPLE.resolve("inspections.csv"),
                "--solution",
                "faults",
                "--info",
                "therapy,prognosis",
                "-o",
                learned)
            .status());
    Call call =
        Call.of(
            "diagnose",
            learned,
            "--queries",
            EXAMPLE.resolve("queries.csv"),
            "--strategy",
            "partition");
    assertTrue(
        call.err().contains("declared partitions") && call.out().contains("Whitefly, chance"),
        call.err());
    String before = Files.readString(learned);
    assertEquals(1, Call.of("partition", learned, "-o", learned).status());
    assertEquals(before, Files.readString(learned));
  }

  @Test
  void aRetainedQueryIsReused(@TempDir Path folder) throws IOException {
    Path table = Files.writeString(folder.resolve("cases.csv"), CASES);
    Path domain =
        Files.writeString(
            folder.resolve("cases.cw"),
            "domain scans\ncases from \"cases.csv\" solution faults info therapy\n");
    Path queries =
        Files.writeString(
            folder.resolve("queries.csv"), "liver,edge,kidney,urine\nbright,sharp,spot,clear\n");
    assertTrue(
        Call.of("retain", domain, "--queries", queries, "--as", "Faty")
            .err()
            .contains("Did you mean \"Fatty\"?"));
    assertEquals(1, Call.of("retain", domain, "--queries", queries).status());
    assertEquals(
        0, Call.of("retain", domain, "--queries", queries, "--as", "Fatty,Colic").status());
    assertTrue(
        Call.of("retain", domain, "--queries", queries, "--as", "Fatty,Colic")
            .err()
            .contains("is the same as case"));
    String answer = Call.of("diagnose", domain, "--queries", queries).out();
    assertTrue(
        answer.contains("Reused case")
            && answer.contains("Colic, chance")
            && answer.contains("Fatty, chance"),
        answer);
    assertEquals(CASES, Files.readString(table));
    assertEquals(
        0,
        Call.of(
                "retain",
                table,
                "--solution",
                "faults",
                "--info",
                "therapy",
                "--queries",
                queries,
                "--as",
                "Fatty,Colic")
            .status());
    assertEquals(CASES + "bright,sharp,spot,clear,Colic;Fatty,\n", Files.readString(table));
  }

  @Test
  void evaluatesEveryStrategy(@TempDir Path folder) throws IOException {
    Path table = Files.writeString(folder.resolve("cases.csv"), CASES);
    Call call =
        Call.of(
            "evaluate",
            table,
            "--solution",
            "faults",
            "--info",
            "therapy",
            "--test",
            table,
            "--format",
            "csv");
    assertEquals(
        List.of("strategy", "no knowledge", "plain", "partition", "covering", "combined", "auto"),
        call.out().lines().map(line -> line.split(",")[0]).toList(),
        call.err());
  }

  @Test
  void refusesWhatIsNoDiagnosis(@TempDir Path folder) throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("trips.csv"), "place,price\nsea,310.5\nhills,220.5\nsea,99.9\n");
    assertTrue(
        Call.of("diagnose", table, "--solution", "price", "--queries", table)
            .err()
            .contains("[numeric-diagnosis]"));
    assertEquals(
        2,
        Call.of("diagnose", table, "--solution", "place", "--queries", table, "--threshold", "70")
            .status());
  }
}
