package org.casewright.workbench.pages.rules;

import java.util.Optional;
import org.casewright.core.pairs.Pairs;
import org.casewright.domain.Domain;
import org.casewright.workbench.kit.DataTable;
import org.casewright.workbench.kit.Rows;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The pairs that say one thing of a rule. Its table is made and filled only while in front. */
final class PairTab {
  private final Composite tab;
  private final CTabFolder folder;
  private Optional<DataTable> table = Optional.empty();
  private Rows rows = Rows.NONE;
  private String note = "";

  PairTab(CTabFolder folder, String title) {
    this.folder = folder;
    tab = Widgets.tab(folder, title);
    folder.addListener(SWT.Selection, event -> fill());
  }

  /**
   * @param near whether they are neighbours, and not the stand-ins for when there are none
   */
  void show(Pairs pairs, boolean near, Domain domain) {
    rows = RuleTexts.pairs(pairs, domain.cases());
    note =
        near
            ? "All those between neighbours"
            : pairs.size() == 0
                ? "There are none"
                : "None are neighbours; these are examples of others";
    fill();
  }

  void clear() {
    rows = Rows.NONE;
    note = "";
    fill();
  }

  private void fill() {
    if (folder.getSelection().getControl() == tab) {
      DataTable shown = table.orElseGet(this::create);
      table = Optional.of(shown);
      shown.refit(rows);
      Label label = (Label) shown.extras().getChildren()[0];
      label.setText(note);
      label.requestLayout();
    }
  }

  private DataTable create() {
    DataTable made = new DataTable(tab, "pair");
    Widgets.label(made.extras(), "");
    return made;
  }
}
