package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.DomainEditor;
import org.casewright.workbench.pages.cases.CasesPage;
import org.casewright.workbench.tests.pages.Screen;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Times each page of the domain editor on 100,000 cases. A small domain goes first, which shows
 * what loading the pages' classes costs. The build runs it only when it is named.
 */
@ExtendWith(Sandbox.class)
class PagesBenchmark {
  private static final int CASES = 100_000;
  private static final String KNOWLEDGE =
      """
      concept hatchback, estate is family
      retrieve 3 nearest
      rule older { then scale price by age {1: 1, 12: 0.3} }
      rule automatic { when gears goes from manual to automatic then increase price by 15% }
      """;

  @Test
  void measure() throws IOException {
    try (UiClock clock = new UiClock()) {
      for (int cases : new int[] {200, CASES}) {
        System.out.printf("%,d cases%n", cases);
        pricing(clock, cases);
        diagnosing(clock, cases);
        Widgets.page().closeAllEditors(false);
      }
    }
  }

  private static void pricing(UiClock clock, int count) {
    Path file =
        domain("cars" + count, InventedCars.untidy(count - 1), "solution price\n" + KNOWLEDGE);
    clock.time("Open at Overview", () -> DomainEditor.open(file));
    DomainEditor editor = Screen.editor();
    assertEquals(count, editor.session().domain().orElseThrow().cases().size());

    Composite attributes = turn(clock, editor, "Attributes");
    clock.time("  select a number", () -> Screen.select(Screen.table(attributes, "Role"), "km"));
    clock.time("  set a weight", () -> Screen.enter(attributes, "Weight", "2"));
    clock.time("  select a symbol", () -> Screen.select(Screen.table(attributes, "Role"), "model"));

    Composite cases = turn(clock, editor, "Cases");
    Text filter = Ui.find(cases, Text.class);
    clock.time("  filter", () -> filter.setText("price > 9000; van"));
    clock.time(
        "  show the last case", () -> editor.turnTo(CasesPage.class).showCase("case" + count));
    clock.time("  show the findings", () -> editor.turnTo(CasesPage.class).showFindings());
    turn(clock, editor, "Concepts");
    Composite rules = turn(clock, editor, "Rules");
    clock.time("  disable a rule", () -> Ui.click(rules, "Disable"));

    Composite consult = turn(clock, editor, "Consult");
    clock.time(
        "  answer",
        () -> {
          Screen.fill(consult, "model", "van", "age", "4", "km", "50000");
          Screen.text(consult, "price = ");
        });
    Composite evaluate = turn(clock, editor, "Evaluate");
    Ui.find(evaluate, Spinner.class).setSelection(2);
    clock.time("  evaluate", () -> Ui.click(evaluate, "Evaluate"));
    clock.time(
        "  list the answers",
        () -> {
          Ui.tab(evaluate, "Answers");
          Screen.table(evaluate, "truth");
        });
    clock.time("Source", () -> editor.turnTo("Source"));
  }

  /** The example's inspections, as often as it takes. */
  private static void diagnosing(UiClock clock, int count) throws IOException {
    List<String> lines =
        Files.readAllLines(Projects.examplesFolder().resolve("greenhouse/inspections.csv"));
    String table =
        IntStream.range(0, count)
            .mapToObj(row -> "n" + row + lines.get(1 + row % (lines.size() - 1)))
            .collect(Collectors.joining("\n", lines.get(0) + "\n", "\n"));
    Path file = domain("plants" + count, table, "solution faults info therapy, prognosis\n");
    clock.time("Open for diagnosis", () -> DomainEditor.open(file));
    Composite partitions = turn(clock, Screen.editor(), "Partitions");
    clock.time("  learn", () -> Ui.click(partitions, "Learn Partitions"));
    clock.time("  tick a finding", () -> Screen.tick(partitions, "Finding", "humidity"));
    Composite consult = turn(clock, Screen.editor(), "Consult");
    clock.time(
        "  diagnose",
        () -> {
          Screen.fill(consult, "leaf_webbing", "yes", "leaf_spots", "specks");
          Screen.text(consult, "SpiderMites");
        });
  }

  private static Composite turn(UiClock clock, DomainEditor editor, String title) {
    clock.time(title, () -> editor.turnTo(title));
    return Screen.page(editor, title);
  }

  private static Path domain(String name, String table, String rest) {
    Sandbox.file(name + ".csv", table);
    return Sandbox.file(name + ".cw", "cases from \"" + name + ".csv\" " + rest);
  }
}
