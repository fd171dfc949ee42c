package org.casewright.workbench.pages.cases;

import java.util.List;
import java.util.function.Consumer;
import org.casewright.domain.decisions.CaseDecision;
import org.casewright.runtime.Spelling;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** Asks why cases are set aside or confirmed. */
@NonNullByDefault({})
final class ReasonDialog extends BackgroundDialog {
  private final String effect;
  private final String suggestion;
  private final Consumer<String> then;
  private Text reason;

  ReasonDialog(
      CaseDecision.Action action, List<String> ids, String suggestion, Consumer<String> then) {
    super(verb(action), verb(action), 520, 130);
    this.suggestion = suggestion;
    this.then = then;
    this.effect =
        Spelling.list(ids)
            + (action == CaseDecision.Action.CONFIRM
                ? " will be trusted, and no longer listed among the findings."
                : " will stay in the grid, but count for nothing until brought back.");
  }

  @Override
  protected void createBody(Composite parent) {
    Widgets.paragraph(Widgets.row(parent, 1), Widgets.literal(effect));
    reason = Widgets.field(Widgets.row(parent, 2), "Reason", "For whoever reads the file later");
    reason.setText(suggestion);
    reason.selectAll();
    reason.addListener(SWT.Modify, event -> start());
  }

  @Override
  protected void start() {
    allow(!reason.getText().isBlank());
  }

  @Override
  protected void proceed() {
    String given = reason.getText().strip();
    close();
    then.accept(given);
  }

  private static String verb(CaseDecision.Action action) {
    return action == CaseDecision.Action.CONFIRM ? "Confirm" : "Set Aside";
  }
}
