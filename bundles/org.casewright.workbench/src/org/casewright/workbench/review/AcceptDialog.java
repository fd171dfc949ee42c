package org.casewright.workbench.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.casewright.discovery.accept.GainReview;
import org.casewright.discovery.accept.Standing;
import org.casewright.reports.Plot;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Clause;
import org.casewright.runtime.rules.Condition;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.PlotCanvas;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.session.Ranking;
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

/**
 * Shows the rule that a row becomes, and asks for its name and explanation. Its conditions can be
 * unticked, and its gain follows.
 */
@NonNullByDefault({})
final class AcceptDialog extends Dialog {
  private static final int WIDTH = 660;

  private final Offer offer;
  private final Consumer<List<Rule>> accepted;
  private final GainReview gains;
  private final RuleWords words;
  private final Map<Button, Clause> clauses = new LinkedHashMap<>();
  private Rule reading;
  private Choice choice;
  private Runner runner;
  private Composite conditions;
  private Label effect;
  private PlotCanvas plot;
  private Banner gain;
  private Text name;
  private Text explanation;
  private Button mirror;
  private Label mirrorWording;

  /**
   * What a row can become.
   *
   * @param rules several if its itemset leaves a new value open
   * @param reason what the user has typed already
   */
  record Offer(Ranking ranking, int row, List<Rule> rules, Choice first, String reason) {}

  /**
   * @param mirror as it would be after the rule
   */
  record Choice(RatedRule rated, Plot plot, Optional<RatedRule> mirror) {
    static Choice of(GainReview gains, int row, Rule rule, Progress progress) {
      GainReview after = gains.including(rule, progress);
      return new Choice(
          RatedRule.of(gains, rule, progress),
          gains.plot(rule, progress),
          after
              .mirror(row, progress)
              .map(reverse -> RatedRule.of(after, reverse, progress))
              .filter(reverse -> reverse.rating().standing() != Standing.PRESENT));
    }
  }

  AcceptDialog(Shell parent, Offer offer, Consumer<List<Rule>> accepted) {
    super(parent);
    this.offer = offer;
    this.accepted = accepted;
    gains = offer.ranking().gains();
    words = new RuleWords(gains.domain().vocabulary());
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
          Widgets.choice(area, offer.rules().stream().map(words::effect).toList(), () -> {});
      change.addListener(
          SWT.Selection,
          event -> {
            read(offer.rules().get(change.getSelectionIndex()));
            rate();
          });
    }
    Composite parts = new Composite(area, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH, SWT.DEFAULT).applyTo(parts);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(12, 8).applyTo(parts);
    caption(Widgets.heading(parts, "When"));
    conditions = new Composite(parts, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(conditions);
    caption(Widgets.heading(parts, "Then"));
    effect = Widgets.paragraph(parts, "");
    plot = new PlotCanvas(area);
    GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, 200).applyTo(plot);
    gain = new Banner(area);
    runner = new Runner(gain);
    runner.onEnd(this::validate);
    createFields(area);
    mirror = Widgets.checkbox(area, "Add the &mirror too", () -> {});
    mirrorWording = Widgets.paragraph(area, "");
    GridDataFactory.fillDefaults()
        .indent(24, 0)
        .hint(WIDTH - 24, SWT.DEFAULT)
        .applyTo(mirrorWording);
    read(offer.rules().get(0));
    present(offer.first());
    if (!offer.reason().isEmpty()) {
      explanation.setText(offer.reason());
    }
    explanation.setFocus();
    explanation.selectAll();
    return area;
  }

  private void createFields(Composite area) {
    Composite fields = Widgets.row(area, 2);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 6).applyTo(fields);
    name = Widgets.field(fields, "&Name", "");
    name.addListener(SWT.Modify, event -> validate());
    caption(Widgets.label(fields, "&Because"));
    explanation = new Text(fields, SWT.BORDER | SWT.WRAP);
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(100, convertHeightInCharsToPixels(4))
        .applyTo(explanation);
    explanation.addListener(SWT.Traverse, event -> event.doit = true);
  }

  private static void caption(Label label) {
    GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(label);
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, OK, Accepting.addTo(offer.ranking()), true);
    createButton(parent, CANCEL, IDialogConstants.CANCEL_LABEL, false);
  }

  private void read(Rule next) {
    reading = next;
    Arrays.stream(conditions.getChildren()).forEach(Control::dispose);
    clauses.clear();
    for (Clause clause : Clause.of(next.conditions(), gains.domain().vocabulary()::attribute)) {
      String text = String.join(" and ", words.conditions(conditionsOf(clause)));
      Button box = Widgets.checkbox(conditions, Widgets.literal(text), this::rate);
      box.setSelection(true);
      clauses.put(box, clause);
    }
    if (clauses.isEmpty()) {
      Widgets.label(conditions, "always");
    }
    conditions.requestLayout();
  }

  private static List<Condition> conditionsOf(Clause clause) {
    return Stream.concat(Stream.of(clause.first()), clause.target().stream()).toList();
  }

  private void rate() {
    Rule whole = reading;
    List<Condition> kept = new ArrayList<>(whole.conditions());
    clauses.forEach(
        (box, clause) -> kept.removeAll(box.getSelection() ? List.of() : conditionsOf(clause)));
    getButton(OK).setEnabled(false);
    runner.run(
        "Measuring the gain",
        progress ->
            Choice.of(
                gains,
                offer.row(),
                kept.equals(whole.conditions())
                    ? whole
                    : gains.withConditions(whole, kept, progress),
                progress),
        this::present);
  }

  /** A name or an explanation follows the rule only while it is the drafted one. */
  private void present(Choice next) {
    Rule rule = next.rated().rule();
    if (choice == null || name.getText().equals(choice.rated().rule().name())) {
      name.setText(rule.name());
    }
    if (choice == null || explanation.getText().equals(choice.rated().rule().explanation())) {
      explanation.setText(rule.explanation());
    }
    choice = next;
    plot.show(next.plot());
    effect.setText(Widgets.literal(words.effect(rule)));
    gain.show(next.rated().icon(), next.rated().describe(), "", () -> {});
    Widgets.setShown(mirror, next.mirror().isPresent());
    Widgets.setShown(mirrorWording, next.mirror().isPresent());
    next.mirror()
        .map(reverse -> words.rule(reverse.rule()) + " " + reverse.describe())
        .ifPresent(text -> mirrorWording.setText(Widgets.literal(text)));
    effect.requestLayout();
    mirrorWording.requestLayout();
    validate();
  }

  /** Only a rule that says what is ticked can be added. */
  private void validate() {
    Optional.ofNullable(getButton(OK))
        .ifPresent(
            ok -> ok.setEnabled(!runner.isBusy() && !name.getText().isBlank() && isAsTicked()));
  }

  private boolean isAsTicked() {
    Rule rule = choice.rated().rule();
    return choice.rated().rating().standing() == Standing.PRESENT
        || rule.changes().equals(reading.changes())
            && clauses.entrySet().stream()
                .allMatch(
                    one ->
                        one.getKey().getSelection()
                            == rule.conditions().contains(one.getValue().first()));
  }

  @Override
  protected void okPressed() {
    List<Rule> rules = new ArrayList<>();
    rules.add(
        choice
            .rated()
            .rule()
            .withName(name.getText().strip())
            .because(explanation.getText().strip().replaceAll("\\s*\\R\\s*", " ")));
    if (mirror.getSelection()) {
      choice.mirror().map(RatedRule::rule).ifPresent(rules::add);
    }
    super.okPressed();
    accepted.accept(rules);
  }
}
