package org.casewright.workbench.pages.attributes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.casewright.domain.Domain;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.tables.ColumnRole;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** A domain's columns, with the details of the selected one. */
@NonNullByDefault({})
public final class AttributesPage extends DomainPage {
  private static final String SELECTED = "selected";

  private DataTable list;
  private Placeholder details;
  private AttributeEditing editing;
  private ColumnFields fields;
  private AttributeTabs tabs;
  private ErrorLine error;
  private Runner runner;
  private List<DomainColumn> columns = List.of();
  private Domain listed;
  private Rows rows = Rows.NONE;
  private String selected = "";

  public AttributesPage(DomainSession session) {
    super(session, "Attributes");
  }

  @Override
  protected void createBody(Composite parent) {
    runner = new Runner(banner());
    selected = Optional.ofNullable(kept().get(SELECTED)).orElse("");
    SashForm halves = Widgets.fill(new SashForm(parent, SWT.HORIZONTAL));
    list = new DataTable(halves, "column");
    list.onArranged(this::reselect);
    list.onSelection(this::present);
    details = new Placeholder(halves, "");
    halves.setWeights(34, 66);
    error = new ErrorLine(parent);
    editing = new AttributeEditing(session(), banner(), error, this::show);
    fields = new ColumnFields(details.content(), editing);
    tabs = new AttributeTabs(details.content(), editing, banner());
  }

  @Override
  protected void show(Domain opened) {
    if (editing.isBusy()) {
      return;
    }
    error.show(opened);
    int turn = editing.turn();
    runner.run(
        "Listing the columns",
        progress -> new ColumnRows(opened, progress),
        found -> {
          if (turn == editing.turn()) {
            listed = opened;
            columns = found.all();
            rows = found;
            list.refit(found);
          }
        });
  }

  @Override
  protected void keep(IDialogSettings into) {
    into.put(SELECTED, selected);
  }

  /** Rows are selected by their numbers, which change as attributes come and go. */
  private void reselect() {
    int[] shown = list.arranged();
    if (list.rows() == rows
        && Arrays.stream(list.selection())
            .noneMatch(row -> columns.get(row).name().equals(selected))) {
      IntStream.concat(
              Arrays.stream(shown).filter(row -> columns.get(row).name().equals(selected)),
              IntStream.concat(
                  Arrays.stream(shown).filter(row -> columns.get(row).role() == ColumnRole.PROBLEM),
                  Arrays.stream(shown)))
          .findFirst()
          .ifPresent(list::select);
    }
  }

  private void present() {
    if (list.rows() != rows || listed == null) {
      return;
    }
    List<DomainColumn> chosen = Arrays.stream(list.selection()).mapToObj(columns::get).toList();
    if (chosen.isEmpty()) {
      details.showText(
          columns.isEmpty()
              ? "This domain has no attributes yet. Name its table in Source, after \"cases from\"."
              : "Select a column.");
      return;
    }
    selected = chosen.get(0).name();
    details.showContent();
    fields.show(chosen);
    tabs.show(chosen.get(0), listed);
  }
}
