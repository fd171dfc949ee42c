package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.mine.KnownItemsets;
import org.casewright.discovery.mine.MiningRun;
import org.casewright.model.Review;
import org.casewright.runtime.Diagnostic;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.session.Ranking;
import org.casewright.workbench.session.ReviewSession;
import org.casewright.workbench.session.RuleFile;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IPageLayout;

/**
 * The last step of mining: the itemsets above, and the details of the selected one below. Its parts
 * are built in separate turns of the UI thread, or when first needed, so that none holds it long.
 */
public final class ReviewPanel {
  private static final String ALL = "All itemsets";
  private static final String NEW = "New since the run before";
  private static final String UNKNOWN = "Not covered by the rules";

  private final ReviewSession session;
  private final Consumer<ISelection> publisher;
  private final Runner coverage;
  private final Ranker ranker;
  private final Banner chance;
  private final CTabFolder tabs;
  private final Label error;
  private final DataTable list;
  private final Combo filter;
  private final Map<Integer, ItemsetTree> treesByTab = new HashMap<>();
  private Optional<Details> details = Optional.empty();
  private Optional<Review> shown = Optional.empty();
  private Optional<Ranking> ranked = Optional.empty();
  private boolean wasFrozen;
  private boolean awaitsFocus;

  /** Whether the next ranking takes the selection to its best undecided row. */
  private boolean awaitsBest;

  private Optional<GainReview> outdated = Optional.empty();
  private int[] selection = new int[0];
  private Set<String> listedVerdicts = Set.of();

  /**
   * @param publisher hears of the selection, for the Properties view
   * @param written hears of each file to which rules were written
   */
  public ReviewPanel(
      Composite parent,
      ReviewSession session,
      Banner banner,
      WorkbookExchange workbooks,
      Consumer<ISelection> publisher,
      Consumer<Path> written) {
    this.session = session;
    this.publisher = publisher;
    coverage = new Runner(banner);
    ranker = new Ranker(parent, session);
    chance = new Banner(parent);
    SashForm halves = Widgets.fill(new SashForm(parent, SWT.VERTICAL));
    tabs = Widgets.tabs(halves);
    Composite corner = Widgets.row(tabs, 1);
    error = Widgets.heading(corner, "");
    error.setAlignment(SWT.RIGHT);
    GridDataFactory.fillDefaults().align(SWT.FILL, SWT.CENTER).grab(true, true).applyTo(error);
    tabs.setTopRight(corner, SWT.FILL);
    list = new DataTable(Widgets.tab(tabs, "List"), "row");
    list.searchField().setToolTipText("Words that must all occur; one that starts with ! must not");
    List<String> filters = new ArrayList<>(List.of(ALL));
    Arrays.stream(ReviewStatus.values()).map(ReviewStatus::title).forEach(filters::add);
    filters.addAll(List.of(NEW, UNKNOWN));
    filter = Widgets.choice(list.extras(), filters, this::relist);
    workbooks.addTools(list.extras(), list::selection);
    for (Branch.Grouping grouping : Branch.Grouping.values()) {
      Widgets.tab(tabs, grouping.title());
    }
    Composite lower = Widgets.column(halves);
    halves.setWeights(50, 50);
    Widgets.later(
        lower,
        () ->
            connect(
                new Details(
                    lower,
                    session,
                    row ->
                        new VerdictBar(
                            row, session, banner, written, this::advance, this::accepted),
                    this::reveal)));
  }

  private void connect(Details built) {
    details = Optional.of(built);
    built.verdicts().serve(list.table());
    list.onSelection(this::followTab);
    list.onArranged(this::arranged);
    list.onOpen(row -> Widgets.showView(IPageLayout.ID_PROP_SHEET, false));
    tabs.addListener(
        SWT.Selection,
        event -> {
          tree().ifPresent(ItemsetTree::update);
          followTab();
        });
    list.table().addListener(SWT.Selection, event -> awaitsBest = false);
    session.onChange(this::changed);
    changed();
  }

  /** The user may come from typing in the rules' editor, so the ranking is checked too. */
  public void setFocus() {
    ranker.check();
    focusRows();
  }

  private void focusRows() {
    tree().<Control>map(ItemsetTree::tree).orElse(list.table()).setFocus();
  }

  public void focusSearch() {
    tabs.setSelection(0);
    followTab();
    list.searchField().setFocus();
  }

  private void reveal(int row) {
    tabs.setSelection(0);
    list.select(row);
  }

  /** None while the list's tab is in front. */
  private Optional<ItemsetTree> tree() {
    int tab = tabs.getSelectionIndex();
    return tab == 0
        ? Optional.empty()
        : Optional.of(treesByTab.computeIfAbsent(tab, this::createTree));
  }

