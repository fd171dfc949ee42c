package org.casewright.workbench.pages.consult;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.casewright.engine.consult.ComparedCase;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.consult.QueryForm;
import org.casewright.engine.consult.QueryForm.FieldGroup;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.runtime.words.Words;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The query's form with the nearest cases beside it, and its demands. */
final class ProblemPanel {
  private static final int FEW_FIELDS = 12;

  private final Text search;
  private final FormGrid grid;
  private final NearestColumns columns;
  private final Button normal;
  private final Text demands;
  private final Button ask;
  private final Runnable edited;

  /** The fields that "all others normal" has filled, and the user has not changed since. */
  private final Map<String, String> assumed = new HashMap<>();

  private Optional<QueryForm> form = Optional.empty();
  private GivenQuery given = GivenQuery.NONE;

  /**
   * @param edited called when the user changes the query
   * @param asked called when the user wants the answer at once
   */
  ProblemPanel(Composite parent, Runnable edited, Runnable asked) {
    this.edited = edited;
    Composite column = Widgets.column(parent);
    Canvas header = new Canvas(column, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    search = new Text(header, SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    search.setMessage("Find an attribute");
    search.setVisible(false);
    search.addListener(SWT.Modify, event -> showFound());
    grid =
        new FormGrid(
            column,
            name -> {
              assumed.remove(name);
              edited.run();
            },
            asked);
    columns = new NearestColumns(header, grid);
    grid.canvas().addListener(SWT.Resize, event -> placeSearch());
    header.addListener(SWT.Resize, event -> placeSearch());
    Composite foot = Widgets.row(column, 4);
    normal = Widgets.checkbox(foot, "All others &normal", this::normalChanged);
    normal.setToolTipText("Gives each empty field its normal value, where that is known");
    Widgets.setShown(normal, false);
    demands = Widgets.field(foot, "&Demands", "");
    demands.addListener(SWT.Modify, event -> edited.run());
    demands.addListener(SWT.DefaultSelection, event -> asked.run());
    ask = Widgets.button(foot, Icon.RUN, "S&olve", asked);
  }

  void show(QueryForm next) {
    form = Optional.of(next);
    boolean diagnoses = next.purpose() == Purpose.DIAGNOSE;
    if (!diagnoses && normal.getSelection()) {
      normal.setSelection(false);
      normalChanged();
    }
    columns.setSolutionLines(diagnoses ? 3 : 2);
    Widgets.setShown(normal, diagnoses);
    ((GridLayout) normal.getParent().getLayout()).numColumns = diagnoses ? 4 : 3;
    demands.setMessage(
        diagnoses ? "such as: faults lacks Pest" : "such as: price < 900; transport != plane");
    ask.setText(diagnoses ? "Dia&gnose" : "S&olve");
    ask.requestLayout();
    search.setVisible(
        next.form().fields(Side.PROBLEM).size() > FEW_FIELDS || !search.getText().isEmpty());
    showFound();
  }

  void showCases(List<ComparedCase> nearest) {
    columns.show(nearest);
  }

  Map<String, String> texts() {
    return grid.texts();
  }

  String demands() {
    return demands.getText();
  }

  /** The query that was put, for as long as the form still has just that. */
  GivenQuery given() {
    return given.texts().equals(texts()) && given.demands().equals(demands())
        ? given
        : GivenQuery.NONE;
  }

  void put(GivenQuery query) {
    given = query;
    assumed.clear();
    normal.setSelection(false);
    grid.setTexts(query.texts());
    demands.setText(query.demands());
  }

  /** Fills in one field, and shows it. */
  void answer(String name, String text) {
    Map<String, String> texts = new HashMap<>(texts());
    texts.put(name, text);
    grid.setTexts(texts);
    grid.reveal(name);
  }

  void keep(IDialogSettings into) {
    KeptTexts.put(into, "texts", texts());
    KeptTexts.put(into, "assumed", assumed);
    into.put("normal", normal.getSelection());
    into.put("demands", demands());
    given.keep(into);
  }

  void restore(IDialogSettings from) {
    given = GivenQuery.restore(from);
    grid.setTexts(KeptTexts.get(from, "texts"));
    assumed.putAll(KeptTexts.get(from, "assumed"));
    normal.setSelection(from.getBoolean("normal"));
    demands.setText(KeptTexts.text(from, "demands"));
  }

  private void normalChanged() {
    Map<String, String> texts = new HashMap<>(texts());
    texts.keySet().removeAll(assumed.keySet());
    assumed.clear();
    if (normal.getSelection()) {
      form.ifPresent(shown -> assumed.putAll(shown.normals()));
      assumed.keySet().removeAll(texts.keySet());
      texts.putAll(assumed);
    }
    grid.setTexts(texts);
    edited.run();
  }

  private void showFound() {
    String wanted = Words.fold(search.getText().strip());
    grid.show(
        form.stream()
            .flatMap(shown -> shown.groups().stream())
            .map(
                group ->
                    new FieldGroup(
                        group.title(),
                        group.fields().stream()
                            .filter(
                                field ->
                                    Words.fold(group.title() + "\n" + field.name())
                                        .contains(wanted))
                            .toList()))
            .filter(group -> !group.fields().isEmpty())
            .toList());
    if (wanted.isEmpty()) {
      placeSearch();
    }
    search.getParent().redraw();
  }

  private void placeSearch() {
    int height = grid.rowHeight() - 2;
    search.setBounds(
        8, search.getParent().getClientArea().height - height - 2, grid.inputRight() - 8, height);
  }
}
