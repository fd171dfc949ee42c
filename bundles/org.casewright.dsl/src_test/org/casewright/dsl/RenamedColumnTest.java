package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.casewright.dsl.syntax.FileSet;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Problem;
import org.casewright.dsl.syntax.Replacement;
import org.casewright.dsl.translate.DeclaredSources;
import org.casewright.dsl.translate.Openings;
import org.casewright.dsl.translate.Translation;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenamedColumnTest {
  private static final String DOMAIN =
      """
      cases from "t.csv" solution price
      attribute area: number
      attribute urgent: yes or no
      rule by_area { then increase price by 10 per area }
      rule hurry { when target has urgent then increase price by 5 }
      """;

  private static List<Problem> errors(Path folder, String table, String text) throws IOException {
    Files.writeString(folder.resolve("t.csv"), table);
    FileSet files = new FileSet(List.of(folder.resolve("t.cw")), file -> Parsed.of(file, text));
    return new Translation(files, DeclaredSources.of(files), new Openings(), Progress.NONE)
        .analyse().problems().stream().filter(one -> one.diagnostic().isError()).toList();
  }

  @Test
  void isAnErrorWhoseFixRenamesEveryUse(@TempDir Path folder) throws IOException {
    String table = "floor_space,town,price\n10,Ely,100\n20,Rye,200\n";
    List<Problem> errors = errors(folder, table, DOMAIN);
    assertEquals(List.of("renamed-column"), codes(errors));
    assertTrue(errors.get(0).message().contains("now \"floor_space\""), errors.get(0).message());
    String fixed = Replacement.apply(DOMAIN, errors.get(0).fixes().get().get(0).replacements());
    assertEquals(DOMAIN.replace(" area", " floor_space"), fixed);
    assertEquals(List.of(), errors(folder, table, fixed));
  }

  @Test
  void aDroppedColumnIsAnError(@TempDir Path folder) throws IOException {
    assertEquals(
        List.of("missing-column"),
        codes(errors(folder, "urgent,price\nyes,100\nno,200\n", DOMAIN)));
  }

  @Test
  void aRetainedCaseDoesNotHideIt(@TempDir Path folder) throws IOException {
    String table = "floor,price\n10,100\n20,200\n";
    String written = DOMAIN + "case kept { problem area = 15 solution price = 150 }\n";
    assertEquals(List.of(), errors(folder, table, written));
    assertEquals(
        List.of("renamed-column"),
        codes(
            errors(folder, table, written.replace("per area", "per area evidence 2 of 2 pairs"))));
    assertEquals(
        List.of("renamed-column"),
        codes(errors(folder, table.replace("floor", "area_m2"), written)));
  }

  private static List<String> codes(List<Problem> problems) {
    return problems.stream().map(one -> one.diagnostic().code()).toList();
  }

  @Test
  void anEmptyColumnOrAnAttributeOfQueriesIsNone(@TempDir Path folder) throws IOException {
    assertEquals(List.of(), errors(folder, "area,rooms,price\n,1,100\n,3,200\n", DOMAIN));
  }
}
