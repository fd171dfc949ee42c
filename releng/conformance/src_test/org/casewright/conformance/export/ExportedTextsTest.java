package org.casewright.conformance.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.casewright.conformance.Launch;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.domain.open.Opener;
import org.casewright.domain.open.Queries;
import org.casewright.engine.export.Exporter;
import org.casewright.export.ExportOptions;
import org.casewright.export.Target;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.demands.Demand;
import org.casewright.runtime.demands.DemandReader;
import org.casewright.runtime.embedded.QueryValues;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Exported code reads a text as a query file beside the cases has it, or refuses it. */
class ExportedTextsTest {
  private static final String REFUSED = "refused";
  private static final String CASES =
      """
      lap (mm:ss);start;rest;load;icd9;seen;finish
      3:45;08:30;2:10;1,5;250.1;24.12.2031;45:10
      4:10;21:15;3:20;1.250,5;250.10;25.12.2031;50:00
      3:45;08:30;2:10;2,5;007;24.12.2031;45:10
      """;

  /** A column, a text, and how exported code shows its value. */
  private static final String READINGS =
      """
      lap (mm:ss);3:45;00:03:45
      lap (mm:ss);3:45..75:00;[00:03:45, 01:15]
      lap (mm:ss);1:03:45;01:03:45
      lap (mm:ss);4.5;refused
      start;3:45;03:45
      start;25:45;00:25:45
      rest;3:45;00:03:45
      rest;12:30;00:12:30
      finish;12:30;00:12:30
      load;4,5;4.5
      load;< 0,125;< 0.125
      load;4.5;4.5
      load;1.2500;1.25
      load;(4, 5);(4, 5)
      load;1.250;1250
      load;1..1.250;[1, 1250]
      load;1,250;1.25
      load;(4,5);-4.5
      load;12 kg;refused
      load;$5;refused
      load;1e999;refused
      icd9;250.10;250.10
      icd9;="007";007
      seen;2031-12-24;2031-12-24
      seen;24.12.2031;2031-12-24
      seen;01/02/2031;2031-02-01
      """;

  @TempDir Path folder = Path.of("");

  @Test
  void textsFollowTheCasesOrAreRefused() throws Exception {
    Domain domain = open(CASES, Map.of("short-times", "minutes"));
    assertReadings(domain, READINGS);
    DemandReader demands = Queries.demandReader(domain);
    Demand quick = demands.read(List.of("rest < 3:00"), Place.NOWHERE).get(0);
    assertEquals(
        2,
        domain.cases().cases().stream()
            .filter(one -> quick.isMetBy(one.values(), domain.vocabulary().taxonomy()))
            .count());
    Files.writeString(
        export(domain, Target.JAVA).resolve("src/main/java/sample/Read.java"),
        """
        package sample;

        public final class Read {
          private Read() {}

          public static int admitted(String demand) {
            return new Reasoner().nearest(Problem.empty().withLoad(2), 3, demand).size();
          }

          public static String shown(String name, String text) {
            var attribute = Attributes.VOCABULARY.attribute(name);
            try {
              return attribute.show(Attributes.QUERY_VALUES.read(attribute, text).orElseThrow());
            } catch (IllegalArgumentException e) {
              return "refused";
            }
          }
        }
        """);
    Path java = folder.resolve(Target.JAVA.word());
    try (JavaProject project = new JavaProject(java, java.toString())) {
      assertEquals("2", project.call("sample.Read", "admitted", "rest < 3:00"));
      for (String line : READINGS.lines().toList()) {
        String[] cells = line.split(";");
        assertEquals(cells[2], project.call("sample.Read", "shown", cells[0], cells[1]), line);
      }
    }
    String messages =
        python(
            """
            from runs_rules import nearest, read
            assert len(nearest({"load": 2}, 3, "rest < 3:00")) == 2
            codes = [{"icd9": 250.10}, {"icd9": 7}]
            for wrong in [*codes, {"seen": 306}, {"load": float("inf")}]:
                try:
                    raise AssertionError(read(wrong, "problem"))
                except ValueError as error:
                    print(error)
            assert read({"seen": 20311224}, "problem") == read({"seen": "2031-12-24"}, "problem")
            """);
    for (String cause : List.of("250.1 or 250.10", "text: 007", "2024-03-31", "1e100")) {
      assertTrue(messages.contains(cause), messages);
    }
  }

