package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.codes;
import static org.casewright.tables.Samples.column;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What stands above, among, beside and below the cases. */
class UntidyRowsTest extends SampleTest {
  private static final String HEADER = "crust,size,remedy\n";
  private static final String TOP = "pale,1.5,bake\ndark,20,cool\n";
  private static final String REST = "pale,31,bake\ndark,7.5,cool\n";
  private static final String CLEAN = HEADER + TOP + REST;

  private void assertClean(List<String> layouts, String... options) {
    List<String> clean = shown(files.csv(CLEAN));
    for (String layout : layouts) {
      assertEquals(clean, shown(files.csv(layout, options)), layout);
    }
  }

  @Test
  void aTitleMayHaveAnyNumberOfCells() {
    assertClean(
        List.of(
            "Loaves, of, all, the, ovens\n" + CLEAN,
            "# left, right, top\n" + CLEAN,
            "\"Loaves\" of week 3\r\n" + CLEAN,
            "sep=^\n" + CLEAN.replace(',', '^')));
    assertClean(
        List.of(
            "Loaves, left oven, spring\n" + CLEAN,
            "key,value\n".repeat(9) + "\n" + CLEAN,
            "# columns: crust,size,remedy\n" + CLEAN),
        "solution",
        "remedy");
    assertClean(List.of("Report,\"week 3\n" + CLEAN), "skip", "1");
  }

  @Test
  void aLastWordAloneIsNoCase() {
    assertClean(List.of(CLEAN + "END,,\n", CLEAN + "eof,,"));
  }

  @Test
  void aLastCaseOfNewWordsIsNoNote() {
    String above = "problem,comment,fix\nno toner,x,refill\n";
    for (String rest :
        List.of(
            "no net,y,restart\n\nflicker,,rewire\n",
            "\"no net\nsince noon\",y,restart\nflicker,,rewire\n",
            "\"no net\r\nsince noon\",y,restart\nError: disk full,z,delete logs\n")) {
      assertEquals(3, files.csv(above + rest).cases().size(), rest);
    }
  }

  @Test
  void aCommentThatListsTheColumnsDoesNotChooseTheSeparator() {
    String text =
        "#Attributes are: crust, size, remedy\n"
            + (TOP + REST).replace(',', ';').replace("cool", "cool, wait");
    assertEquals("NUMBER 1.5|20|31|7.5", column(files.csv(text, "solution", "size"), "size"));
  }

  @Test
  void remarksAmongTheCasesAreNoCases() {
    assertClean(
        Stream.of(
                "# left, right, top",
                "# second oven,,",
                "Second oven,,",
                "\u00A0,,",
                "\uFEFFCrust,Size,Remedy",
                "-----+----")
            .map(remark -> HEADER + TOP + remark + "\n" + REST)
            .toList());
    assertClean(List.of(HEADER + ":--,--:,---\n" + TOP + REST));
  }

  @Test
  void remarksBelowTheCasesAreNoCases() {
    assertClean(
        Stream.of(
                ",,\nExported by Ida,,",
                "Source: bakery",
                "\nSource: bakery, left oven",
                "(4 rows)",
                "* estimated,,",
                "\nExported on,2031-01-05,\nPrepared by,Ida,",
                "Collected by the night shift",
                "\nLegend,,\nsize,in cm,",
                "\n,,checked",
                "\nNote: sizes vary, as do, ovens",
                "\nExported:,2031-01-05,",
                "\nAll sizes are rounded, mostly",
                "Mean,15,",
                "Total,60,\nAverage,15,")
            .map(remark -> CLEAN + remark + "\n")
            .toList());
  }

  @Test
  void casesThatOnlyResembleRemarksAreKept() {
    for (String row :
        List.of(
            "#2 brown,3,bake",
            "average,3,",
            "#ff0000,9,bake",
            "% pale,9,bake",
            "% rye,9,knead",
            "# of seeds,3,",
            "// slashed,?,bake",
            "Note: burnt,4,bake")) {
      assertEquals(5, files.csv(CLEAN + row + "\n").cases().size(), row);
      assertEquals(5, files.csv(HEADER + row + "\n" + TOP + REST).cases().size(), row);
    }
    assertEquals(
        3, files.csv("name,size,remedy\nAnn Lee,1,bake\nBo Day,,\nCy Fox,2,cool\n").cases().size());
  }

