package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.casewright.checking.gain.Gain;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Standing;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.FileEdits;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.mining.MiningEditor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What the review tells of each row's gain, and what accepting does to the answers. */
@ExtendWith(Sandbox.class)
class GainWindowTest {
  private static Domain open(Path file) {
    return Domains.open(CaseSource.of(file), Progress.NONE);
  }

  private static List<Rule> rules(Path file) {
    return open(file).knowledge().rules();
  }

  /** Measured afresh from the saved file, not taken from the window. */
  private static double errorOf(Path file) {
    return HeldOutAnswers.of(open(file), Progress.NONE).error();
  }

  private static GainReview gains(MiningEditor editor) {
    return editor.ranking().orElseThrow().gains();
  }

  private static String label(Control root, String words) {
    return Ui.find(root, Label.class, label -> label.getText().contains(words)).getText();
  }

  /** A symbol, a number, and a domain with rules. {@code AcceptanceTest} tries every example. */
  @Test
  void acceptingTheTopRowTenTimesNeverRaisesTheError() {
    for (String example :
        List.of("bread/loaves.csv", "cabins/bookings.csv", "breast-cancer/breast-cancer.cw")) {
      String name = Path.of(example).getFileName().toString();
      MiningEditor editor =
          Reviews.mine(
              name.endsWith(".csv")
                  ? Sandbox.file(name, FileEdits.read(Projects.examplesFolder().resolve(example)))
                  : Sandbox.example(Path.of(example).getName(0).toString()).resolve(name));
      Path file = editor.ranking().orElseThrow().rules().file();
      double first = Reviews.error(editor);
      double before = first;
      for (int turn = 1; turn <= 10; turn++) {
        int rules = gains(editor).answers().rules().size();
        boolean isNew =
            gains(editor).rating(Reviews.list(editor).arranged()[0]).standing() != Standing.PRESENT;
        Reviews.decide(editor, 'a', 0);
        if (isNew) {
          Ui.click(Ui.shell("Accept as a Rule"), "Add to " + file.getFileName());
        }
        Ui.settle();
        Ui.await(
            "the new ranking",
            () -> gains(editor).answers().rules().size() == rules + (isNew ? 1 : 0));
        Ui.settle();
        double after = Reviews.error(editor);
        assertTrue(after <= before, example + ", turn " + turn + ": " + before + " to " + after);
        assertArrayEquals(gains(editor).order(), Reviews.list(editor).arranged());
        before = after;
        if (turn == 1) {
          Ui.screenshot("review-" + file.getFileName());
        }
      }
      assertEquals(errorOf(file), before, 1e-9, example);
      assertArrayEquals(
          gains(editor).errorCurve(Progress.NONE), editor.ranking().orElseThrow().errors(), 1e-9);
      assertTrue(before < first || gains(editor).isExhausted(), example);
      Widgets.page().closeAllEditors(false);
    }
  }

  @Test
  void aRowShowsTheRuleThatIsWrittenAndUndoAndEditsRankAnew() {
    Path table = Sandbox.example("cabins").resolve("bookings.csv");
    Path file = table.resolveSibling("bookings.cw");
    MiningEditor editor = Reviews.mine(table);
    Composite root = Ui.controlOf(editor);
    double bare = Reviews.error(editor);
    assertTrue(label(root, "Error ").endsWith("without rules."));
    assertTrue(Reviews.list(editor).rows().text(0, 3).startsWith("lowers the error by"));
    String shown = Ui.find(root, StyledText.class).getLine(0);
    Ui.find(root, PlotCanvas.class, canvas -> canvas.plot().toString().contains("price by "));
    Ui.screenshot("review-curve");

    Ui.after(root, "Reason", Text.class).setText("Longer stays cost more.");
    Ui.press(Reviews.list(editor).table(), 'a');
    Shell dialog = Ui.shell("Accept as a Rule");
    Ui.screenshot("accept-curve");
    Ui.click(dialog, "Add to bookings.cw");
    label(root, "with 1 rule");
    Rule written = rules(file).get(0);
    assertEquals(shown, new RuleWords(open(file).vocabulary()).rule(written));
    assertEquals("Longer stays cost more.", written.explanation());
    assertTrue(Reviews.error(editor) < bare);
    Ui.settle();
    assertArrayEquals(new int[] {gains(editor).order()[0]}, Reviews.list(editor).selection());

    Reviews.decide(editor, 'a', Reviews.position(editor, 0));
    Reviews.awaitMessage(root, "already has " + written.name());
    assertEquals(List.of(written), rules(file));
    assertEquals(
        "Longer stays cost more.", editor.review().orElseThrow().verdictsOn(0).get(0).getReason());

    String withRule = FileEdits.read(file);
    Ui.menu("Edit", "Undo Accept");
    label(root, "without rules.");
    assertEquals(bare, Reviews.error(editor));
    FileEdits.change(file, text -> withRule);
    label(root, "with 1 rule");
  }

