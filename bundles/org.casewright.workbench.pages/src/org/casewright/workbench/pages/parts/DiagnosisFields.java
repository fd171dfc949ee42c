package org.casewright.workbench.pages.parts;

import java.util.Arrays;
import java.util.Optional;
import org.casewright.diagnosis.DiagnosisOptions;
import org.casewright.runtime.diagnosis.Strategy;
import org.casewright.runtime.vocabulary.Notation;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;

/** The strategy and the threshold of diagnosis, in one line. */
public final class DiagnosisFields {
  private final Composite line;
  private final Combo strategy;
  private final Text threshold;

  public DiagnosisFields(Composite parent, Runnable changed) {
    line = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(4).spacing(8, 0).applyTo(line);
    Widgets.label(line, "Strateg&y");
    strategy =
        Widgets.choice(
            line, Arrays.stream(Strategy.values()).map(Strategy::word).toList(), changed);
    threshold = Widgets.field(line, "Thres&hold", "automatic");
    threshold.setToolTipText("The similarity that an answer needs, from 0 to 1");
    threshold.addListener(SWT.Modify, event -> changed.run());
  }

  public Control control() {
    return line;
  }

  /** Empty if the threshold is no number from 0 to 1. */
  public Optional<DiagnosisOptions> options() {
    DiagnosisOptions chosen =
        DiagnosisOptions.DEFAULT.with(Strategy.values()[strategy.getSelectionIndex()]);
    String text = threshold.getText().strip().replace(',', '.');
    return text.isEmpty()
        ? Optional.of(chosen)
        : Optional.of(Notation.PLAIN.read(text))
            .filter(least -> least >= 0 && least <= 1)
            .map(chosen::withThreshold);
  }

  public void keep(IDialogSettings into) {
    into.put("strategy", strategy.getText());
    into.put("threshold", threshold.getText());
  }

  public void restore(String keptStrategy, String keptThreshold) {
    strategy.select(Math.max(0, strategy.indexOf(keptStrategy)));
    threshold.setText(keptThreshold);
  }
}
