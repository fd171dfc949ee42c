package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.engine.solve.AnswerJson;
import org.casewright.engine.solve.Answering;
import org.casewright.engine.solve.JsonQuery;
import org.casewright.engine.solve.JsonQueryReader;
import org.casewright.engine.solve.QueryResult;
import org.casewright.reports.Json;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemandsTest {
  private static final String TRIPS =
      """
      id,region,days,transport,price
      t1,alps,7,plane,1200
      t2,alps,7,train,950
      t3,alps,5,coach,600
      t4,coast,7,plane,800
      t5,coast,14,train,1500
      """;

  @TempDir Path folder = Path.of("");

  private Path trips() throws IOException {
    return Files.writeString(folder.resolve("trips.csv"), TRIPS);
  }

  private Call solve(String queries, String... options) throws IOException {
    return Call.piped(
        queries,
        Stream.concat(
                Stream.of("solve", trips(), "--solution", "price", "--queries", "-"),
                Stream.of(options))
            .toArray());
  }

  @Test
  void demandsOfTheCallAndOfEachQueryHoldTogether() throws IOException {
    String csv = "region,days,where\nalps,7,\nalps,7,price < 900\nalps,7,price < 900; days > 5\n";
    String json =
        """
        {"region": "alps", "days": 7}
        {"region": "alps", "days": 7, "where": "price < 900"}
        {"region": "alps", "days": 7, "where": ["price < 900", "days > 5"]}
        """;
    String[] options = {"--where", "transport != Plane", "--format", "jsonl"};
    List<String> lines = solve(csv, options).out().lines().toList();
    assertEquals(lines, solve(json, options).out().lines().toList());
    assertTrue(lines.get(0).startsWith("{\"solution\":{\"price\":950}"), lines.get(0));
    assertTrue(lines.get(1).startsWith("{\"solution\":{\"price\":600}"), lines.get(1));
    assertTrue(
        lines.get(2).endsWith("\"unmet\":[\"price < 900\",\"days > 5\",\"transport != Plane\"]}"),
        lines.get(2));
  }

  @Test
  void aDemandedHourIsTakenOnTheTurnOfTheCases() throws IOException {
    Files.writeString(folder.resolve("buses.csv"), "hour,fare\n24,9\n1,7\n12,3\n");
    Path file =
        Files.writeString(
            folder.resolve("buses.cw"),
            "cases from \"buses.csv\" solution fare\nattribute hour: number similarity cyclic 24");
    String queries = "hour,where\n20,hour = 0\n24,hour != 0\n";
    Call call = Call.piped(queries, "solve", file, "--queries", "-", "--format", "jsonl");
    List<String> lines = call.out().lines().toList();
    assertTrue(lines.get(0).startsWith("{\"solution\":{\"fare\":9}"), lines.get(0));
    assertTrue(lines.get(1).startsWith("{\"solution\":{\"fare\":7}"), lines.get(1));
  }

  @Test
  void saysWhereChainsWereNotTriedFromAllCases() throws IOException {
    StringBuilder cases = new StringBuilder("days,price\n");
    StringBuilder rules = new StringBuilder("cases from \"many.csv\" solution price\n");
    for (int row = 0; row < 600; row++) {
      cases.append(row % 30 + "," + (500 + row) + "\n");
    }
    for (int days = 100; days < 200; days++) {
      rules.append(
          "rule r%d { when target has days = %1$d then increase price by 1 }\n".formatted(days));
    }
    Files.writeString(folder.resolve("many.csv"), cases);
    Path file = Files.writeString(folder.resolve("many.cw"), rules);
    Call call = Call.piped("days\n3\n", "solve", file, "--queries", "-", "--where", "price < 9");
    assertTrue(call.out().contains("from the nearest cases only"), call.out() + call.err());
  }

  @Test
  void blamesOnlyTheDemandAtFault() throws IOException {
    Call call = solve("region\nalps\n", "--where", "days > 5; price < 100; transport = train");
    assertEquals("Query query1: Declined\n  No case meets \"price < 100\".", call.out().strip());
  }

  @Test
  void refusesAMisspeltDemandAtItsLine() throws IOException {
    Call call = solve("region,where\nalps,\nalps,transport != plain\n");
    assertEquals(Command.FAULT, call.status());
    assertTrue(call.err().contains("standard input:3: error"), call.err());
    assertTrue(call.err().contains("Choose from: coach, plane, train."), call.err());
    assertEquals(Command.FAULT, solve("region,wehre\nalps,days > 5\n").status());
    assertEquals(Command.FAULT, solve("{\"region\": \"alps\", \"where\": {\"days\": 5}}").status());
  }

  @Test
  void diagnosisRefusesADemandOnAFinding() throws IOException {
    Call call =
        Call.piped(
            "region,where\nalps,days > 5\n",
            "diagnose",
            trips(),
            "--solution",
            "transport",
            "--queries",
            "-");
    assertTrue(call.err().contains("[unusable-demand]"), call.err());
  }

  @Test
  void diagnosisRulesFaultsOutAndInUnderEveryStrategy() throws IOException {
    String queries =
        """
        spots,smell,where
        yes,no,
        yes,no,faults lacks blight
        yes,no,faults has rot
        yes,no,faults has rot; faults lacks rot
        """;
    for (String strategy : List.of("plain", "partition", "covering", "combined")) {
      List<String> rows =
          diagnose("faults", queries, "--strategy", strategy, "--format", "csv")
              .out()
              .lines()
              .toList();
      assertTrue(rows.get(1).startsWith("query1,yes,blight,"), rows.get(1));
      assertTrue(rows.get(2).startsWith("query2,yes,,"), rows.get(2));
      assertTrue(rows.get(3).matches("query3,yes,(rot; blight|blight; rot),.*"), rows.get(3));
      assertTrue(rows.get(4).matches("query4,no,,.*No candidate meets.*"), rows.get(4));
    }
  }

  @Test
  void whatIsLeftOfOneSymbolSharesTheChance() throws IOException {
    Call call =
        diagnose("state", "spots,smell\nyes,yes\n", "--where", "state != bad; state != well");
    assertTrue(call.out().contains("poor, chance 1.00"), call.toString());
  }

  @Test
  void diagnosisListsTheNearestWholeCasesThatMeetTheDemands() throws IOException {
    String query = "spots,smell,where\nyes,no,faults has rot\n";
    assertTrue(
        diagnose("faults", query, "--nearest", "1").out().contains("    1. p3 (similarity "));
    assertTrue(
        diagnose("faults", query, "--nearest", "1", "--format", "jsonl")
            .out()
            .contains("\"nearest\":[{\"case\":\"p3\""));
    List<String> rows =
        diagnose("faults", query, "--nearest", "2", "--format", "csv").out().lines().toList();
    assertEquals(3, rows.size());
    assertTrue(rows.get(2).contains(",2,p7,"), rows.get(2));
  }

  /** Spots mean blight, and a smell means rot. */
  private Call diagnose(String solution, String queries, String... options) throws IOException {
    List<String> kinds =
        List.of(
            "no,no,[],well",
            "yes,no,[blight],poor",
            "no,yes,[rot],poor",
            "yes,yes,[blight; rot],bad");
    StringBuilder plants = new StringBuilder("id,spots,smell,faults,state\n");
    for (int row = 0; row < 60; row++) {
      plants.append("p" + row + "," + kinds.get(row % kinds.size()) + "\n");
    }
    Path file = Files.writeString(folder.resolve("plants.csv"), plants);
    String other = solution.equals("state") ? "faults" : "state";
    return Call.piped(
        queries,
        Stream.concat(
                Stream.of(
                    "diagnose",
                    file,
                    "--solution",
                    solution,
                    "--ignore",
                    other,
                    "--threshold",
                    "0",
                    "--queries",
                    "-"),
                Stream.of(options))
            .toArray());
  }

  @Test
  void aTestCanHaveDemands() throws IOException {
    trips();
    String text =
        """
        cases from "trips.csv" solution price

        test "cheap" {
          solve region = alps, days = 7
          where "price < 900", "transport != plane"
          expect price = 600
        }
        """;
    Path file = Files.writeString(folder.resolve("trips.cw"), text);
    assertEquals(Command.SUCCESS, Call.of("check", file).status());
    assertEquals(Command.SUCCESS, Call.of("format", file).status());
    assertEquals(text, Files.readString(file));
    Call failing = Call.of("check", Files.writeString(file, text.replace("900", "90")));
    assertTrue(
        (failing.out() + failing.err()).contains("No case meets \"price < 90\"."),
        failing.toString());
  }

  @Test
  void listsTheNearestCasesInEveryFormat() throws IOException {
    String query = "region,transport\nalps,train\n";
    assertTrue(
        solve(query, "--nearest", "2")
            .out()
            .contains(
                """
                    2. t1 (similarity 0.5): price = 1200
                      region = alps: similarity 1, share 0.5
                      transport = plane: similarity 0, share 0
                """));
    assertTrue(
        solve(query, "--nearest", "1", "--format", "jsonl")
            .out()
            .contains(
                """
                "nearest":[{"case":"t2","similarity":1,"solution":{"price":950},"attributes":{\
                "region":{"value":"alps","similarity":1,"share":0.5},"""));
    List<String> rows = solve(query, "--nearest", "2", "--format", "csv").out().lines().toList();
    assertEquals(3, rows.size());
    assertTrue(rows.get(2).endsWith(",2,t1,0.5,1200,alps,1,0.5,,,,plane,0,0"), rows.get(2));
  }

  @Test
  void oneJsonObjectGetsTheLineOfAFile() throws IOException {
    Domain domain = Opener.open(CaseSource.of(trips(), "price"), Progress.NONE);
    Answering answering = new Answering(domain, true, OptionalDouble.empty(), Progress.NONE);
    JsonQueryReader reader = new JsonQueryReader(domain);
    for (Map<String, Object> object :
        List.of(
            Json.object(
                "id", 7, "Region", "Alps", "days", "5..8", "where", List.of("price < 1000")),
            Json.object("problem", Map.of("days", 6.5), "region", "n/a", "where", ""),
            Json.object("days", 7, "note", "x", "price", 3, "where", "days > 20"))) {
      JsonQuery query = reader.read(object);
      QueryResult result = answering.answer(query.query(), 2, Progress.NONE);
      assertEquals(
          solve(text(object), "--format", "jsonl", "--nearest", "2").out(),
          text(new AnswerJson(answering).line(query.name().orElse("query1"), result, false)));
    }
    assertThrows(InputException.class, () -> reader.read(Map.of("regoin", "alps")));
    assertThrows(InputException.class, () -> reader.read(Map.of("days", "many")));
  }

  private static String text(Map<String, Object> object) throws IOException {
    StringWriter line = new StringWriter();
    try (JsonGenerator json = Json.generator(line)) {
      Json.write(json, object);
    }
    return line + "\n";
  }
}
