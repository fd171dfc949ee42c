package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.casewright.core.FilePaths;
import org.casewright.engine.review.CandidateRows;
import org.casewright.engine.review.FilledWorkbook;
import org.casewright.engine.review.ReviewWorkbook;
import org.casewright.engine.review.VerdictIntake;
import org.casewright.model.Review;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.emf.common.command.Command;
import org.eclipse.emf.common.command.CommandWrapper;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.ToolBar;

/** Hands rows to a colleague as a review workbook, and takes the verdicts back. */
public final class WorkbookExchange {
  private static final int USUAL_ROWS = 50;

  private final ReviewSession session;
  private final Banner banner;
  private final Runner runner;

  public WorkbookExchange(ReviewSession session, Banner banner) {
    this.session = session;
    this.banner = banner;
    runner = new Runner(banner);
    runner.onEnd(() -> session.freeze(false));
  }

  void addTools(Composite parent, Supplier<int[]> selection) {
    ToolBar tools = new ToolBar(parent, SWT.FLAT | SWT.RIGHT);
    Widgets.tool(
            tools,
            Icon.EXPORT,
            "For a colleague to judge: the selected rows if there are several, else the "
                + USUAL_ROWS
                + " best undecided ones",
            () ->
                WorkspaceFiles.askWhereToSave(
                        banner.getShell(), FilePaths.stem(session.file()) + "-review.xlsx")
                    .ifPresent(book -> write(book, selection.get())))
        .setText("Write Workbook…");
    Widgets.tool(tools, Icon.IMPORT, "Take the verdicts of a filled workbook", this::askToRead)
        .setText("Read Workbook…");
  }

  /**
   * @param selected counts only if it holds several rows, since the list always selects one
   */
  public void write(Path book, int[] selected) {
    start(
        "Writing the workbook",
        (candidates, review, progress) -> {
          int[] rows = selected.length > 1 ? selected : candidates.open(review, USUAL_ROWS);
          ReviewWorkbook.admit(book, List.of(session.file()));
          ReviewWorkbook.write(candidates, rows, review.verdicts(), book, progress);
          WorkspaceFiles.refresh(book);
          return rows.length;
        },
        count ->
            banner.show(
                Severity.NOTE,
                "Wrote "
                    + Numbers.count(count, "rule")
                    + " to "
                    + book.getFileName()
                    + " for review."));
  }

  /** As one step that can be undone. The verdicts are saved with the others. */
  public void read(Path book) {
    SortedSet<String> before = session.verdictLines();
    start(
        "Reading the workbook",
        (candidates, review, progress) ->
            VerdictIntake.join(
                candidates, FilledWorkbook.read(book, Optional.empty(), progress), before),
        result -> {
          if (!result.lines().equals(session.verdictLines())) {
            Command verdicts = session.review().orElseThrow().restore(result.lines());
            session.execute(new CommandWrapper("Read Workbook", "Read Workbook", verdicts));
          }
          List<Diagnostic> told = new ArrayList<>(result.warnings());
          told.add(Diagnostic.note("workbook-read", Place.NOWHERE, result.summary()));
          banner.show(told);
        });
  }

  private void askToRead() {
    FileDialog dialog = new FileDialog(banner.getShell(), SWT.OPEN);
    dialog.setFilterExtensions(new String[] {"*.xlsx"});
    Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::read);
  }

  /** Work on the rows as they are rated now. */
  private interface CandidateWork<T> {
    T on(CandidateRows candidates, Review review, Progress progress);
  }

  /** The session is frozen meanwhile, so the verdicts stay as they are. */
  private <T> void start(String name, CandidateWork<T> work, Consumer<T> then) {
    if (session.isFrozen()) {
      return;
    }
    Review review = session.review().orElseThrow();
    Optional<Ranking> earlier = session.ranking();
    session.freeze(true);
    runner.run(
        name,
        progress ->
            work.on(
                new CandidateRows(
                    session.file(), Ranking.of(review.run(), earlier, progress).gains()),
                review,
                progress),
        then);
  }
}