  @Test
  void aCellTooManyIsNeverHidden() {
    assertRefused("row-length", 6, "4 cells", () -> files.csv(CLEAN + "#12,2,5,bake\n"));
    assertRefused(
        "row-length",
        6,
        "4 cells",
        () -> files.csv(CLEAN.replace("\n", ",\n") + "pale,2,5,bake,\n"));
  }

  @Test
  void jottingsBesideTheTableAreLeftOut() {
    String text = CLEAN.replace("\n", ",\n").replace("20,cool,", "20,cool,ask Ida");
    assertClean(List.of(text));
    assertTrue(codes(files.csv(text)).contains("unnamed-column"));
  }

  @Test
  void aValuePushedIntoTheMarginIsNoJotting() {
    String text = CLEAN.replace("\n", ",\n").replace("7.5,cool,", "7,5,cool");
    assertRefused("unnamed-column", 5, "--ignore column4", () -> files.csv(text));
  }

  @Test
  void namesMayLookLikeCommentsListsOrNumbers() {
    assertEquals(
        "SYMBOL pale|dark|pale|dark",
        column(files.csv(CLEAN.replace("crust", "# of crust")), "# of crust"));
    assertEquals(
        ColumnRole.SOLUTION,
        files
            .csv(CLEAN.replace("size", "\"size, net\""), "solution", "size, net")
            .columns()
            .get(1)
            .role());
    assertEquals("NUMBER 8|4", column(files.csv("0,1,2,3\n5,6,7,8\n1,2,3,4\n"), "3"));
  }

  @Test
  void aNameThatTwoColumnsHaveCannotChooseOne() {
    String text = CLEAN.replace("crust", "remedy");
    assertRefused("duplicate-column", 0, "\"remedy\"", () -> files.csv(text, "solution", "remedy"));
    assertTrue(codes(files.csv(text, "solution", "size")).contains("duplicate-column"));
  }

  @Test
  void whatIsNoTableIsCalledSo() {
    assertRefused(
        "not-a-table",
        4,
        "Convert it",
        () -> Samples.read(files.write("a.cases", "begin\nloaf\ncrust: pale,dark\nsize\nend\n")));
  }

  @Test
  void aRowOfMissingMarksIsNoCase() {
    for (String row : List.of("#N/A,,", "-,-,-", "NA,NA,NA", "?,?,?", ".,.,.", "-9,-9,")) {
      assertClean(List.of(CLEAN + row + "\n", HEADER + row + "\n" + TOP + REST), "missing", "-9");
    }
    assertEquals(3, files.csv("a,b\n+,-\n-,-\n-,+\n").cases().size());
  }

  @Test
  void everyRowMayStartLikeAComment() {
    assertEquals(
        "NUMBER 1|2|3",
        column(files.csv("% of,size,fix\n% rye,1,a\n% oat,2,b\n% nut,3,a\n"), "size"));
  }

  @Test
  void aTableOfTwoColumnsMayHaveANoteToo() {
    String two = "crust,remedy\npale,bake\ndark,cool\npale,bake\n";
    assertEquals(3, files.csv(two + "Weighed by the baker,\n").cases().size());
    assertEquals(4, files.csv(two + "very dark,\n").cases().size());
  }

  @Test
  void aRowThatMayBeCommentedOutIsAskedAbout() {
    for (String row : List.of("#pale,9,bake", "# pale,9,bake", "//dark,9,bake", "%dark,9,bake")) {
      String text = HEADER + TOP + row + "\n" + REST;
      assertRefused("ambiguous-comment", 4, "--marked-rows comments", () -> files.csv(text));
      assertClean(List.of(text), "marked-rows", "comments");
      assertEquals(5, files.csv(text, "marked-rows", "cases").cases().size());
    }
  }

  @Test
  void aLastCaseWithoutSolutionIsNoNote() {
    for (String row : List.of("\nslightly burnt,12,", "\nError: E42,5,")) {
      assertEquals(5, files.csv(CLEAN + row + "\n").cases().size(), row);
    }
  }

  @Test
  void aRowOfMissingMarksRenamesNoCase() {
    assertEquals(
        List.of("case1", "case2", "case4", "case5"),
        files.csv(HEADER + TOP + "?,?,?\n" + REST).cases().ids());
  }
}
