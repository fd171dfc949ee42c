package org.casewright.tables;

import static org.casewright.tables.Samples.assertRefused;
import static org.casewright.tables.Samples.column;
import static org.casewright.tables.Samples.shown;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import org.casewright.runtime.InputException;
import org.junit.jupiter.api.Test;

/** Headers of several rows, as survey and analysis tools write them. */
class HeaderRowsTest extends SampleTest {
  private static final String NAMES = "id,age,smoker,advice\n";
  private static final String CASES =
      "r1,34,yes,rest\nr2,51,no,walk\nr3,29,no,rest\nr4,62,yes,walk\n";

  @Test
  void questionsLabelsUnitsAndTypesAreNoCases() {
    String imports = "\"{\"\"ImportId\"\":\"\"QID1\"\"}\"";
    for (String further :
        List.of(
            "Response ID,How old are you?,Do you smoke?,What were you told?\n"
                + String.join(",", imports, imports, imports, imports),
            "Record,Age in years,Current smoker,Given at discharge",
            ",Open-Ended Response,Response,Response",
            ",years,,",
            "Person,Years lived,Uses tobacco,What was said",
            "[-],[a],[-],[-]\n,Avg,,",
            "string,int,bool,string",
            "s,c,d,d")) {
      List<String> clean = shown(files.csv(NAMES + CASES));
      assertEquals(clean, shown(files.csv(NAMES + further + "\n" + CASES)), further);
      assertEquals(
          clean, shown(files.csv(NAMES + further + "\n" + CASES, "solution", "advice")), further);
      assertEquals(
          8, files.csv((NAMES + further + "\n" + CASES).repeat(2)).cases().size(), further);
    }
  }

  @Test
  void aQuestionOverSeveralColumnsIsJoinedToItsChoices() {
    Table table =
        files.csv(
            """
        Respondent,Travel,,Ticket
        ,Bus,Tram,Response
        101,Bus,,single
        102,,Tram,monthly
        103,Bus,Tram,monthly
        """);
    assertEquals(List.of("Respondent", "Travel.Bus", "Travel.Tram", "Ticket"), names(table));
    assertEquals(3, table.cases().size());
  }

  @Test
  void pandasNamesGroupsMembersAndTheIndexInThreeRows() {
    Table table =
        files.csv(
            ",price,price,size\n,min,max,mean\nshop,,,\nnorth,1,4,2.5\nsouth,2,7,3.5\neast,2,5,1.5\n");
    assertEquals(List.of("shop", "price.min", "price.max", "size"), names(table));
    assertEquals(3, table.cases().size());
  }

  @Test
  void orangeGivesTypesAndRoles() {
    String text =
        "fix,zone,crust,size,baker\nd,discrete,pale very\\ dark,c,s\nclass,,,,meta\n"
            + "bake,3,pale,1.5,Ida\ncool,7,very dark,2,Bo\nbake,5,pale,4,Ida\n";
    Table table = Samples.read(files.write("a.tab", text.replace(',', '\t')));
    assertEquals("zone = 3, crust = pale, size = 1.5 -> fix = bake", shown(table).get(0));
    assertEquals("SYMBOL 3|7|5", column(table, "zone"));
    assertEquals(ColumnRole.INFO, table.columns().get(4).role());
  }

  @Test
  void anUnusualFirstCaseIsKeptOrAskedAbout() {
    assertEquals(5, files.csv(NAMES + "r0,?,formerly,swim\n" + CASES).cases().size());
    assertEquals(
        4, files.csv("x,y,z\nc,d,s\na,b,t\na,d,t\nc,b,s\n", "header", "yes").cases().size());
    assertRefused(
        "mixed-column", 2, "\"old\"", () -> files.csv(NAMES + "r0,old,formerly,swim\n" + CASES));
    assertEquals(
        5,
        files
            .csv(
                "a,b,c,fix\nlost,lost,lost,x\n" + "1,2,3,x\n4,5,6,y\n".repeat(2), "missing", "lost")
            .cases()
            .size());
    assertRefused(
        "ambiguous-header",
        2,
        "--header-rows 2",
        () -> files.csv(NAMES + "Which one?,How old?,Do you?,rest\n" + CASES));
    String text = "a,b,c\nlook,feel,action\n" + "pale,soft,bake\ndark,hard,cool\n".repeat(5);
    assertRefused("ambiguous-header", 2, "--header-rows 2", () -> files.csv(text));
    assertEquals(10, files.csv(text, "header-rows", "2").cases().size());
    assertEquals(11, files.csv(text, "header-rows", "1").cases().size());
  }

  @Test
  void noCaseOfAPlainTableIsTakenForAHeader() {
    Random random = new Random(12);
    for (int round = 0; round < 300; round++) {
      int width = 2 + random.nextInt(5);
      int rows = 3 + random.nextInt(7);
      StringBuilder text =
          new StringBuilder(
              String.join(
                  ",", List.of("one", "two", "three", "four", "five", "six").subList(0, width)));
      for (int cell = 0; cell < rows * width; cell++) {
        List<String> words = List.of("pale", "dark", "very dark", "gold", "rye", "c", "d");
        text.append(cell % width == 0 ? '\n' : ',').append(words.get(random.nextInt(words.size())));
      }
      try {
        Table table = files.csv(text.toString(), "solution", "two");
        assertEquals(rows, table.cases().size(), text.toString());
      } catch (InputException e) {
        assertEquals("ambiguous-header", e.diagnostics().get(0).code(), text.toString());
      }
    }
  }

  private static List<String> names(Table table) {
    return table.columns().stream().map(ColumnSummary::name).toList();
  }

  @Test
  void theOnlyRowThatSharesNoValueIsAskedAbout() {
    for (String text :
        List.of(
            "q1,q2,q3\nColour,Feel,Action\npale,soft,bake\ndark,hard,cool\npale,hard,bake\ndark,soft,cool\n",
            "Farbe,Tat\nColour,Action\n" + "pale,bake\ndark,cool\n".repeat(4))) {
      assertRefused("ambiguous-header", 2, "--header-rows 2", () -> files.csv(text));
    }
    assertEquals(
        10,
        files
            .csv("crust,fix\nsour,wait\nwet,dry\n" + "pale,bake\ndark,cool\n".repeat(4))
            .cases()
            .size());
  }

  @Test
  void orangeMayPutTypesAndRolesBeforeTheNames() {
    Table table = files.csv("cD#fix,C#size,D#zone,mS#baker\nbake,1.5,3,Ida\ncool,2,7,Bo\n");
    assertEquals(List.of("fix", "size", "zone", "baker"), names(table));
    assertEquals("size = 1.5, zone = 3 -> fix = bake", shown(table).get(0));
    assertEquals("SYMBOL 3|7", column(table, "zone"));
    assertEquals(List.of("C#skill", "fix"), names(files.csv("C#skill,fix\n1,a\n2,b\n")));
  }
}
