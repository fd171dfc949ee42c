package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class CheckCommandTest {
  static final String DOMAIN =
      """
      domain clinic
      concept Partial, Radical is Surgery
      concept Chemo, Patient
      disjoint Partial, Radical
      attribute age: number cut at 70
      attribute size: number cut at 4
      case c1 { problem Patient, age = 50, size = 2 solution Partial }
      case c2 { problem Patient, age = 52, size = 5 solution Radical }
      case c3 { problem Patient, age = 75, size = 2 solution Partial, Chemo }
      case c4 { problem Patient, age = 77, size = 6 solution Radical, Chemo }
      rule larger { when size goes from < 4 to >= 4 then replace Partial with Radical because "Too large." }
      """;

  private final Path folder;

  CheckCommandTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void aSoundFilePassesInSilence() throws IOException {
    Call call = check("");
    assertEquals(List.of(0, ""), List.of(call.status(), call.out()));
  }

  @Test
  void underlinesTheRuleThatCanNeverFire() throws IOException {
    Call call =
        check(
            "rule odd { when target has age < 30, target has age >= 70 then add Chemo because \"?\" }");
    assertEquals(1, call.status());
    assertEquals(
        folder.resolve("clinic.cw")
            + """
        :12:6: error: The rule odd can never fire: the target would need age < 30 and age >= 70. Correct its conditions, or delete it. [never-fires]
          12 | rule odd { when target has age < 30, target has age >= 70 then add Chemo because "?" }
             |      ^^^
        """,
        call.out());
  }

  @Test
  void eachFlawHasItsCode() throws IOException {
    String rules =
        """
        rule idle { when solution has Chemo, target has age < 20 then add Chemo priority -1 because "." }
        rule again { when size goes from < 4 to >= 4 then replace Partial with Radical because "." }
        rule narrower { when size goes from < 2 to >= 9 then replace Partial with Radical because "." }
        rule vague { when target has age in [20, 30), solution lacks Surgery then add Surgery because "." }
        rule mixed { when target has age in [30, 40), size goes from >= 4 to < 4, solution has Radical then add Partial because "." }
        rule silent { when age goes from < 70 to >= 70 then add Chemo }
        rule frail { when target has age >= 80, target has size < 1 then remove Chemo because "." }
        """;
    List<String> found =
        Pattern.compile("\"code\":\"([a-z-]+)\".*\"rule\":\"(\\w+)\"")
            .matcher(check(rules, "--format", "jsonl").out())
            .results()
            .map(line -> line.group(2) + " " + line.group(1))
            .toList();
    assertEquals(
        List.of(
            "idle changes-nothing",
            "again duplicate",
            "narrower subsumed",
            "vague abstract-decision",
            "mixed inconsistent-solution",
            "silent missing-explanation",
            "frail conflict"),
        found);
  }

  @Test
  void aConflictComesWithACounterexampleAndAPriorityEndsIt() throws IOException {
    String rules =
        "rule old { when target has age >= 70 then add Chemo because \".\" }\nrule small { when target has size < 4 then remove Chemo because \".\" %s }";
    String line = check(rules.formatted(""), "--format", "jsonl").out();
    assertTrue(
        line.contains(
            "\"witness\":{\"source\":{},\"solution\":{\"decisions\":[\"Chemo\"]},\"target\":{\"age\":75,\"size\":2}}"),
        line);
    assertEquals(1, check(rules.formatted(""), "--strict").status());
    assertEquals("", check(rules.formatted("priority 1")).out());
  }

  @Test
  void theOntologyCounts() throws IOException {
    String out =
        check(
                """
        concept Elderly means Patient and age >= 70
        rule young { when target has Elderly, target has age < 40 then add Chemo because "." }
        rule old { when target has Elderly then add Chemo because "." }
        rule older { when target has Patient, target has age >= 80 then add Chemo because "." }
        rule unfit = old then slim
        rule slim { when source has age < 40, target has size < 1 then replace Radical with Partial because "." }
        rule fit { when target has Patient, target has age < 60 then remove Chemo because "." }
        """)
            .out();
    assertTrue(out.contains("young can never fire: the ontology allows no such target"), out);
    assertTrue(out.contains("older is subsumed by old"), out);
    assertTrue(out.contains("The steps of unfit do not compose"), out);
    assertFalse(out.contains("fit conflicts with old"), out);
  }

  @Test
  void runsTestsAndWritesJUnitXml() throws Exception {
    Path report = folder.resolve("tests.xml");
    Call call =
        check(
            """
        rule older { when age goes from < 70 to >= 70 then add Chemo because "." }
        test "a <large> & \\"new\\" tumor" { adapt c1 to size = 5 expect Radical }
        test "wrong" { solve age = 50, size = 2 expect Radical }
        """,
            "--junit",
            report);
    assertEquals(1, call.status());
    assertTrue(
        call.out().contains("It expects Radical, but gets Partial. No rule applied. [test-failed]"),
        call.out());
    assertTrue(call.out().contains("No test exercises older."), call.out());
    Element suite =
        (Element)
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("testsuite")
                .item(0);
    assertEquals(
        List.of("2", "1"), List.of(suite.getAttribute("tests"), suite.getAttribute("failures")));
    assertEquals(
        "a <large> & \"new\" tumor",
        ((Element) suite.getElementsByTagName("testcase").item(0)).getAttribute("name"));
  }

  @Test
  void tellsEvidenceAndGaps() throws IOException {
    String out = check("", "--evidence", "--gaps").out();
    assertTrue(out.contains("larger is confirmed by 100% of 4 pairs"), out);
    assertTrue(
        out.contains("No rule handles that age rises while Chemo is gained, as in 4 of"), out);
  }

  @Test
  void findsGeneralCasesThatOverlapAndProblemsThatNoneCovers() throws IOException {
    String out =
        check(
                """
        case g1 { problem Patient, age in [0, 60) solution Partial }
        case g2 { problem Patient, age >= 50, size < 4 solution Radical }
        """)
            .out();
    assertTrue(out.contains("g2 and g1 both cover Patient, age = 50, size = 3"), out);
    assertTrue(out.contains("No general case covers age >= 60, size >= 4."), out);
  }

  @Test
  void checksFilesOfOneDomainTogetherAndReportsSyntaxErrorsAsLines() throws IOException {
    Path more =
        Files.writeString(
            folder.resolve("more.cw"),
            "rule twin { when size goes from < 4 to >= 4 then replace Partial with Radical because \".\" }");
    assertTrue(check("", more).out().contains("[duplicate]"));
    Call broken = check("rule {", "--format", "jsonl");
    assertEquals(1, broken.status());
    assertTrue(
        broken.out().startsWith("{\"file\":") && broken.out().contains("\"line\":12"),
        broken.out());
  }

  private Call check(String more, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("clinic.cw"), DOMAIN + more + "\n");
    return Call.of(Stream.concat(Stream.of("check", file), Stream.of(options)).toArray());
  }
}