  @Test
  void aHarmfulRowIsMarkedAndListsTheAnswersThatItBreaks() {
    MiningEditor editor = Reviews.mine(Sandbox.bareTable("bread", "loaves.csv"));
    DataTable list = Reviews.list(editor);
    int worst = list.arranged()[list.arranged().length - 1];
    Gain gain = gains(editor).rating(worst).immediate().orElseThrow();
    int column = list.rows().columns().indexOf("Gain");
    assertEquals(Optional.of(Icon.WARNING), list.rows().icon(worst));
    assertTrue(list.rows().warns(worst, column));
    assertFalse(list.rows().warns(0, column));

    list.select(worst);
    Ui.settle();
    Rows answers =
        Ui.find(
                Ui.controlOf(editor),
                DataTable.class,
                one -> one.rows().columns().contains("Right"))
            .rows();
    assertTrue(
        IntStream.range(0, answers.size()).anyMatch(row -> answers.text(row, 0).equals("broken")));
    Ui.tab(Ui.controlOf(editor), "Fixes " + gain.fixed() + ", Breaks " + gain.broken());
    Ui.screenshot("review-harmful");

    for (int click = 0; click < 2; click++) {
      list.table().getColumn(column).notifyListeners(SWT.Selection, new Event());
      Ui.settle();
    }
    assertEquals(worst, list.arranged()[0]);
    Ui.screenshot("review-worst-first");
  }

  @Test
  void untickingAConditionChangesTheGainAndTheRule() {
    Path table = Sandbox.bareTable("bread", "loaves.csv");
    MiningEditor editor = Reviews.mine(table);
    Rule whole = gains(editor).rule(0, Progress.NONE).orElseThrow();
    Reviews.decide(editor, 'a', 0);
    Shell dialog = Ui.shell("Accept as a Rule");
    String before = Ui.find(dialog, Banner.class).message();
    Ui.click(
        dialog, Ui.find(dialog, Button.class, box -> box.getText().contains("crumb")).getText());
    Ui.settle();
    String after = Ui.find(dialog, Banner.class).message();
    assertNotEquals(before, after);
    Ui.screenshot("accept-unticked");
    GainReview earlier = gains(editor);
    Ui.click(dialog, "Add to loaves.cw");
    label(Ui.controlOf(editor), "with 1 rule");

    Rule written = rules(table.resolveSibling("loaves.cw")).get(0);
    assertEquals(
        whole.conditions().stream()
            .filter(one -> !one.attribute().equals("crumb"))
            .collect(Collectors.toSet()),
        Set.copyOf(written.conditions()));
    assertTrue(after.contains(earlier.rate(written, Progress.NONE).describe()), after);

    Reviews.decide(editor, 'a', Reviews.position(editor, 0));
    Reviews.awaitMessage(Ui.controlOf(editor), "already has " + written.name());
    assertEquals(List.of(written), rules(table.resolveSibling("loaves.cw")));
  }

  @Test
  void theBestRowsArePreviewedAndThenNothingMoreIsToBeGained() {
    Path table = Sandbox.bareTable("bread", "loaves.csv");
    Path file = table.resolveSibling("loaves.cw");
    MiningEditor editor = Reviews.mine(table);
    Reviews.decide(editor, 'b', 0);
    Shell preview = Ui.shell("Accept as Rules");
    Rows turns = Ui.find(preview, DataTable.class, one -> one.rows().size() > 0).rows();
    assertFalse(Files.exists(file));
    Ui.screenshot("accept-preview");
    Ui.click(preview, "Add to loaves.cw");
    label(Ui.controlOf(editor), "Nothing more is to be gained");

    assertEquals(
        IntStream.range(0, turns.size()).mapToObj(row -> turns.text(row, 1)).toList(),
        rules(file).stream().map(new RuleWords(open(file).vocabulary())::rule).toList());
    assertEquals(turns.cell(turns.size() - 1, 3), errorOf(file));
    if (System.getProperty("casewright.screenshots") != null) {
      Ui.menu("View", "Switch Light and Dark");
      Ui.screenshot("review-dark");
      Ui.menu("View", "Switch Light and Dark");
    }
  }

  @Test
  void rowsMinedFromNoiseAreSaidToBeLikeChance() {
    Random random = new Random(1);
    StringBuilder noise = new StringBuilder("a,b,c,d,class\n");
    for (int row = 0; row < 150; row++) {
      noise.append(
          random
              .ints(5, 0, 3)
              .mapToObj(value -> "v" + value)
              .collect(Collectors.joining(",", "", "\n")));
    }
    MiningEditor editor = Reviews.mine(Sandbox.file("noise.csv", noise.toString()));
    assertTrue(Reviews.awaitMessage(Ui.controlOf(editor), "shuffled solutions").isVisible());
  }
}
