package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Learning into an existing file gives what learning into a new one does. */
class RelearningTest {
  private static final String BY_HAND = "rule mine { then increase fee by 1 per km }\n";

  private static WorkingFolder rides(Path path) throws IOException {
    StringBuilder table = new StringBuilder("km,zone,night,tip,fee\n");
    for (int row = 1; row <= 30; row++) {
      int fee = row % 7 == 0 ? -999 : 3 * row + row % 3;
      table.append(
          row * 2
              + ","
              + (1 + row % 4)
              + ","
              + (row % 3 == 0 ? "yes" : "no")
              + ","
              + (row + row % 5)
              + ","
              + fee
              + "\n");
    }
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("rides.csv", table);
    return folder;
  }

  private static String answers(WorkingFolder folder, String file) {
    return folder.run("solve " + file + " --queries rides.csv --format csv").out();
  }

  @Test
  void otherOptionsAreRecordedAndTakeEffect(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    for (String options :
        List.of(
            "--solution fee --missing=-999",
            "--solution fee --ignore km",
            "--solution fee --info tip",
            "--solution fee --types zone=symbol",
            "--solution km",
            "--solution night",
            "--solution 4")) {
      Files.deleteIfExists(path.resolve("new.cw"));
      Files.deleteIfExists(path.resolve("old.cw"));
      folder.run("learn rides.csv --solution fee -o old.cw");
      folder.write("old.cw", "// Mine.\n" + folder.read("old.cw"));
      folder.run("learn rides.csv " + options + " -o old.cw");
      folder.run("learn rides.csv " + options + " -o new.cw");
      assertEquals(answers(folder, "new.cw"), answers(folder, "old.cw"), options);
      String once = folder.read("old.cw");
      assertTrue(once.startsWith("// Mine.\n"));
      folder.run("learn rides.csv -o old.cw");
      assertEquals(once, folder.read("old.cw"), options);
    }
  }

  @Test
  void anIgnoredColumnCanBecomeTheSolution(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    folder.run("learn rides.csv --solution fee --ignore tip -o old.cw");
    folder.run("learn rides.csv --solution tip -o old.cw");
    folder.run("learn rides.csv --solution tip -o new.cw");
    assertEquals(answers(folder, "new.cw"), answers(folder, "old.cw"));
  }

  @Test
  void aRuleByHandForTheOldSolutionStopsIt(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    String text = "cases from \"rides.csv\" solution fee\n" + BY_HAND;
    folder.write("own.cw", text);
    folder.assertRefuses("learn rides.csv --solution tip -o own.cw", "unfit-output");
    assertEquals(text, folder.read("own.cw"));
  }

  @Test
  void importedFilesKeepTheirCases(@TempDir Path path) throws IOException {
    WorkingFolder folder = rides(path);
    folder.write("base.cw", "cases from \"rides.csv\" solution fee\n");
    folder.write("top.cw", "import \"base.cw\"\n" + BY_HAND);
    folder.assertRefuses("learn rides.csv --missing=-999 -o top.cw", "options-elsewhere");
    folder.run("learn top.cw -o base.cw");
    assertTrue(folder.read("base.cw").startsWith("cases from \"rides.csv\""));
    folder.run("solve top.cw --queries rides.csv");
  }
}
