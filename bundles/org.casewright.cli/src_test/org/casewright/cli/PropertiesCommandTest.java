package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.domain.CaseSource;
import org.casewright.domain.ontology.OntologyExport;
import org.casewright.dsl.Domains;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PropertiesCommandTest {
  private static final Path EXAMPLE =
      Stream.iterate(Path.of("").toAbsolutePath(), Path::getParent)
          .map(root -> root.resolve("examples/breast-cancer/breast-cancer.cw"))
          .filter(Files::exists)
          .findFirst()
          .orElseThrow();

  @TempDir Path folder = Path.of("");

  @Test
  void givesThePapersPropertiesFromADomainFile() {
    assertEquals(
        """
        case srce
          problem   Patient
          problem   age >= 30
          problem   age >= 45
          problem   age < 70
          problem   tumor.size >= 4
          problem   tumor.localization = Breast  (inferred)
                        Left-Breast is Breast
          problem   tumor.localization = Left-Breast
          solution  Mastectomy  (inferred)
                        Partial-Mastectomy is Mastectomy
          solution  Partial-Mastectomy
          solution  Surgery  (inferred)
                        Partial-Mastectomy is Mastectomy
                        Mastectomy is Surgery
          solution  Therapeutic-Decision  (inferred)
                        Partial-Mastectomy is Mastectomy
                        Mastectomy is Surgery
                        Surgery is Therapeutic-Decision
        """,
        properties(
            """
        concept Patient, Breast, Therapeutic-Decision
        concept Left-Breast is Breast
        concept Surgery is Therapeutic-Decision
        concept Mastectomy is Surgery
        concept Partial-Mastectomy is Mastectomy
        attribute age: number
        attribute tumor { size: number  localization: Breast }
        case srce {
          problem Patient, age in [45, 70), tumor.size >= 4, tumor.localization is Left-Breast
          solution Partial-Mastectomy
        }
        case young { problem age < 30  solution Surgery }
        """,
            "--case",
            "srce",
            "--explain"));
  }

  @Test
  void reasonsWithTheAxiomsOfADomainFile() {
    String shown =
        properties(
            """
        attribute age: number
        attribute skin: pale or red or blue
        attribute pain: none < mild < severe
        concept Rest, Refer
        concept Elderly means age > 70
        concept Urgent means (Elderly or pain >= severe) and not skin = pale
        case a { problem age = 71, skin = blue, pain = none  solution Refer }
        case b { problem age = 70, skin = blue, pain = mild  solution Rest }
        case c { problem age = 20, skin = red, pain = severe  solution Refer }
        case d { problem age = 90, skin = pale  solution Rest }
        """,
            "--format",
            "csv");
    assertEquals(
        List.of("a,problem,Elderly", "a,problem,Urgent", "c,problem,Urgent", "d,problem,Elderly"),
        shown
            .lines()
            .filter(line -> line.contains("inferred"))
            .map(line -> line.substring(0, line.indexOf(",inferred")))
            .toList());
    assertTrue(shown.contains("b,problem,age <= 70"), shown);
  }

  @Test
  void miningTheExampleFindsThePapersRule() {

    List<String> items =
        List.of(
            item("=", "age < 70"),
            item("-", "tumor.size < 4"),
            item("+", "tumor.size >= 4"),
            item("=", "Curettage"),
            item("=", "Mastectomy"),
            item("-", "PartialMastectomy"),
            item("+", "RadicalMastectomy"));
    for (String support : List.of("10%", "auto")) {
      Call call = Call.of("mine", EXAMPLE, "--min-support", support, "--format", "jsonl");
      assertTrue(
          call.out()
              .replace(" ", "")
              .lines()
              .anyMatch(line -> items.stream().allMatch(line::contains)),
          support + call.err());
    }
  }

  @Test
  void theExampleExportsAsOwlWithTheSameProperties() {
    Path exported = folder.resolve("exported.owl");
    OntologyExport.write(
        Domains.open(CaseSource.of(EXAMPLE), Progress.NONE), exported, Progress.NONE);
    Call original = Call.of("properties", EXAMPLE);
    assertTrue(original.out().contains("HighRiskPatient"), original.err());
    assertEquals(original.out(), Call.of("properties", exported).out());
  }

  private static String item(String mark, String property) {
    return "\"mark\":\"" + mark + "\",\"property\":\"" + property.replace(" ", "") + "\"";
  }

  private String properties(String domain, String... options) {
    Path file = folder.resolve("domain.cw");
    AtomicFile.writeString(file, domain);
    Call call = Call.of(Stream.concat(Stream.of("properties", file), Stream.of(options)).toArray());
    assertEquals(0, call.status(), call.err());
    return call.out();
  }
}
