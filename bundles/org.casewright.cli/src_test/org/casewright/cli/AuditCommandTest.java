package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
  private static final String HEADER = "size,colour,price\n";

  private static String rows() {
    StringBuilder rows = new StringBuilder();
    for (int size = 20; size < 140; size++) {
      rows.append(size + "," + (size % 2 == 0 ? "yellow" : "purple") + "," + size * 10 + "\n");
    }
    return rows.toString();
  }

  /** Cases 121 to 125 have one fault each. */
  private static WorkingFolder spoilt(Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write(
        "t.csv",
        HEADER
            + rows()
            + "65526,yellow,700\n31,yelow,310\n40,yellow,400\n50,yellow,560\n61,yellow,1300\n");
    return folder;
  }

  private static List<String> findings(WorkingFolder folder, String cases) {
    return folder
        .run("audit " + cases + " --format jsonl")
        .out()
        .lines()
        .map(
            line -> line.substring(0, line.indexOf(']')).replaceAll("[\"{ ]|code|cases|[:\\[]", ""))
        .toList();
  }

  @Test
  void listsEachKindOfFaultAndTheSurestFirst(@TempDir Path path) throws IOException {
    WorkingFolder folder = spoilt(path);
    List<String> findings = findings(folder, "t.csv");
    assertEquals("outlier,case121", findings.get(0));
    assertEquals(
        Set.of(
            "outlier,case121",
            "rare-spelling,case122",
            "duplicate,case21,case123",
            "contradiction,case31,case124",
            "doubtful-solution,case125"),
        Set.copyOf(findings));
    assertTrue(folder.run("audit t.csv").out().contains("Correct case122 to colour = yellow."));
    assertTrue(folder.run("mine t.csv").err().contains("[suspect-cases]"));
  }

  @Test
  void decisionsOutliveInsertedRowsAndRelearning(@TempDir Path path) throws IOException {
    WorkingFolder folder = spoilt(path);
    String table = folder.read("t.csv");
    folder.run("audit t.csv --set-aside case121,case123,case124 --because wrong");
    folder.run("audit t.cw --correct case122 --to colour=yellow --because typo");
    folder.run("audit t.csv --confirm case125 --because checked");
    assertEquals(table, folder.read("t.csv"));
    assertEquals(List.of(), findings(folder, "t.csv"));
    folder.run("format --check t.cw");

    folder.write("t.csv", table.replace(HEADER, HEADER + "19,purple,190\n18,yellow,180\n"));
    Call learning = folder.run("learn t.csv -o t.cw");
    assertFalse(learning.err().contains("case123"), learning.err());
    Call audit = folder.run("audit t.cw");
    assertEquals("No finding among 124 cases. Set aside: 3. Confirmed: 1.\n", audit.err());
  }

  @Test
  void aDecisionLapsesRatherThanMeetAnotherCase(@TempDir Path path) throws IOException {
    WorkingFolder folder = spoilt(path);
    folder.run("audit t.csv --set-aside case121,case123 --because wrong");
    // The outlier is mended, and of the two copies one is left.
    folder.write("t.csv", HEADER + rows() + "70,purple,700\n");
    String err = folder.run("audit t.cw").err();
    assertEquals(2, err.lines().filter(line -> line.contains("[lapsed-decision]")).count(), err);
    assertTrue(err.contains("among 121 cases"), err);
  }

  @Test
  void aNamedCaseIsKnownByItsNameTooInAnyFormat(@TempDir Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    String row =
        "{\"id\": \"%s\", \"leaf\": \"pale\", \"tags\": [\"a\", \"b\"], \"fault\": \"Rot\"}\n";
    folder.write("t.jsonl", row.formatted("p1") + row.formatted("p2"));
    folder.run("audit t.jsonl --set-aside p2 --because twice");
    folder.write("t.jsonl", row.formatted("p2") + row.formatted("p3") + row.formatted("p1"));
    assertEquals(List.of("duplicate,p3,p1"), findings(folder, "t.cw"));
    folder.assertRefuses("audit t.cw --confirm p2 --because x", "unknown-case");
  }

  @Test
  void learningTrustsAConfirmedValue(@TempDir Path path) throws IOException {
    WorkingFolder folder = spoilt(path);
    String learn = "learn t.csv --max-rules 0 -o t.cw";
    assertTrue(folder.run(learn).err().contains("[case-set-aside]"));
    folder.write("t.cw", folder.read("t.cw").replace("set-aside", "confirm"));
    assertFalse(folder.run(learn).err().contains("case121"));
  }

  @Test
  void aBadDecisionChangesNothing(@TempDir Path path) throws IOException {
    WorkingFolder folder = spoilt(path);
    assertEquals(Command.MISUSE, folder.call("audit t.csv --set-aside case1").status());
    for (String call :
        List.of(
            "--correct case1 --to size=big", "--correct case1 --to sise=2", "--confirm case999")) {
      assertEquals(Command.FAULT, folder.call("audit t.csv --because x " + call).status(), call);
    }
    assertFalse(Files.exists(path.resolve("t.cw")));
  }
}