  private ItemsetTree createTree(int tab) {
    Composite page = (Composite) tabs.getItem(tab).getControl();
    ItemsetTree tree = new ItemsetTree(page, Branch.Grouping.values()[tab - 1], this::select);
    page.layout();
    details.ifPresent(built -> built.verdicts().serve(tree.tree()));
    if (list.rows() instanceof ItemsetRows rows) {
      tree.show(rows, list.arranged());
    }
    return tree;
  }

  private void changed() {
    if (session.review().isEmpty()) {
      return;
    }
    Review review = session.review().get();
    boolean isAnother = !session.review().equals(shown);
    if (isAnother) {
      shown = session.review();
      awaitsFocus = true;
      awaitsBest = true;
      chance.show(
          review.run().notes().stream()
              .filter(note -> note.code().equals("like-chance"))
              .map(
                  note ->
                      Diagnostic.warning(note.code(), note.place(), note.message(), note.remedy()))
              .toList());
      list.table().deselectAll();
      select(new int[0]);
    }
    if (isAnother || wasFrozen && !session.isFrozen()) {
      Widgets.later(tabs, ranker::refresh);
    }
    wasFrozen = session.isFrozen();
    boolean isReranked = !ranked.equals(session.ranking());
    if (isReranked) {
      ranked = session.ranking();
      error.setText(ranked.map(ErrorSoFar::describe).orElse(""));
      error.setToolTipText(ranked.map(ranking -> ranking.gains().summary()).orElse(""));
      details.ifPresent(Details::showGain);
    }
    if (isAnother || isReranked || !listedVerdicts.equals(session.verdictLines())) {
      listedVerdicts = session.verdictLines();
      relist();
      publish();
    }
    details.ifPresent(built -> built.verdicts().show(selection));
  }

  private void relist() {
    shown.ifPresent(
        review -> {
          String chosen = filter.getText();

          switch (chosen) {
            case ALL -> show(review, standing -> true, row -> true);
            case NEW -> show(review, standing -> true, session::isNew);
            case UNKNOWN -> listUnknown(review);
            default -> show(review, standing -> standing.title().equals(chosen), row -> true);
          }
        });
  }

  private void show(Review review, Predicate<ReviewStatus> wanted, IntPredicate admitted) {
    ItemsetRows rows = new ItemsetRows(review, ranked.map(Ranking::gains), wanted, admitted);
    if (ranked.isPresent() && list.rows() instanceof ItemsetRows old && old.gains().isEmpty()) {
      list.refit(rows);
    } else {
      list.show(rows);
    }
  }

  private void listUnknown(Review review) {
    MiningRun run = review.run();
    coverage.run(
        "Comparing with the rules",
        progress -> KnownItemsets.among(run.table(), RuleFile.of(run, progress).domain(), progress),
        known -> {
          if (filter.getText().equals(UNKNOWN)) {
            show(review, standing -> true, row -> !known.get(row));
          }
        });
  }

  private void arranged() {
    if (list.rows() instanceof ItemsetRows rows) {
      treesByTab.values().forEach(tree -> tree.show(rows, list.arranged()));
      details.ifPresent(built -> built.plot().show(rows.table(), list.arranged()));
      if (awaitsBest && rows.gains().isPresent() && !rows.gains().equals(outdated)) {
        awaitsBest = false;
        Arrays.stream(list.arranged())
            .filter(row -> rows.standing(row) == ReviewStatus.UNDECIDED)
            .findFirst()
            .ifPresent(list::select);
      }
      if (list.selection().length == 0) {
        list.selectNext();
      }
      if (awaitsFocus
          && list.isVisible()
          && WorkspaceFiles.pathOf(Widgets.page().getActivePart())
              .equals(Optional.of(session.file()))) {
        focusRows();
      }
      awaitsFocus = false;
    }
  }

  /** Until the list has caught up with a new run, its rows are those of the old one. */
  private boolean isListCurrent() {
    return list.rows() instanceof ItemsetRows rows
        && shown.filter(review -> review.run().table() == rows.table()).isPresent();
  }

  private void followTab() {
    select(tree().map(ItemsetTree::selection).orElseGet(list::selection));
  }

  /** In the order by gain, the row to look at next is known only after ranking anew. */
  private void accepted(boolean rulesChanged) {
    if (rulesChanged && !list.isSorted() && tabs.getSelectionIndex() == 0) {
      awaitsBest = true;
      outdated = ranked.map(Ranking::gains);
    } else {
      advance();
    }
  }

  private void advance() {
    awaitsBest = false;
    if (tabs.getSelectionIndex() == 0) {
      list.selectNext();
    }
  }

  private void select(int[] wanted) {
    int[] rows = isListCurrent() ? wanted : new int[0];
    if (!Arrays.equals(rows, selection) || rows.length == 0) {
      selection = rows;
      details.ifPresent(built -> built.show(rows));
      publish();
    }
  }

  private void publish() {
    publisher.accept(
        selection.length == 1
            ? new StructuredSelection(new ItemsetProperties(session, selection[0]))
            : StructuredSelection.EMPTY);
  }
}
