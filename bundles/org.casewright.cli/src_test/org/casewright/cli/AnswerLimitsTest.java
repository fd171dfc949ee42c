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

class AnswerLimitsTest {
  private static final String FEES =
      "km,van,fee\n20,no,5\n23,yes,14\n27,no,26\n32,yes,41\n38,no,59\n45,yes,80\n";
  private static final String FROM = "cases from \"fees.csv\" solution fee\n";
  private static final String PER_KM = "rule far { then increase fee by 3 per km %s }\n";
  private static final String BY_VAN =
      "rule van { when target has van then multiply fee by 10 %s }\nretrieve 1 nearest\n";
  private static final String EVIDENCE = "evidence 9 of 10 pairs";

  @TempDir Path folder = Path.of("");

  private Call solve(String knowledge, String queries, String... options) throws IOException {
    Files.writeString(folder.resolve("fees.csv"), FEES);
    Path domain = Files.writeString(folder.resolve("fees.cw"), knowledge);
    Path file = Files.writeString(folder.resolve("queries.csv"), queries);
    Call call =
        Call.of(
            Stream.concat(Stream.of("solve", domain, "--queries", file), Stream.of(options))
                .toArray());
    assertEquals(0, call.status(), call.err());
    return call;
  }

  private String line(String knowledge, String query, String... options) throws IOException {
    return solve(
            knowledge,
            "km,van\n" + query + "\n",
            Stream.concat(Stream.of("--format", "jsonl"), Stream.of(options))
                .toArray(String[]::new))
        .out();
  }

  private static void assertHas(String text, String... parts) {
    for (String part : parts) {
      assertTrue(text.contains(part), part + " in " + text);
    }
  }

  @Test
  void anAnswerKeepsTheSignOfTheCasesUnlessBoundsOrATestSayOtherwise() throws IOException {
    String rules = FROM + PER_KM.formatted("");
    assertHas(line(rules, "10,no"), "{\"fee\":0}", "\"bounded\":[\"fee\"]", "\"outside\":[\"km\"]");
    assertHas(
        line(rules + "test free { solve km = 10, van = no expect fee = 0 }", "10,no"),
        "{\"fee\":0}");
    assertHas(line(rules + "attribute fee bounds any", "10,no"), "{\"fee\":-25}", "\"bounded\":[]");
    assertHas(line(rules + "attribute fee bounds [2, 90]", "10,no"), "{\"fee\":2}", "\"fee\":[2,");
    assertHas(line(rules + "attribute fee bounds [2, 90]", "99,yes"), "{\"fee\":90}");
    assertHas(
        line(rules + "test refund { solve km = 15, van = no expect fee = -10 }", "10,no"),
        "{\"fee\":-25}");
    assertEquals(0, Call.of("check", folder.resolve("fees.cw")).status());
  }

  @Test
  void fittedRulesStayNearTheCasesAndWrittenOnesNeedNot() throws IOException {
    assertHas(line(FROM + BY_VAN.formatted(""), "45,yes"), "{\"fee\":800}");
    assertHas(line(FROM + BY_VAN.formatted(EVIDENCE), "45,yes"), "{\"fee\":120}");
    assertHas(
        line(
            FROM + BY_VAN.formatted(EVIDENCE) + "test t { solve km = 45, van expect fee = 120 }",
            "45,yes"),
        "{\"fee\":120}");
    assertHas(line(FROM + PER_KM.formatted(EVIDENCE), "65,yes"), "{\"fee\":140}");
  }

  @Test
  void declinesWhatStatesOrResemblesNothingAndStillNamesTheNearest() throws IOException {
    assertHas(
        line(FROM, "?,?", "--threshold", "0"),
        "\"solution\":{}",
        "\"solved\":false",
        "states nothing");
    assertHas(
        line(FROM, "900,?"), "\"solution\":{}", "\"sources\":[\"case", "resembles the query in km");
    assertHas(line(FROM, "900,?", "--threshold", "0"), "\"solved\":true", "\"outside\":[\"km\"]");
    assertHas(line(FROM, "30,yes", "--threshold", "0.99"), "\"solved\":false");
    for (String ordinary : List.of("30,?", "?,yes", "50,?", "900,yes")) {
      assertHas(line(FROM, ordinary), "\"solved\":true", "\"interval\":{\"fee\":[");
    }
    assertHas(line(FROM + PER_KM.formatted(EVIDENCE), "200,?"), "\"solved\":true");
    assertHas(line(FROM + PER_KM.formatted(EVIDENCE), "900,?"), "\"solved\":false");
    assertHas(line(FROM + PER_KM.formatted(""), "900,?"), "\"solved\":true");
    assertHas(
        solve(FROM, "km\n900\n").out(),
        "Declined\n",
        "km = 900, where they have [20, 45]",
        "Nearest: case");
  }

  @Test
  void aTestIsJudgedEvenWhereSolveDeclines() throws IOException {
    line(FROM + "test mean { solve {} expect fee = 37.5 }", "30,yes");
    assertEquals(0, Call.of("check", folder.resolve("fees.cw")).status());
  }

  @Test
  void everyFormatReportsATie() throws IOException {
    String domain = "cases from \"fees.csv\" solution van ignore fee\n";
    String query = "km\n25\n";
    assertHas(solve(domain, query).out(), "evenly split on van, between no and yes");
    assertHas(
        solve(domain, query, "--format", "jsonl").out(),
        "\"undecided\":[\"van\"]",
        "\"tied\":{\"van\":[\"no\",\"yes\"]}",
        "\"chance\":{\"van\":0.");
    assertHas(
        solve(domain, query, "--format", "csv").out(),
        "query,van,similarity,sources,rules,unhandled,solved,declined,outside,bounded,undecided,van chance",
        ",true,,,,van,0.");
  }

  @Test
  void theTextIsShortAndHasTheDigitsOfTheCases() throws IOException {
    String domain =
        FROM
            + "retrieve 6 nearest sharpness 1\n"
            + PER_KM.replace("3", "2.917").formatted(EVIDENCE);
    List<String> lines = solve(domain, "km,van\n30,yes\n").out().strip().lines().toList();
    assertEquals(3, lines.size(), lines.toString());
    assertTrue(
        lines.get(0).matches("Query \\w+: fee = \\d+ \\(90% interval \\d+ to \\d+\\)"),
        lines.get(0));
    assertHas(lines.get(1), "and 3 more cases");
    assertHas(
        solve(FROM + "rule half { then multiply fee by 0.5 }", "km,van\n20,no\n").out(),
        "fee = 2.5 ");
  }

  @Test
  void aRuleCanAskForAnUnknownValue() throws IOException {
    String domain =
        FROM
            + "retrieve 1 nearest rule unsure { when van goes from not (unknown) to (unknown) then increase fee by 7 }";
    assertHas(line(domain, "45,?"), "{\"fee\":87}");
    assertHas(line(domain, "45,yes"), "{\"fee\":80}");
    assertHas(
        solve(domain, "km,van\n45,yes\n", "--explain").out(), "but the rule needs an unknown van");
  }
}
