package org.casewright.workbench.review;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.reports.Plot;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/**
 * The selected row's rule, with the answers that it changes, its pairs and its place among the
 * others. Beside it are its plot and the error so far.
 */
final class Details {
  private static final int SENTENCE_LINES = 2;

  private final ReviewSession session;
  private final VerdictBar verdicts;
  private final Button inFull;
  private final SashForm panes;
  private final StyledText sentence;
  private final CTabFolder tabs;
  private final DataTable answers;
  private final ExamplePairTables examples;
  private final ScorePlot plot;
  private final PlotCanvas rulePlot;
  private final PlotCanvas errors;
  private final Runner runner;
  private int[] rows = new int[0];
  private Optional<RowEffect> effect = Optional.empty();

  private record RowEffect(RatedRule rated, ChangedAnswerRows changed, Plot plot) {}

  /**
   * @param picked hears of the row whose point is clicked
   */
  Details(
      Composite parent,
      ReviewSession session,
      Function<Composite, VerdictBar> bar,
      IntConsumer picked) {
    this.session = session;
    Composite top = Widgets.row(parent, 5);
    verdicts = bar.apply(top);
    inFull = Widgets.checkbox(top, "Item&set", this::describe);
    inFull.setToolTipText("Read the row's itemset in full, in place of its rule");
    panes = Widgets.fill(new SashForm(parent, SWT.HORIZONTAL));
    Composite texts = Widgets.column(panes);
    sentence = Widgets.prose(texts);
    int height =
        SENTENCE_LINES * (sentence.getLineHeight() + sentence.getLineSpacing())
            + 2 * sentence.getTopMargin();
    GridDataFactory.fillDefaults().grab(true, false).hint(100, height).applyTo(sentence);
    tabs = Widgets.tabs(texts);
    answers = new DataTable(Widgets.tab(tabs, "Answers"), "answer");
    answers.hideBar();
    examples = new ExamplePairTables(tabs);
    plot = new ScorePlot(Widgets.tab(tabs, "All Rows"), picked);
    ToolBar tools = new ToolBar(top, SWT.FLAT);
    ToolItem export =
        Widgets.tool(
            tools,
            Icon.EXPORT,
            "Export the table below as CSV",
            () -> front().ifPresent(DataTable::askToExport));
    tabs.addListener(SWT.Selection, event -> export.setEnabled(front().isPresent()));
    rulePlot = new PlotCanvas(panes);
    errors = new PlotCanvas(panes);
    panes.setWeights(62, 38, 24);
    rulePlot.setVisible(false);
    runner = Runner.quiet(sentence);
    parent.layout();
  }

  VerdictBar verdicts() {
    return verdicts;
  }

  ScorePlot plot() {
    return plot;
  }

  /** Rows of the session's present run. */
  void show(int[] selected) {
    rows = selected;
    verdicts.show(rows);
    plot.mark(rows.length == 1 ? OptionalInt.of(rows[0]) : OptionalInt.empty());
    showGain();
  }

  /** Follows the session's ranking. */
  void showGain() {
    if (rows.length == 1) {
      examples.show(session, session.review().orElseThrow().run(), rows[0]);
    } else {
      examples.clear("");
    }
    Optional<Ranking> ranking = session.ranking();
    if (rows.length != 1 || ranking.isEmpty()) {
      runner.abandon();
      present(Optional.empty());
      return;
    }
    int row = rows[0];
    runner.run(
        "Answering with the rule",
        progress -> effectOf(ranking.get().gains(), row, progress),
        this::present);
  }

  private static Optional<RowEffect> effectOf(GainReview gains, int row, Progress progress) {
    return gains
        .rule(row, progress)
        .map(
            rule ->
                new RowEffect(
                    new RatedRule(rule, gains.exactRating(row, progress)),
                    new ChangedAnswerRows(
                        gains.changedAnswers(rule, progress), gains.domain().cases()),
                    gains.plot(rule, progress)));
  }

  private Optional<DataTable> front() {
    return ((Composite) tabs.getSelection().getControl()).getChildren()[0]
            instanceof DataTable table
        ? Optional.of(table)
        : Optional.empty();
  }

  private void present(Optional<RowEffect> next) {
    effect = next;
    describe();
    session
        .ranking()
        .map(
            ranking ->
                ErrorSoFar.curve(ranking, effect.flatMap(one -> one.rated().rating().immediate())))
        .ifPresentOrElse(errors::show, errors::clear);
    Widgets.retitle(tabs.getItem(0), effect.map(one -> one.changed().title()).orElse("Answers"));
    answers.refit(effect.<Rows>map(RowEffect::changed).orElse(Rows.NONE));
    Optional<Plot> shown = effect.map(RowEffect::plot);
    shown.ifPresentOrElse(rulePlot::show, rulePlot::clear);
    if (rulePlot.getVisible() != shown.isPresent()) {
      rulePlot.setVisible(shown.isPresent());
      panes.layout();
    }
  }

  private void describe() {
    if (rows.length != 1) {
      sentence.setText(
          rows.length == 0
              ? "Select a row to read its rule."
              : Numbers.count(rows.length, "row") + " selected. A verdict goes to all of them.");
      return;
    }
    String text = wording(session.review().orElseThrow().run().table(), rows[0]);
    String gain =
        effect
            .map(one -> one.rated().describe())
            .orElse(session.ranking().isPresent() ? Accepting.NO_RULE : "");
    sentence.setText(text + "\n" + gain);
    sentence.setStyleRange(new StyleRange(0, text.length(), null, null, SWT.BOLD));
  }

  private String wording(ItemsetTable table, int row) {
    if (inFull.getSelection()) {
      return (table.foundRule(row).isPresent() ? "Some of its pairs share this itemset: " : "")
          + table.wording().fullSentence(table.items(row));
    }
    return effect
        .map(one -> new RuleWords(one.changed().vocabulary()).rule(one.rated().rule()))
        .orElseGet(() -> table.sentence(row));
  }
}
