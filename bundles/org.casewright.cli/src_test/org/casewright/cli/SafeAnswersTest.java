package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where an answer would be wrong, none is given. */
class SafeAnswersTest {
  private static final String MODEL =
      """
      <Project><model><concept name="Loaf">
        <desc name="crust" type="Symbol"/><desc name="fix" type="Symbol"/>
        <amalgam name="a" type="NEURAL_NETWORK_SOLUTION_GABEL" active="true"/>
      </concept></model></Project>
      """;
  private static final String CASES =
      """
      <Project><instances name="Loaf">
        <instance id="L1"><att name="crust" value="dark"/><att name="fix" value="cool"/></instance>
        <instance id="L2"><att name="crust" value="pale"/><att name="fix" value="bake"/></instance>
      </instances></Project>
      """;

  @Test
  void aMycbrProjectRanksByOtherSimilaritiesOnlyIfTheUserSaysSo(@TempDir Path folder)
      throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("a.prj")))) {
      zip.putNextEntry(new ZipEntry("a.myCBR"));
      zip.write(MODEL.getBytes(StandardCharsets.UTF_8));
      zip.putNextEntry(new ZipEntry("a.myCB"));
      zip.write(CASES.getBytes(StandardCharsets.UTF_8));
    }
    Files.writeString(folder.resolve("q.csv"), "crust\npale\n");
    WorkingFolder working = new WorkingFolder(folder);
    working.run("init a.prj -o a.cw");
    for (String line :
        List.of(
            "solve a.prj --queries q.csv",
            "solve a.cw --queries q.csv",
            "diagnose a.prj --queries q.csv",
            "evaluate a.prj",
            "export a.cw --to java -o out")) {
      Call call = working.call(line);
      assertEquals(Command.FAULT, call.status(), line);
      assertTrue(call.err().contains("no answer is given"), call.err());
    }
    assertTrue(
        working.call("solve a.prj --queries q.csv --similarities nearest").out().contains("bake"));
  }

  @Test
  void rulesReadACyclicNumberOnTheTurnOfTheCases(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("q.csv"), "hour\n0\n46\n");
    Files.writeString(
        folder.resolve("a.cw"),
        """
        attribute hour: number similarity cyclic 24
        solution attribute load: number
        case early { problem hour = 3 solution load = 50 }
        case late { problem hour = 24 solution load = 70 }
        retrieve 1 nearest
        rule hourly { then increase load by 2 per hour because "Invented." }
        """);
    String answers = new WorkingFolder(folder).call("solve a.cw --queries q.csv").out();
    assertTrue(
        answers.contains("query1: load = 70") && answers.contains("query2: load = 66"), answers);
  }

  @Test
  void aResultThatOverflowsIsNoValue(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("q.csv"), "x\n3\n");
    for (List<String> overflow :
        List.of(
            List.of("1e50", "multiply y by 1e300"), List.of("2024-01-01", "increase y by 1e50"))) {
      Files.writeString(folder.resolve("t.csv"), "x,y\n1,%s\n2,%<s\n".formatted(overflow.get(0)));
      Files.writeString(
          folder.resolve("d.cw"),
          "domain d\ncases from \"t.csv\"\nrule huge { then " + overflow.get(1) + " }\n");
      Call call = new WorkingFolder(folder).run("solve d.cw --queries q.csv --format jsonl");
      assertFalse(call.out().contains("\"y\":"), call.out());
    }
  }
}
