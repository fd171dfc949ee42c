package org.casewright.workbench.start;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.domain.attributes.DomainColumn;
import org.casewright.runtime.Severity;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.runtime.vocabulary.Vocabulary;
import org.casewright.tables.ColumnRole;
import org.casewright.tables.ColumnSummary;
import org.casewright.tables.Preview;
import org.casewright.tables.Table;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.ValuesPane;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;

/** Corrects each column's role, type and cut points. */
@NonNullByDefault({})
final class ColumnsPage extends WizardPage {
  private ImportPlan plan;
  private Table table;
  private Vocabulary vocabulary;
  private Banner banner;
  private Runner runner;
  private DataTable columns;
  private Combo role;
  private Combo kind;
  private ValuesPane values;
  private Optional<Runnable> waiting = Optional.empty();

  ColumnsPage() {
    super("columns");
    setTitle("Columns");
    setDescription(
        "Check which column is the solution, and how each is read. Finish writes this down in a .cw file, and opens it.");
  }

  ImportPlan plan() {
    return plan.copy();
  }

  /** Runs the action once all that was typed is part of the plan, and not if some is refused. */
  void whenApplied(Runnable action) {
    if (!values.commit()) {
      return;
    }
    if (runner.isBusy()) {
      waiting = Optional.of(action);
    } else {
      action.run();
    }
  }

  Runner runner() {
    return runner;
  }

  @Override
  public void createControl(Composite parent) {
    Composite page = Widgets.column(parent);
    setControl(page);
    banner = new Banner(page);
    runner = new Runner(banner);
    runner.onEnd(this::present);
    SashForm halves = Widgets.fill(new SashForm(page, SWT.HORIZONTAL));
    columns = new DataTable(halves, "column");
    columns.hideBar();
    columns.onSelection(this::present);
    columns.onArranged(
        () -> {
          if (columns.selection().length == 0) {
            columns.selectNext();
          }
        });
    Composite right = Widgets.column(halves);
    Composite choices = Widgets.row(right, 4);
    Widgets.label(choices, "&Role");
    role = Widgets.choice(choices, DomainColumn.ROLES, this::changeRole);
    Widgets.label(choices, "T&ype");
    kind = Widgets.choice(choices, DomainColumn.TYPES, this::changeKind);
    values =
        new ValuesPane(
            right,
            banner,
            this::changeCuts,
            levels -> change((next, column) -> next.setType(column, String.join("<", levels))));
  }

  /** Starts afresh on a table that has just been read. */
  void start(ImportPlan fresh, Preview preview) {
    plan = fresh;
    table = preview.table();
    vocabulary = table.cases().vocabulary();
    if (isControlCreated()) {
      columns.table().deselectAll();
    }
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      apply(plan.copy(), false);
      columns.setFocus();
    }
  }

  private Optional<ColumnSummary> selected() {
    return Arrays.stream(columns.selection())
        .filter(index -> index < table.columns().size())
        .mapToObj(table.columns()::get)
        .findFirst();
  }

  private void changeRole() {
    ColumnRole chosen = ColumnRole.values()[role.getSelectionIndex()];
    change((next, column) -> next.setRole(column, chosen, table));
  }

  private void changeKind() {
    String chosen = DomainColumn.TYPES.get(kind.getSelectionIndex());
    change(
        (next, column) ->
            next.setType(column, DomainColumn.type(chosen, values.symbols()).toString()));
  }

  private void changeCuts(String attribute, List<Double> cuts) {
    ImportPlan next = plan.copy();
    next.setCuts(attribute, cuts);
    apply(next, false);
  }

  private void change(BiConsumer<ImportPlan, ColumnSummary> change) {
    ImportPlan next = plan.copy();
    Arrays.stream(columns.selection())
        .forEach(index -> change.accept(next, table.columns().get(index)));
    apply(next, true);
  }

  /** A change that the table refuses is reported, and not kept. */
  private void apply(ImportPlan next, boolean reread) {
    Table known = table;
    waiting = Optional.empty();
    runner.run(
        "Reading the table",
        progress -> {
          Table read = reread ? next.preview(0, progress).table() : known;
          return Map.entry(read, next.vocabulary(read.cases()));
        },
        result -> {
          plan = next;
          table = result.getKey();
          vocabulary = result.getValue();
          banner.show(
              table.diagnostics().stream().filter(one -> one.severity() != Severity.NOTE).toList());
          columns.show(rows(table.columns(), vocabulary));
          present();
          waiting.ifPresent(Runnable::run);
        });
  }

  private static Rows rows(List<ColumnSummary> all, Vocabulary vocabulary) {
    return Rows.of(
        List.of("Column", "Role", "Type", "Cut points"),
        all.size(),
        (row, cell) ->
            switch (cell) {
              case 0 -> all.get(row).name();
              case 1 -> DomainColumn.ROLES.get(all.get(row).role().ordinal());
              case 2 -> typeOf(all.get(row), vocabulary);
              default ->
                  all.get(row)
                      .attribute()
                      .flatMap(vocabulary::find)
                      .map(ValuesPane::cutsOf)
                      .orElse("");
            });
  }

  private static String typeOf(ColumnSummary column, Vocabulary vocabulary) {
    Notation notation =
        column
            .attribute()
            .flatMap(vocabulary::find)
            .map(Attribute::notation)
            .orElse(Notation.PLAIN);
    return DomainColumn.typeName(column.kind(), notation);
  }

  private void present() {
    selected()
        .ifPresent(
            column -> {
              role.select(column.role().ordinal());
              kind.select(DomainColumn.TYPES.indexOf(typeOf(column, vocabulary)));
              kind.setEnabled(column.attribute().isPresent());
              values.show(column.attribute().flatMap(vocabulary::find), table.cases());
            });
  }
}
