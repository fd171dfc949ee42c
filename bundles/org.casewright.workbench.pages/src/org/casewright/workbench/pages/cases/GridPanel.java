package org.casewright.workbench.pages.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.casewright.checking.audit.Suspicion;
import org.casewright.domain.Domain;
import org.casewright.domain.Knowledge;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.domain.decisions.PastedCells;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Progress;
import org.casewright.runtime.Severity;
import org.casewright.runtime.Spelling;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Taxonomy;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The grid with its filter, its commands and a line about the current cell. */
@NonNullByDefault({})
final class GridPanel implements CaseGrid.GridActions {
  private static final String FILTER = "filter";
  private static final String SCOPE = "scope";
  private static final String SORT = "sort";
  private static final String DESCENDING = "descending";

  private final CaseCommands commands;
  private final Supplier<List<Suspicion>> selectedFindings;
  private final Runnable onSelection;
  private final Text filter;
  private final Combo scope;
  private final Banner messages;
  private final Runner runner;
  private final Runner fallback;
  private final GridCells cells;
  private final CaseGrid grid;
  private final GridCommands buttons;
  private final CLabel note;
  private final Label count;
  private final List<Runnable> waiting = new ArrayList<>();
  private Domain domain;
  private Set<String> suspects = Set.of();
  private String sortColumn;
  private boolean descending;
  private boolean needsArranging = true;

