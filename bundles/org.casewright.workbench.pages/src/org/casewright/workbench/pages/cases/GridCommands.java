package org.casewright.workbench.pages.cases;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.casewright.domain.Domain;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.domain.decisions.CaseSheet;
import org.casewright.runtime.cases.CaseBase;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.casewright.workbench.pages.consult.ConsultPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;

/** The buttons and the menu that act on the grid's selection. */
final class GridCommands {
  private final CaseGrid grid;
  private final GridCells cells;
  private final CaseCommands commands;
  private final Button setAside;
  private final Button consult;
  private final Button write;

  /**
   * @param bar has a row layout
   */
  GridCommands(Composite bar, CaseGrid grid, GridCells cells, CaseCommands commands) {
    this.grid = grid;
    this.cells = cells;
    this.commands = commands;
    Widgets.button(bar, Icon.ADD, "Add Case", this::add);
    setAside = Widgets.button(bar, "Bring Back", this::setAsideOrBringBack);
    setAside.setLayoutData(
        new RowData(setAside.computeSize(SWT.DEFAULT, SWT.DEFAULT).x + 8, SWT.DEFAULT));
    consult = Widgets.button(bar, Icon.CONSULT, "Consult", this::consult);
    consult.setToolTipText("Puts the selected case's problem into the Consult form");
    write =
        Widgets.button(bar, "Write to Table…", () -> new TransferDialog(commands.session()).open());
    write.setToolTipText("Moves corrections and new cases from the .cw file into the table itself");
    Menu menu = new Menu(grid);
    menu.addListener(SWT.Show, event -> fill(menu));
    grid.setMenu(menu);
  }

  /** Follows the selection and the cases. */
  void update() {
    Domain domain = sheet().domain();
    boolean hasCase = grid.selectedRows().findAny().isPresent();
    setAside.setText(
        hasCase && grid.selectedRows().allMatch(sheet()::isSetAside) ? "Bring Back" : "Set Aside…");
    setAside.setEnabled(hasCase);
    consult.setEnabled(hasCase);
    // Written cases come last.
    int last = sheet().cases().size() - 1;
    write.setEnabled(
        !domain.origins().isEmpty()
            && (last >= 0 && sheet().isWritten(last)
                || domain.knowledge().decided().log().stream()
                    .anyMatch(one -> one.is(CaseDecision.Action.CORRECT))));
  }

  private CaseSheet sheet() {
    return cells.content().sheet();
  }

  private List<String> selected(IntPredicate wanted) {
    return grid.selectedRows().filter(wanted).mapToObj(sheet().cases()::id).toList();
  }

  private void add() {
    grid.setFocus();
    grid.select(cells.content().newName(), Optional.empty());
    grid.edit();
  }

  private void setAsideOrBringBack() {
    List<String> counting = selected(row -> !sheet().isSetAside(row));
    if (counting.isEmpty()) {
      commands.takeBack(selected(row -> true), CaseDecision.Action.SET_ASIDE);
    } else {
      commands.decide(counting, CaseDecision.Action.SET_ASIDE, "");
    }
  }

  private void consult() {
    CaseBase cases = sheet().cases();
    grid.selectedRows()
        .findFirst()
        .ifPresent(row -> commands.session().turnTo(ConsultPage.class).put(cases.problem(row)));
  }

  private void fill(Menu menu) {
    Arrays.stream(menu.getItems()).forEach(MenuItem::dispose);
    boolean hasCell = grid.anchor().isPresent();
    item(menu, "Edit\tF2", hasCell, grid::edit);
    item(menu, "Copy", hasCell, grid::copy);
    item(menu, "Paste", hasCell, grid::paste);
    item(menu, "Make Unknown\tDelete", hasCell, () -> grid.fillSelection(""));
    item(menu, "Sort by This Column", hasCell, grid::sortByAnchor);
    new MenuItem(menu, SWT.SEPARATOR);
    List<String> counting = selected(row -> !sheet().isSetAside(row));
    item(
        menu,
        "Set Aside…",
        !counting.isEmpty(),
        () -> commands.decide(counting, CaseDecision.Action.SET_ASIDE, ""));
    takeBack(menu, "Bring Back", CaseDecision.Action.SET_ASIDE);
    takeBack(menu, "Take Back Corrections", CaseDecision.Action.CORRECT);
    takeBack(menu, "Take Back Confirmation", CaseDecision.Action.CONFIRM);
    new MenuItem(menu, SWT.SEPARATOR);
    List<String> written = selected(sheet()::isWritten);
    item(menu, "Delete Written Case", !written.isEmpty(), () -> commands.delete(written));
    item(
        menu,
        "Show in Source",
        !written.isEmpty(),
        () -> WorkspaceFiles.open(sheet().domain().knowledge().placeOf("case", written.get(0))));
    item(
        menu,
        "Export as CSV…",
        true,
        () ->
            WorkspaceFiles.askWhereToSave(grid.getShell(), "cases.csv").ifPresent(this::exportTo));
  }

  /** The listed cases that count. */
  private void exportTo(Path file) {
    CaseSheet sheet = sheet();
    cells
        .content()
        .rows()
        .exportTo(
            file,
            Arrays.stream(cells.content().order()).filter(row -> !sheet.isSetAside(row)).toArray());
  }

  private void takeBack(Menu menu, String label, CaseDecision.Action action) {
    List<String> ids =
        selected(row -> sheet().decisionsAbout(row).stream().anyMatch(one -> one.is(action)));
    item(menu, label, !ids.isEmpty(), () -> commands.takeBack(ids, action));
  }

  private static void item(Menu menu, String label, boolean isEnabled, Runnable chosen) {
    MenuItem item = new MenuItem(menu, SWT.PUSH);
    item.setText(label);
    item.setEnabled(isEnabled);
    item.addListener(SWT.Selection, event -> chosen.run());
  }
}
