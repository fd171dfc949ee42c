package org.casewright.workbench.pages.consult;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.domain.Domain;
import org.casewright.engine.consult.Purpose;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.diagnosis.cases.Solutions;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** What the cases are consulted for, and for diagnosis the strategy and the threshold. */
final class OptionBar {
  private final Combo purpose;
  private final Composite diagnosing;
  private final Combo strategy;
  private final Text threshold;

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
    diagnosing = new Composite(bar, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).spacing(8, 0).applyTo(diagnosing);
    Widgets.label(diagnosing, "Strateg&y");
    strategy =
        Widgets.choice(
            diagnosing, Arrays.stream(Strategy.values()).map(Strategy::word).toList(), changed);
    threshold = Widgets.field(diagnosing, "Thresh&old", "automatic");
    threshold.setToolTipText("The similarity that an answer needs, from 0 to 1");
    threshold.addListener(SWT.Modify, event -> changed.run());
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
    if (purpose() == Purpose.ADAPT) {
      return Optional.of(DiagnosisOptions.DEFAULT);
    }
    DiagnosisOptions chosen =
        DiagnosisOptions.DEFAULT.with(Strategy.values()[strategy.getSelectionIndex()]);
    String text = threshold.getText().strip().replace(',', '.');
    return text.isEmpty()
        ? Optional.of(chosen)
        : Optional.of(Notation.PLAIN.read(text))
            .filter(least -> least >= 0 && least <= 1)
            .map(chosen::withThreshold);
  }

  /**
   * @param suiting is not kept, so that the page follows a domain that comes to suit the other
   */
  void keep(IDialogSettings into, Purpose suiting) {
    into.put("purpose", purpose() == suiting ? "" : purpose.getText());
    into.put("strategy", strategy.getText());
    into.put("threshold", threshold.getText());
  }

  void restore(IDialogSettings from, Purpose suiting) {
    int chosen = purpose.indexOf(KeptTexts.text(from, "purpose"));
    purpose.select(chosen < 0 ? suiting.ordinal() : chosen);
    strategy.select(Math.max(0, strategy.indexOf(KeptTexts.text(from, "strategy"))));
    threshold.setText(KeptTexts.text(from, "threshold"));
  }

  /** Follows a domain that has come to suit another purpose, as when it gets partitions. */
  void choose(Purpose suiting) {
    purpose.select(suiting.ordinal());
  }

  private void showOptions() {
    setShown(diagnosing, purpose() == Purpose.DIAGNOSE);
  }

  private static void setShown(Control control, boolean shown) {
    RowDataFactory.swtDefaults().exclude(!shown).applyTo(control);
    control.setVisible(shown);
    control.requestLayout();
  }
}
