package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.casewright.core.Numbers;
import org.casewright.core.Progress;
import org.casewright.engine.mine.ItemsetTable;
import org.casewright.engine.mine.KnownItemsets;
import org.casewright.engine.mine.MiningRun;
import org.casewright.model.Review;
import org.casewright.model.run.Verdict;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.RuleBook;
import org.casewright.workbench.session.Session;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPageLayout;

/** The last step of mining: the itemsets above, and all about the selected one below. */
public final class ReviewPanel {
  private static final int SENTENCE_LINES = 2;
  private static final String ALL = "All itemsets";
  private static final String NEW = "New since the run before";
  private static final String UNKNOWN = "Not covered by the rules";

  private final Session session;
  private final Consumer<ISelection> publisher;
  private final CTabFolder tabs;
  private final DataTable list;
  private final Combo filter;
  private final List<ItemsetTree> trees = new ArrayList<>();
  private final VerdictBar verdicts;
  private final Button inFull;
  private final StyledText sentence;
  private final WitnessTables witnesses;
  private final ScorePlot plot;
  private Optional<Review> shown = Optional.empty();
  private int[] selection = new int[0];
  private List<Verdict> listedVerdicts = List.of();

  /**
   * @param publisher hears of the selection, for the Properties view
   * @param written hears of each file to which rules were written
   */
  public ReviewPanel(
      Composite parent,
      Session session,
      Banner banner,
      Consumer<ISelection> publisher,
      Consumer<Path> written) {
    this.session = session;
    this.publisher = publisher;
    SashForm halves = Widgets.fill(new SashForm(parent, SWT.VERTICAL));
    tabs = Widgets.tabs(halves);
    list = new DataTable(Widgets.tab(tabs, "List"), "row");
    list.searchField().setToolTipText("Words that must all occur; one that starts with ! must not");
    List<String> filters = new ArrayList<>(List.of(ALL));
    Arrays.stream(Standing.values()).map(Standing::title).forEach(filters::add);
    filters.addAll(List.of(NEW, UNKNOWN));
    filter = Widgets.choice(list.extras(), filters, this::relist);
    for (Branch.Grouping grouping : Branch.Grouping.values()) {
      trees.add(new ItemsetTree(Widgets.tab(tabs, grouping.title()), grouping, this::select));
    }

    Composite details = Widgets.column(halves);
    Composite bar = Widgets.row(details, 4);
    verdicts = new VerdictBar(bar, session, banner, written, this::advance);
    inFull = Widgets.checkbox(bar, "In f&ull", this::describe);
    inFull.setToolTipText("Also name the items that others imply");
    SashForm panes = Widgets.fill(new SashForm(details, SWT.HORIZONTAL));
    Composite texts = Widgets.column(panes);
    sentence = Widgets.prose(texts);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(
            100,
            SENTENCE_LINES * (sentence.getLineHeight() + sentence.getLineSpacing())
                + sentence.getTopMargin())
        .applyTo(sentence);
    witnesses = new WitnessTables(Widgets.fill(new SashForm(texts, SWT.HORIZONTAL)));
    plot =
        new ScorePlot(
            panes,
            row -> {
              tabs.setSelection(0);
              list.select(row);
            });

    panes.setWeights(76, 24);
    halves.setWeights(55, 45);
    connect();
  }

  private void connect() {
    verdicts.serve(list.table());
    trees.forEach(tree -> verdicts.serve(tree.tree()));
    list.onSelection(this::followTab);
    list.onArranged(this::arranged);
    list.onOpen(row -> Widgets.showView(IPageLayout.ID_PROP_SHEET, false));
    tabs.addListener(
        SWT.Selection,
        event -> {
          trees.forEach(ItemsetTree::update);
          followTab();
        });
    session.onChange(this::changed);
    changed();
  }

  public void setFocus() {
    (tabs.getSelectionIndex() == 0 ? list.table() : trees.get(tabs.getSelectionIndex() - 1).tree())
        .setFocus();
  }

  public void focusSearch() {
    tabs.setSelection(0);
    list.searchField().setFocus();
  }

  private void changed() {
    if (session.review().isEmpty()) {
      return;
    }
    Review review = session.review().get();
    boolean isAnother = !session.review().equals(shown);
    if (isAnother) {
      shown = session.review();
      list.table().deselectAll();
      select(new int[0]);
    }
    if (isAnother || !listedVerdicts.equals(review.verdicts())) {
      listedVerdicts = review.verdicts();
      relist();
      publish();
    }
    verdicts.show(selection);
  }

  private void relist() {
    shown.ifPresent(
        review -> {
          String chosen = filter.getText();
          boolean byStanding = !List.of(ALL, NEW, UNKNOWN).contains(chosen);
          list.show(
              new ItemsetRows(
                  review,
                  standing -> !byStanding || standing.title().equals(chosen),
                  progress ->
                      switch (chosen) {
                        case NEW -> session::isNew;
                        case UNKNOWN -> unknown(review.run(), progress);
                        default -> row -> true;
                      }));
        });
  }

  private static IntPredicate unknown(MiningRun run, Progress progress) {
    BitSet known = KnownItemsets.among(run.table(), RuleBook.of(run, progress).domain(), progress);
    return row -> !known.get(row);
  }

  private void arranged() {
    if (list.rows() instanceof ItemsetRows rows) {
      trees.forEach(tree -> tree.show(rows, list.arranged()));
      plot.show(rows.table(), list.arranged());
      if (list.selection().length == 0) {
        list.selectNext();
      }
    }
  }

  /** Until the list has caught up with a new run, its rows are those of the old one. */
  private boolean isListCurrent() {
    return list.rows() instanceof ItemsetRows rows
        && shown.filter(review -> review.run().table() == rows.table()).isPresent();
  }

  private void followTab() {
    int tab = tabs.getSelectionIndex();
    select(tab == 0 ? list.selection() : trees.get(tab - 1).selection());
  }

  private void advance() {
    if (tabs.getSelectionIndex() == 0) {
      list.selectNext();
    }
  }

  private void select(int[] wanted) {
    int[] rows = isListCurrent() ? wanted : new int[0];
    if (Arrays.equals(rows, selection) && rows.length > 0) {
      return;
    }
    selection = rows;
    verdicts.show(rows);
    describe();
    publish();
    plot.mark(rows.length == 1 ? OptionalInt.of(rows[0]) : OptionalInt.empty());
    if (rows.length == 1) {
      witnesses.show(session, shown.orElseThrow().run(), rows[0]);
    } else {
      witnesses.clear("");
    }
  }

  private void publish() {
    publisher.accept(
        selection.length == 1
            ? new StructuredSelection(new ItemsetProperties(shown.orElseThrow(), selection[0]))
            : StructuredSelection.EMPTY);
  }

  private void describe() {
    if (selection.length != 1) {
      sentence.setText(
          selection.length == 0
              ? "Select an itemset to read it as a sentence."
              : Numbers.count(selection.length, "row")
                  + " selected. A verdict goes to all of them.");
      return;
    }
    ItemsetTable table = shown.orElseThrow().run().table();
    int[] items = table.items(selection[0]);
    String text =
        inFull.getSelection()
            ? table.wording().fullSentence(items)
            : table.wording().sentence(items);
    sentence.setText(text);
    for (int keyword : new int[] {text.startsWith("If ") ? 0 : -1, text.indexOf(" then ")}) {
      if (keyword >= 0) {
        sentence.setStyleRange(new StyleRange(keyword, keyword == 0 ? 2 : 5, null, null, SWT.BOLD));
      }
    }
  }
}
