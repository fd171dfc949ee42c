package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.print.Printer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedExamplesTest {
  @Test
  void eachIsFormattedAndPassesItsCheck() throws IOException {
    List<Path> files;
    try (Stream<Path> all =
        Files.walk(Path.of(System.getProperty("casewright.home"), "examples"))) {
      files = all.filter(DomainText::isDomainFile).sorted().toList();
    }
    assertFalse(files.isEmpty());
    for (Path file : files) {
      assertEquals(0, Call.of("format", "--check", file).status(), file + " is not formatted");
      Call check = Call.of("check", "--strict", file);
      assertEquals(0, check.status(), check.out());
    }
  }

  @Test
  void whatOnlyTheOntologyTellsOfWrittenCasesCanBeNamed(@TempDir Path folder) throws IOException {
    Path example =
        Path.of(System.getProperty("casewright.home"), "examples/breast-cancer/breast-cancer.cw");
    Path file = folder.resolve("more.cw");
    Files.writeString(
        file,
        Printer.importOf(CaseSource.of(example), file)
            + "attribute tumor weight 0\n"
            + "rule r { when target has tumor including TripleNegativeTumor then add Chemotherapy because \".\" }");
    Call check = Call.of("check", "--evidence", file);
    assertTrue(check.out().contains("The rule r is confirmed by"), check.out());
  }
}
