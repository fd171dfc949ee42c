package org.casewright.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision.Action;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.domain.decisions.PastedCells;
import org.casewright.domain.decisions.SheetFilter;
import org.casewright.dsl.edit.CaseEdits;
import org.casewright.dsl.edit.TableTransfer;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CaseEditsTest {
  private static final String HEAD = "// Kept.\ncases from \"cars.csv\" solution price\n";
  private static final String CARS =
      "fuel,km,price\ndiesel,10,100\npetrol,20,200\ndiesel,10,100\npetrol,40,400\n";

  @TempDir Path folder = Path.of("");

  @BeforeEach
  void writeTable() {
    SampleFiles.write(folder, "cars.csv", CARS);
  }

  private Domain open(String text) {
    return Domains.open(folder.resolve("cars.cw"), text, Progress.NONE);
  }

  private String edit(String text, UnaryOperator<CaseEdits> change) {
    return change
        .apply(new CaseEdits(open(text), Parsed.of(folder.resolve("cars.cw"), text)))
        .text();
  }

  private String enter(String text, String id, String attribute, String value) {
    return edit(text, edits -> edits.enter(Map.of(id, Map.of(attribute, value))));
  }

  private String transfer(String text) {
    StringBuilder rest = new StringBuilder();
    transfer(text, rest::append);
    return rest.toString();
  }

  private void transfer(String text, Consumer<String> save) {
    new TableTransfer(open(text), Parsed.of(folder.resolve("cars.cw"), text))
        .write(true, true, save);
  }

  private String table() throws IOException {
    return Files.readString(folder.resolve("cars.csv"));
  }

  @Test
  void aCellThatIsEditedAgainKeepsOneDeclarationAndNoneOnceItIsBack() {
    String text =
        enter(enter(enter(HEAD, "case2", "km", "21"), "case2", "km", "22"), "case2", "fuel", "?");
    assertEquals(
        HEAD
            + "\ncorrect case2 {\n  values fuel = petrol, km = 20, price = 200\n  to km = 22, fuel = (unknown)\n}\n",
        text);
    assertEquals(HEAD, enter(enter(text, "case2", "km", "20"), "case2", "fuel", "petrol"));
  }

  @Test
  void aWrittenCaseChangesInPlace() {
    String text =
        HEAD + "case mine { problem km = 5, /* sure */ fuel = diesel solution price = 50 }\n";
    assertEquals(text.replace("km = 5", "km = 7"), enter(text, "mine", "km", "7"));
    String without = enter(text, "mine", "km", "");
    assertTrue(without.contains("/* sure */") && !without.contains("km"), without);
    assertEquals(HEAD + "/* sure */\n", edit(text, edits -> edits.delete(List.of("mine"))));
  }

  @Test
  void whatAnImportedFileSaysIsOverruledOrRefused() {
    SampleFiles.write(
        folder,
        "base.cw",
        edit(
            enter(HEAD, "case2", "km", "21"),
            edits -> edits.decide(List.of("case4"), Action.SET_ASIDE, "Odd.")));
    String text = enter("import \"base.cw\"\n", "case2", "km", "20");
    assertEquals("20", new CaseSheet(open(text)).text(1, "km"));
    assertEquals("import \"base.cw\"\n", enter(text, "case2", "km", "21"));
    assertThrows(
        InputException.class,
        () -> edit(text, edits -> edits.takeBack(List.of("case4"), Action.SET_ASIDE)));
    assertThrows(InputException.class, () -> enter(text, "case4", "km", "1"));
    assertThrows(InputException.class, () -> enter(text, "case1", "km", "far"));
  }

  /** So few values make many cases alike, which is where a decision can lose its case. */
  @Test
  void anyEditsAndTransfersLeaveTheCasesOfAPlainList() {
    Random random = new Random(21);
    List<String> attributes = List.of("fuel", "km", "price");
    List<List<String>> choices =
        List.of(List.of("diesel", "petrol"), List.of("10", "20", ""), List.of("100", "200"));
    List<List<String>> expected = new ArrayList<>();
    CARS.lines().skip(1).forEach(line -> expected.add(Arrays.asList(line.split(","))));
    Set<Integer> setAside = new HashSet<>();
    String text = enter(HEAD, "case5", "fuel", "diesel");
    expected.add(Arrays.asList("diesel", "", ""));
    for (int step = 0; step < 60; step++) {
      int row = random.nextInt(expected.size());
      List<String> id = List.of("case" + (row + 1));
      int move = random.nextInt(10);
      if (step % 25 == 24) {
        text = transfer(text);
      } else if (setAside.remove(row)) {
        text = edit(text, edits -> edits.takeBack(id, Action.SET_ASIDE));
      } else if (move < 3) {
        Action action = move < 2 ? Action.SET_ASIDE : Action.CONFIRM;
        text = edit(text, edits -> edits.decide(id, action, "So."));
        setAside.addAll(move < 2 ? List.of(row) : List.of());
      } else {
        int column = random.nextInt(attributes.size());
        String value = choices.get(column).get(random.nextInt(choices.get(column).size()));
        text = enter(text, id.get(0), attributes.get(column), value);
        expected.get(row).set(column, value);
      }
      CaseSheet sheet = new CaseSheet(open(text));
      assertEquals(List.of(), sheet.domain().knowledge().decided().lapsed(), text);
      assertTrue(text.startsWith(HEAD), text);
      for (int at = 0; at < expected.size(); at++) {
        int checked = at;
        assertEquals(
            expected.get(at),
            attributes.stream().map(name -> sheet.text(checked, name)).toList(),
            text);
        assertEquals(setAside.contains(at), sheet.isSetAside(at), text);
        assertTrue(sheet.decisionsAbout(at).size() <= Action.values().length, text);
      }
    }
  }

  @Test
  void theTableStaysAsItWasIfTheTextCannotBeSaved() {
    String text =
        "cases from \"cars.csv\" solution price\ncase k99 { problem km = 4 solution price = 5 }\n";
    assertThrows(
        IllegalStateException.class,
        () ->
            transfer(
                text,
                rest -> {
                  throw new IllegalStateException();
                }));
    assertEquals(CARS, Parsed.readText(folder.resolve("cars.csv")));
  }

  @Test
  void changesMoveIntoEachOfTwoTables() throws IOException {
    Path more =
        SampleFiles.write(
            folder,
            "more.csv",
            "id;fuel;km;price\nk08;diesel;1,5;15\nk09;petrol;2,5;25\nk10;petrol;3;30\n");
    String head = HEAD + "cases from \"more.csv\" solution price\n";
    String text = enter(enter(head, "case2", "km", "21"), "k09", "km", "2.75");
    text =
        edit(
            text,
            edits ->
                edits.enter(Map.of("case8", Map.of("fuel", "diesel", "km", "9", "price", "90"))));
    assertEquals(head, transfer(text));
    assertEquals(CARS.replace("20,200", "21,200"), table());
    assertTrue(
        Files.readString(more).endsWith("k09;petrol;2,75;25\nk10;petrol;3;30\nk11;diesel;9;90\n"),
        Files.readString(more));
  }

  @Test
  void aRefusedCaseTakesTheCorrectionsBackOutOfTheTable() throws IOException {
    String text =
        enter(HEAD, "case2", "km", "21")
            + "case mine { problem km = 5 solution price = 50 note \"Mine.\" }\n";
    assertThrows(InputException.class, () -> transfer(text));
    assertEquals(CARS, table());
  }

  @Test
  void aFilterTakesWordsAndDemandsAndAPastedBlockItsHeadings() {
    CaseSheet sheet =
        new CaseSheet(
            open(edit(HEAD, edits -> edits.decide(List.of("case2"), Action.SET_ASIDE, "So."))));
    SheetFilter filter = SheetFilter.read("km >= 20; pet", sheet);
    assertEquals(List.of(1, 3), IntStream.range(0, 4).filter(filter.demands()).boxed().toList());
    assertEquals("pet", filter.words());
    PastedCells pasted =
        PastedCells.of(
            List.of(List.of("id", "price", "fuel"), List.of("x", "1", "a\tb"), List.of("y", "2")),
            List.of("case4"),
            List.of("km"),
            sheet);
    assertEquals(
        Map.of("case4", Map.of("price", "1", "fuel", "a\tb"), "case5", Map.of("price", "2")),
        pasted.texts());
    assertEquals(List.of("id"), pasted.strangers());
    assertThrows(
        InputException.class,
        () -> PastedCells.of(List.of(List.of("1", "2")), List.of(), List.of("price"), sheet));
  }
}
