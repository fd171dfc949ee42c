package org.casewright.workbench.review;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.casewright.discovery.itemsets.ItemsetTable;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.ReviewSession;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The selected itemset as a sentence, with its pairs, its place in the plot, and its verdict. */
final class Details {
  private static final int SENTENCE_LINES = 2;

  private final ReviewSession session;
  private final VerdictBar verdicts;
  private final Button inFull;
  private final StyledText sentence;
  private final SashForm pairs;
  private final ScorePlot plot;
  private Optional<ExamplePairTables> examples = Optional.empty();
  private int[] rows = new int[0];

  /**
   * @param picked hears of the row whose point is clicked
   */
  Details(
      Composite parent,
      ReviewSession session,
      Function<Composite, VerdictBar> bar,
      IntConsumer picked) {
    this.session = session;
    Composite top = Widgets.row(parent, 4);
    verdicts = bar.apply(top);
    inFull = Widgets.checkbox(top, "In f&ull", this::describe);
    inFull.setToolTipText("Also name the items that others imply");
    SashForm panes = Widgets.fill(new SashForm(parent, SWT.HORIZONTAL));
    Composite texts = Widgets.column(panes);
    sentence = Widgets.prose(texts);
    int height =
        SENTENCE_LINES * (sentence.getLineHeight() + sentence.getLineSpacing())
            + 2 * sentence.getTopMargin();
    GridDataFactory.fillDefaults().grab(true, false).hint(100, height).applyTo(sentence);
    pairs = Widgets.fill(new SashForm(texts, SWT.HORIZONTAL));
    plot = new ScorePlot(panes, picked);
    panes.setWeights(76, 24);
    parent.layout();
    Widgets.later(
        pairs,
        () -> {
          examples = Optional.of(new ExamplePairTables(pairs));
          pairs.layout();
          showExamples();
        });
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
    describe();
    plot.mark(rows.length == 1 ? OptionalInt.of(rows[0]) : OptionalInt.empty());
    showExamples();
  }

  private void showExamples() {
    examples.ifPresent(
        tables -> {
          if (rows.length == 1) {
            tables.show(session, session.review().orElseThrow().run(), rows[0]);
          } else {
            tables.clear("");
          }
        });
  }

  private void describe() {
    if (rows.length != 1) {
      sentence.setText(
          rows.length == 0
              ? "Select an itemset to read it as a sentence."
              : Numbers.count(rows.length, "row") + " selected. A verdict goes to all of them.");
      return;
    }
    ItemsetTable table = session.review().orElseThrow().run().table();
    int[] items = table.items(rows[0]);
    String text =
        inFull.getSelection() ? table.wording().fullSentence(items) : table.sentence(rows[0]);
    sentence.setText(text);
    for (String keyword : List.of("If ", " then ")) {
      if (text.contains(keyword)) {
        sentence.setStyleRange(
            new StyleRange(text.indexOf(keyword), keyword.length(), null, null, SWT.BOLD));
      }
    }
  }
}
