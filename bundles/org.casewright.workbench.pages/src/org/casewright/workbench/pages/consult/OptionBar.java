package org.casewright.workbench.pages.consult;

import java.util.List;
import java.util.Optional;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Purpose;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.DiagnosisFields;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** What the cases are consulted for, and for diagnosis the strategy and the threshold. */
final class OptionBar {
  private final Combo purpose;
  private final DiagnosisFields diagnosis;

  /**
   * @param bar has a row layout
   */
  OptionBar(Composite bar, Runnable changed) {
    purpose =
        Widgets.choice(
            bar,
            List.of("Adapt a solution", "Find all diagnoses"),
            () -> {
              showOptions();
              changed.run();
            });
    diagnosis = new DiagnosisFields(bar, changed);
  }

  /** Offers diagnosis only where the solution can hold diagnoses. */
  void show(Domain domain) {
    boolean canDiagnose = Solutions.canHoldDiagnoses(domain.vocabulary());
    if (!canDiagnose) {
      purpose.select(Purpose.ADAPT.ordinal());
    }
    setShown(purpose, canDiagnose);
    showOptions();
  }

  Purpose purpose() {
    return Purpose.values()[purpose.getSelectionIndex()];
  }

  /** Empty if the threshold is no number from 0 to 1. */
  Optional<DiagnosisOptions> options() {
    return purpose() == Purpose.ADAPT ? Optional.of(DiagnosisOptions.DEFAULT) : diagnosis.options();
  }

  /**
   * @param suiting is not kept, so that the page follows a domain that comes to suit the other
   */
  void keep(IDialogSettings into, Purpose suiting) {
    into.put("purpose", purpose() == suiting ? "" : purpose.getText());
    diagnosis.keep(into);
  }

  void restore(IDialogSettings from, Purpose suiting) {
    int chosen = purpose.indexOf(KeptTexts.text(from, "purpose"));
    purpose.select(chosen < 0 ? suiting.ordinal() : chosen);
    diagnosis.restore(KeptTexts.text(from, "strategy"), KeptTexts.text(from, "threshold"));
  }

  /** Follows a domain that has come to suit another purpose, as when it gets partitions. */
  void choose(Purpose suiting) {
    purpose.select(suiting.ordinal());
  }

  private void showOptions() {
    setShown(diagnosis.control(), purpose() == Purpose.DIAGNOSE);
  }

  private static void setShown(Control control, boolean shown) {
    RowDataFactory.swtDefaults().exclude(!shown).applyTo(control);
    control.setVisible(shown);
    control.requestLayout();
  }
}