  /**
   * @param kept what {@link #keep} noted
   */
  GridPanel(
      Composite parent,
      CaseCommands commands,
      IDialogSettings kept,
      Supplier<List<Suspicion>> selectedFindings,
      Runnable onSelection) {
    this.commands = commands;
    this.selectedFindings = selectedFindings;
    this.onSelection = onSelection;
    Composite bar = Parts.flow(parent);
    filter = new Text(bar, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    filter.setMessage("Words, or age >= 45; sex = f");
    filter.setToolTipText(
        "Finds cases by words, or by demands with =, !=, <, >, has and lacks. Put semicolons between them.");
    filter.setLayoutData(new RowData(240, SWT.DEFAULT));
    filter.setText(Objects.toString(kept.get(FILTER), ""));
    filter.addListener(SWT.Modify, event -> arrange());
    scope =
        Widgets.choice(
            bar, Stream.of(CaseScope.values()).map(CaseScope::label).toList(), this::arrange);
    scope.select(Math.max(0, scope.indexOf(Objects.toString(kept.get(SCOPE), ""))));
    sortColumn = Objects.toString(kept.get(SORT), "");
    descending = kept.getBoolean(DESCENDING);
    Domain none =
        Domain.of(
            CaseBase.of(new Vocabulary(List.of(), Taxonomy.EMPTY), List.of()), Knowledge.NONE);
    cells = new GridCells(GridContent.unfiltered(none, Progress.NONE));
    grid = new CaseGrid(Widgets.column(parent), cells, this);
    buttons = new GridCommands(bar, grid, cells, commands);
    messages = new Banner(parent);
    runner = new Runner(new Banner(parent));
    fallback = Runner.quiet(parent);
    runner.onFailure(this::showUnfiltered);
    Composite status = Widgets.row(parent, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).margins(8, 0).applyTo(status);
    note = new CLabel(status, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(note);
    count = Widgets.label(status, "");
  }

  void keep(IDialogSettings into) {
    into.put(FILTER, filter.getText());
    into.put(SCOPE, scope.getText());
    into.put(SORT, sortColumn);
    into.put(DESCENDING, descending);
  }

  void show(Domain next) {
    domain = next;
    load();
  }

  void showFindings(Map<String, List<Suspicion>> bySuspect) {
    suspects = bySuspect.keySet();
    cells.setFindings(bySuspect);
    grid.redraw();
    selectionChanged();
    if (scope().followsFindings()) {
      arrange();
    }
  }

  /** Goes to a finding's cell, or lists its cases if that is the scope. */
  void follow(Suspicion finding) {
    Runnable select =
        () -> grid.select(finding.suspects().get(0), finding.attribute().map(Attribute::name));
    if (scope() == CaseScope.OF_FINDING) {
      waiting.add(select);
      arrange();
    } else {
      select.run();
    }
  }

  void narrowTo(CaseScope wanted) {
    scope.select(wanted.ordinal());
    filter.setText("");
    arrange();
  }

  /** Lifts the filter if that hides the case. */
  void reveal(String id) {
    waiting.add(
        () -> {
          grid.setFocus();
          if (!grid.select(id, Optional.empty()) && cells.content().sheet().rowOf(id).isPresent()) {
            waiting.add(() -> grid.select(id, Optional.empty()));
            narrowTo(CaseScope.ALL);
          }
        });
    load();
  }

  CaseSheet sheet() {
    return cells.content().sheet();
  }

  /** The sheet's row of the current cell. */
  Optional<Integer> currentRow() {
    return grid.anchor().flatMap(cell -> cells.content().rowAt(cell.y));
  }

  @Override
  public void enter(Map<String, Map<String, String>> texts) {
    if (texts.isEmpty()) {
      return;
    }
    messages.clear();
    cells.expect(texts);
    grid.redraw();
    commands.edit(
        "Changing the cases",
        edits -> edits.enter(texts),
        done -> {
          if (!done) {
            cells.forget(texts);
            grid.redraw();
            return;
          }
          commands
              .session()
              .whenOpened(
                  opened -> {
                    waiting.add(() -> cells.forget(texts));
                    show(opened);
                  });
        });
  }

  @Override
  public void paste(List<List<String>> block, int position, int column) {
    GridContent content = cells.content();
    List<String> names = content.rows().names();
    List<String> ids =
        IntStream.range(position, content.order().length)
            .limit(block.size())
            .mapToObj(content::idAt)
            .toList();
    try {
      PastedCells pasted =
          PastedCells.of(block, ids, names.subList(column, names.size()), content.sheet());
      enter(pasted.texts());
      if (!pasted.strangers().isEmpty()) {
        messages.show(
            Severity.NOTE,
            "These columns are no attributes, and were left out: "
                + Spelling.list(pasted.strangers())
                + ".");
      }
    } catch (InputException refusal) {
      messages.show(refusal.diagnostics());
    }
  }

  /** Upwards, then downwards, then in the cases' own order. */
  @Override
  public void sortBy(int column) {
    String title = cells.content().rows().columns().get(column + 1);
    boolean isAgain = title.equals(sortColumn);
    sortColumn = isAgain && descending ? "" : title;
    descending = isAgain && !descending;
    arrange();
  }

  @Override
  public void selectionChanged() {
    note.setText(
        Widgets.literal(
            grid.anchor()
                .map(cell -> cells.note(cell.y, cell.x))
                .orElse("")
                .replaceAll("\\R", " ")));
    buttons.update();
    onSelection.run();
  }

  private CaseScope scope() {
    return CaseScope.values()[scope.getSelectionIndex()];
  }

  private void arrange() {
    needsArranging = true;
    load();
  }

  /** A filter that cannot be read must not leave the grid behind the text. */
  private void showUnfiltered() {
    if (sheet().domain() != domain) {
      Domain wanted = domain;
      fallback.run(
          "Listing the cases", progress -> GridContent.unfiltered(wanted, progress), this::present);
    }
  }

  private void load() {
    String text = filter.getText();
    Domain wanted = domain;
    GridContent before = cells.content();
    boolean mayStay = !needsArranging && (scope() == CaseScope.ALL || scope().followsFindings());
    CaseScope listed = scope();
    Set<String> marked = suspects;
    List<Suspicion> selected = selectedFindings.get();
    String title = sortColumn;
    boolean isDescending = descending;
    fallback.abandon();
    runner.run(
        "Listing the cases",
        progress -> {
          CaseSheet sheet =
              before.sheet().domain() == wanted ? before.sheet() : new CaseSheet(wanted);
          OptionalInt column =
              IntStream.of(SheetRows.of(sheet).columns().indexOf(title))
                  .filter(index -> index >= 0)
                  .findFirst();
          return Optional.of(sheet)
              .filter(any -> mayStay)
              .flatMap(before::following)
              .orElseGet(
                  () ->
                      GridContent.of(
                          sheet,
                          text,
                          listed.on(sheet, marked, selected),
                          column,
                          isDescending,
                          progress));
        },
        content -> {
          needsArranging = false;
          present(content);
        });
  }

  private void present(GridContent content) {
    boolean isFirst = cells.content().rows().attributes().isEmpty();
    grid.show(
        content,
        () -> {
          int all = content.rows().size();
          int setAside = content.sheet().domain().knowledge().decided().setAside().size();
          count.setText(
              (content.order().length == all
                      ? ""
                      : Numbers.grouped(content.order().length) + " of ")
                  + Numbers.count(all, "case")
                  + (setAside == 0 ? "" : ", " + Numbers.grouped(setAside) + " set aside"));
          count.requestLayout();
          if (isFirst && !content.rows().attributes().isEmpty()) {
            grid.select(content.idAt(0), Optional.empty());
          }
          if (content.sheet().domain() == domain) {
            List<Runnable> due = List.copyOf(waiting);
            waiting.clear();
            due.forEach(Runnable::run);
          }
        });
  }
}
