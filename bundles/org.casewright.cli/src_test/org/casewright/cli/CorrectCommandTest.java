package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CorrectCommandTest {
  private final Path folder;

  CorrectCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void aNumberGetsThePlantedSlope() throws IOException {
    String rule =
        corrected("size,price\n10,130\n20,160\n30,190\n40,220\n50,250\n", "size,price\n80,340\n");

    assertTrue(rule.contains(" 3 ") && rule.contains("size"), rule);
  }

  @Test
  void anAnswerIsShownInTheDigitsOfTheCases() throws IOException {
    Path file = domain("size,price\n10,1301\n20,1604\n30,1902\n40,2207\n50,2503\n");
    Files.writeString(file, Files.readString(file).replace("retrieve 1", "retrieve 3"));

    String out = Call.piped("size,price\n83,3400.5\n", "correct", file, "--queries", "-").out();

    assertTrue(out.matches("(?s)The answer is \\d+, and should be 3400\\.5\\..*"), out);
    assertFalse(out.matches("(?s).*\\d\\.\\d+; right is.*"), out);
  }

  @Test
  void aSymbolGetsARuleOnTheDifference() throws IOException {
    String rule =
        corrected(
            "soil,light,plant\nsand,sun,thyme\nclay,sun,rose\nclay,shade,fern\n",
            "soil,light,plant\nsand,shade,moss\n");

    assertTrue(rule.contains("moss"), rule);
  }

  @Test
  void aPlantedRuleIsFoundWithoutNeedlessConditions() throws IOException {
    for (int seed = 0; seed < 3; seed++) {
      Random random = new Random(seed);
      StringBuilder cases = new StringBuilder("light,wind,bed,ph,plant\n");
      for (int row = 0; row < 60; row++) {
        boolean isShady = random.nextInt(4) == 0;
        cases.append(
            "%s,w%d,b%d,%s,%s\n"
                .formatted(
                    isShady ? "shade" : "sun",
                    random.nextInt(2),
                    random.nextInt(3),
                    (60 + random.nextInt(20)) / 10.0,
                    isShady ? "fern" : "rose"));
      }
      assertEquals(
          "1. When ph goes from > 4.5 to <= 4.5 and the solution has plant = rose, set plant to heather.",
          corrected(cases.toString(), "light,wind,bed,ph,plant\nsun,w0,b1,4.5,heather\n"));
    }
  }

  @Test
  void aSetLosesAndGainsMembers() throws IOException {
    String rule =
        corrected(
            "soil,light,care\nsand,sun,water;mulch\nclay,sun,water;dig\nclay,shade,dig;lime\nloam,sun,water\n",
            "soil,light,care\npeat,shade,dig;drain\n");

    assertTrue(rule.contains("lime") && rule.contains("drain"), rule);
  }

  @Test
  void aQueryThatContradictsACaseGetsNoRule() throws IOException {
    Path file = domain("size,price\n10,130\n20,160\n30,190\n");
    String before = Files.readString(file);

    Call call =
        Call.piped("size,price\n20,500\n", "correct", file, "--queries", "-", "--accept", 1);

    assertTrue(call.err().contains("[no-correcting-rule]"), call.toString());
    assertEquals(before, Files.readString(file));
  }

  @Test
  void aDomainThatDiagnosesIsLeftAsItIs() throws IOException {
    Path file = domain("noise,faults\nloud,belt;pump\nsoft,pump\nnone,belt\nodd,belt;pump\n");
    String text = Files.readString(file).replace("retrieve 1 nearest\n", "");
    Files.writeString(file, text);
    Call call =
        Call.piped("noise,faults\nnew,seal\n", "correct", file, "--queries", "-", "--accept", 1);
    assertTrue(call.err().contains("[diagnosing-domain]"), call.toString());
    assertEquals(text, Files.readString(file));
  }

  @Test
  void oneOfSeveralQueriesIsReportedAsJson() throws IOException {
    Path file = domain("size,price\n10,130\n20,160\n30,190\n");
    List<String> lines =
        Call.piped(
                "size,price\n10,130\n40,220\n",
                "correct",
                file,
                "--queries",
                "-",
                "--only",
                2,
                "--format",
                "jsonl")
            .out()
            .lines()
            .toList();
    assertTrue(
        lines.get(0).contains("\"gain\":1,\"better\":2,\"worse\":0,\"changed\":[{\"case\""),
        lines.get(0));
    assertTrue(
        lines
            .get(lines.size() - 1)
            .contains("\"answer\":{\"price\":190},\"truth\":{\"price\":220}"),
        lines.toString());
  }

  /** Accepts the first proposal, and gives its words. */
  private String corrected(String cases, String query) throws IOException {
    Path file = domain(cases);
    Call proposed = Call.piped(query, "correct", file, "--queries", "-");
    assertEquals(0, proposed.status(), proposed.toString());
    assertEquals(0, Call.piped(query, "correct", file, "--queries", "-", "--accept", 1).status());
    Call check = Call.of("check", file);
    assertTrue(
        check.status() == 0 && check.toString().contains("1 of 1 test passed"), check.toString());
    assertTrue(Call.piped(query, "correct", file, "--queries", "-").err().contains("already give"));
    return proposed.out().lines().filter(line -> line.startsWith("1. ")).findFirst().orElseThrow();
  }

  private Path domain(String cases) throws IOException {
    Files.writeString(folder.resolve("cases.csv"), cases);
    String solution = cases.substring(0, cases.indexOf('\n')).replaceFirst(".*,", "");
    return Files.writeString(
        folder.resolve("domain.cw"),
        "cases from \"cases.csv\" solution " + solution + "\nretrieve 1 nearest\n");
  }
}
