package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.RuleFile;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;

/** Shows the rule that an itemset becomes, and asks for its name and explanation. */
@NonNullByDefault({})
final class AcceptDialog extends Dialog {
  private final Offer offer;
  private final Consumer<List<Rule>> accepted;
  private final RuleWords words;
  private Rule rule;
  private Label wording;
  private Text name;
  private Text explanation;
  private Button mirror;

  /**
   * What an itemset can become.
   *
   * @param rules several if the itemset leaves a new value open
   */
  record Offer(RuleFile book, List<Rule> rules, Optional<Rule> mirror) {}

  AcceptDialog(Shell parent, Offer offer, Consumer<List<Rule>> accepted) {
    super(parent);
    this.offer = offer;
    this.accepted = accepted;
    words = new RuleWords(offer.book().domain().vocabulary());
    setBlockOnOpen(false);
  }

  @Override
  protected boolean isResizable() {
    return true;
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText("Accept as a Rule");
    Composite area = (Composite) super.createDialogArea(parent);
    if (offer.rules().size() > 1) {
      Widgets.label(area, "The itemset leaves the new value open. The likeliest comes first:");
      Combo change =
          Widgets.choice(
              area,
              offer.rules().stream().map(one -> words.changes(one.changes())).toList(),
              () -> {});
      change.addListener(
          SWT.Selection, event -> present(offer.rules().get(change.getSelectionIndex())));
    }
    wording = Widgets.paragraph(area, "");
    GridDataFactory.fillDefaults().grab(true, false).hint(620, SWT.DEFAULT).applyTo(wording);
    Composite fields = Widgets.row(area, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 6).applyTo(fields);
    name = Widgets.field(fields, "&Name", "");
    name.addListener(
        SWT.Modify,
        event ->
            Optional.ofNullable(getButton(OK))
                .ifPresent(ok -> ok.setEnabled(!name.getText().isBlank())));
    GridDataFactory.swtDefaults()
        .align(SWT.BEGINNING, SWT.BEGINNING)
        .indent(0, 4)
        .applyTo(Widgets.label(fields, "&Because"));
    explanation = new Text(fields, SWT.BORDER | SWT.WRAP);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, convertHeightInCharsToPixels(4))
        .applyTo(explanation);
    explanation.addListener(SWT.Traverse, event -> event.doit = true);
    offer
        .mirror()
        .ifPresent(
            reverse -> {
              mirror =
                  Widgets.checkbox(
                      area,
                      "Add the &mirror too, "
                          + reverse.evidence().map(RuleWords::evidence).orElse("")
                          + ":",
                      () -> {});
              GridDataFactory.fillDefaults()
                  .indent(24, 0)
                  .hint(596, SWT.DEFAULT)
                  .applyTo(Widgets.paragraph(area, Widgets.literal(words.rule(reverse))));
            });
    present(offer.rules().get(0));
    explanation.setFocus();
    explanation.selectAll();
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(
        parent,
        OK,
        "Add to " + Widgets.literal(offer.book().file().getFileName().toString()),
        true);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
  }

  private void present(Rule next) {
    rule = next;
    wording.setText(
        Widgets.literal(words.rule(rule))
            + rule.evidence()
                .map(evidence -> "\nAmong near pairs, it is " + RuleWords.evidence(evidence) + ".")
                .orElse(""));
    name.setText(rule.name());
    explanation.setText(rule.explanation());
    wording.requestLayout();
  }

  @Override
  protected void okPressed() {
    List<Rule> rules = new ArrayList<>();
    if (mirror != null && mirror.getSelection()) {
      rules.add(offer.mirror().orElseThrow());
    }
    rules.add(
        rule.withName(name.getText().strip())
            .because(explanation.getText().strip().replaceAll("\\s*\\R\\s*", " ")));
    super.okPressed();
    accepted.accept(rules);
  }
}
