package org.casewright.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Queries with a numeric solution: retained, evaluated, and run as tests. */
class SolvedQueriesTest {
  private static final String CASES = "size,price\n10,100\n20,200\n30,300\n";
  private static final String DOMAIN =
      """
      cases from "t.csv" solution price
      attribute size: number
      retrieve 1 nearest
      rule by_size { then increase price by 10 per size }
      """;

  private static WorkingFolder folder(Path path) throws IOException {
    WorkingFolder folder = new WorkingFolder(path);
    folder.write("t.csv", CASES);
    folder.write("t.cw", DOMAIN);
    folder.write("solved.csv", "size,price\n12,120\n24,250\n");
    return folder;
  }

  @Test
  void retainsNumbers(@TempDir Path path) throws IOException {
    WorkingFolder folder = folder(path);
    folder.run("retain t.csv --queries solved.csv --only 1");
    folder.run("retain t.csv --queries solved.csv --only 2 --as 245");
    assertEquals(CASES + "12,120\n24,245\n", folder.read("t.csv"));
    folder.write("open.csv", "size\n15\n");
    assertEquals(Command.FAULT, folder.call("retain t.cw --queries open.csv").status());
    folder.run("retain t.cw --queries open.csv --as price=151");
    assertTrue(folder.read("t.cw").contains("solution price = 151"));
  }

  @Test
  void evaluatesOnATestFile(@TempDir Path path) throws IOException {
    String out = folder(path).run("evaluate t.cw --test solved.csv --format csv").out();
    assertTrue(out.contains("price,retrieval alone,35,"), out);
    assertTrue(out.contains("price,with rules,5,"), out);
  }

  @Test
  void aTableServesAsTests(@TempDir Path path) throws IOException {
    WorkingFolder folder = folder(path);
    folder.write("t.cw", DOMAIN + "tests from \"solved.csv\"\n");
    Call strict = folder.call("check t.cw");
    assertEquals(Command.FAULT, strict.status());
    assertTrue((strict.out() + strict.err()).contains("solved.csv:query2"), strict.toString());
    folder.write("t.cw", DOMAIN + "tests from \"solved.csv\" within 5%\n");
    Call lenient = folder.run("check t.cw");
    assertTrue((lenient.out() + lenient.err()).contains("2 of 2 tests passed"), lenient.toString());
  }
}