  @Test
  void withoutSuchConventionsPointsStartDecimalsAndDurationsNeedSeconds() throws Exception {
    assertReadings(
        open("hours worked;pace;load;finish\n7:30;0:04:10;1.5;a\n8:00;0:05:00;2.5;b\n", Map.of()),
        """
        hours worked;41:30;41:30
        pace;4:10;refused
        pace;0:04:10;00:04:10
        load;1.250;1.25
        load;1,250;refused
        """);
  }

  @Test
  void pythonRefusesACaseWhoseSolutionTheAxiomsRuleOut() throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("runs.cw"),
            """
            concept Walk, Run
            disjoint Walk, Run
            concept Both is Walk and Run
            attribute load: number
            solution attribute finish: symbol
            case a { problem load = 1 solution finish = Walk }
            """);
    Launch.casewright(folder, "export", file.toString(), "--to", "cbrkit", "-o", "cbrkit").result();
    String told =
        python(
            """
            from runs_rules import Reasoner
            for finish in ("Run", "Both"):
                try:
                    Reasoner().replace("a", {"load": 2, "finish": finish})
                except ValueError as error:
                    print(error)
            """);
    assertEquals("The ontology rules the case a out: nothing has finish: Both", told.strip());
  }

  private void assertReadings(Domain domain, String readings) throws Exception {
    QueryValues values = new QueryValues(domain.vocabulary(), Queries.spelling(domain));
    List<String> expected = new ArrayList<>();
    for (String line : readings.lines().toList()) {
      String[] cells = line.split(";");
      Attribute attribute = domain.vocabulary().attribute(cells[0]);
      // Python shows a time as its number of hours.
      Attribute plain = attribute.withNotation(Notation.PLAIN);
      expected.add(shown(plain, () -> values.read(attribute, cells[1])));
      assertEquals(cells[2], shown(attribute, () -> values.read(attribute, cells[1])), line);
      if (!cells[2].equals(REFUSED)) {
        String row = "id;" + cells[0] + "\nq;\"" + cells[1].replace("\"", "\"\"") + "\"\n";
        Path file = Files.writeString(folder.resolve("query.csv"), row);
        Queries queries = Queries.read(file, domain, Map.of(), Progress.NONE);
        assertEquals(
            values.read(attribute, cells[1]), queries.cases().get(0).values().get(cells[0]), line);
      }
    }
    Files.writeString(export(domain, Target.CBRKIT).resolve("readings.txt"), readings);
    String inPython =
        python(
            """
            from runs_rules import ATTRIBUTES, read
            for line in open("readings.txt"):
                name, text, _ = line.split(";")
                try:
                    print(ATTRIBUTES[name].show(read({name: text}, ATTRIBUTES[name].side)[name]))
                except ValueError:
                    print("refused")
            """);
    assertEquals(expected, inPython.lines().toList());
  }

  private static String shown(Attribute attribute, Supplier<Optional<Value>> reading) {
    try {
      return attribute.show(reading.get().orElseThrow());
    } catch (IllegalArgumentException e) {
      return REFUSED;
    }
  }

  private Domain open(String cases, Map<String, String> reading) throws Exception {
    Path table = Files.writeString(folder.resolve("runs.csv"), cases);
    return Opener.open(
        new CaseSource(table, List.of("finish"), List.of(), List.of(), Optional.empty(), reading),
        Progress.NONE);
  }

  private Path export(Domain domain, Target target) {
    Path into = folder.resolve(target.word());
    Exporter.plan(domain, new ExportOptions(target, Optional.of("sample")), into, Progress.NONE)
        .write(true, Progress.NONE);
    return into;
  }

  private String python(String program) throws Exception {
    return Launch.of(
            new ProcessBuilder("python3", "-c", program)
                .directory(folder.resolve(Target.CBRKIT.word()).toFile()))
        .result();
  }
}
