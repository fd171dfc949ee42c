package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.discovery.mine.MiningPipeline;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.discovery.settings.MinSupport;
import org.casewright.discovery.settings.MiningSettings;
import org.casewright.domain.CaseSource;
import org.casewright.dsl.Domains;
import org.casewright.model.RunFile;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.mining.MiningEditor;
import org.casewright.workbench.mining.StepStrip;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Times the mining editor on 200,000 rows, from each action until its result is on the screen. The
 * build runs it only when it is named, as {@code docs/workbench.md} shows.
 */
@ExtendWith(Sandbox.class)
class ReviewBenchmark {
  private static final int ROWS = 200_000;
  private static final int CASES = 650;
  private static final int ATTRIBUTES = 20;

  private final UiClock clock = new UiClock();

  @Test
  void measure() {
    Path file = savedRun(Sandbox.file("generated.csv", table()));
    System.gc();
    for (String round : List.of("first", "again")) {
      Widgets.page().closeAllEditors(false);
      clock.time(
          "Open, " + round,
          () -> WorkspaceFiles.open(file, true),
          () ->
              Ui.all(Widgets.shell(), DataTable.class).stream()
                  .anyMatch(table -> table.arranged().length == ROWS));
    }
    MiningEditor editor = Reviews.awaitReview();
    DataTable list = Reviews.list(editor);
    for (String column : List.of("Support", "Confidence", "Lift", "Solution")) {
      timeArranging(
          "Sort by " + column,
          list,
          () ->
              list.table()
                  .getColumn(list.rows().columns().indexOf(column))
                  .notifyListeners(SWT.Selection, new Event()));
    }
    timeArranging("Search", list, () -> list.searchField().setText("a1=v0 !a7"));
    timeArranging("Clear the search", list, () -> list.searchField().setText(""));
    timeArranging("Reject a row", list, () -> Ui.press(list.table(), 'r'));
    clock.time(
        "Accept, first editor",
        () -> Ui.press(list.table(), 'e'),
        () -> Widgets.page().getActiveEditor() != editor);
    Widgets.page().activate(editor);
    clock.time(
        "Themes",
        () -> Ui.tab(Ui.controlOf(editor), "By Solution"),
        () ->
            Ui.all(Ui.controlOf(editor), Tree.class).stream()
                .anyMatch(tree -> tree.getItemCount() > 1));
    clock.time(
        "Turn to step 7",
        () -> Ui.press(Ui.find(Ui.controlOf(editor), StepStrip.class), '7'),
        () -> true);
    for (int delay : new int[] {0, 300, 1000}) {
      timeCancelling(Ui.controlOf(editor), delay);
    }
    clock.close();

    assertEquals(ROWS, editor.review().orElseThrow().run().table().size());
  }

  /** Cases of a few hidden types, so that their attributes go together as in real tables. */
  private static String table() {
    Random random = new Random(1);
    int[][] types =
        Stream.generate(() -> random.ints(ATTRIBUTES + 1, 0, 3).toArray())
            .limit(6)
            .toArray(int[][]::new);
    StringBuilder text =
        new StringBuilder(
            IntStream.range(0, ATTRIBUTES)
                .mapToObj(column -> "a" + column)
                .collect(Collectors.joining(",", "", ",class\n")));
    for (int row = 0; row < CASES; row++) {
      text.append(
          Arrays.stream(types[random.nextInt(types.length)])
              .mapToObj(value -> "v" + (random.nextInt(10) == 0 ? random.nextInt(3) : value))
              .collect(Collectors.joining(",", "", "\n")));
    }
    return text.toString();
  }

  private static Path savedRun(Path table) {
    MiningPipeline pipeline =
        new MiningPipeline(
            Domains.open(CaseSource.of(table, "class"), Progress.NONE), MiningSettings.DEFAULT);
    BigDecimal percent = BigDecimal.valueOf(5);
    MiningRun run;
    do {
      percent = percent.multiply(new BigDecimal("0.95"), new MathContext(3));
      pipeline = pipeline.with(pipeline.settings().with(MinSupport.of(percent)));
      run = pipeline.run(Progress.NONE);
    } while (run.table().size() < ROWS);
    Path file = table.resolveSibling("generated.fci");
    RunFile.write(
        new MiningRun(
            run.source(),
            run.inputs(),
            run.settings(),
            run.cases(),
            run.table().select(IntStream.range(0, ROWS).toArray()),
            run.notes()),
        file);
    WorkspaceFiles.refresh(file);
    return file;
  }

  private void timeArranging(String title, DataTable list, Runnable action) {
    int[] before = list.arranged();
    clock.time(title, action, () -> list.arranged() != before);
  }

  private void timeCancelling(Composite editor, int delay) {
    Ui.after(editor, "Least support", Text.class).setText("3.5%");
    Ui.click(editor, "Run All and Review");
    Ui.find(editor, Button.class, button -> button.getText().equals("Cancel"));
    long due = System.currentTimeMillis() + delay;
    Ui.await("the work to be under way", () -> System.currentTimeMillis() >= due);
    clock.report(
        "Cancel after " + delay + " ms",
        () -> Ui.click(editor, "Cancel"),
        () ->
            Ui.all(editor, Banner.class).stream()
                .anyMatch(banner -> banner.message().equals("Cancelled.")));
  }
}
