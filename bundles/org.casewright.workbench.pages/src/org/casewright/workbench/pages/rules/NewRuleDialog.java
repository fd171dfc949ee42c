package org.casewright.workbench.pages.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.casewright.checking.gain.HeldOutAnswers;
import org.casewright.domain.Domain;
import org.casewright.domain.forms.Field;
import org.casewright.domain.forms.Form;
import org.casewright.dsl.edit.RuleOutline;
import org.casewright.dsl.edit.RuleOutline.Blank;
import org.casewright.dsl.edit.RuleOutline.ChangeEntry;
import org.casewright.dsl.edit.RuleOutline.ChangeForm;
import org.casewright.dsl.edit.RuleOutline.ConditionEntry;
import org.casewright.dsl.edit.RuleOutline.ConditionForm;
import org.casewright.dsl.print.Printer;
import org.casewright.runtime.Progress;
import org.casewright.runtime.rules.Rule;
import org.casewright.runtime.rules.RuleWords;
import org.casewright.runtime.similarity.Retrieval;
import org.casewright.runtime.vocabulary.Attribute;
import org.casewright.runtime.vocabulary.Side;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.EditedText;
import org.casewright.workbench.pages.parts.BackgroundDialog;
import org.casewright.workbench.pages.parts.Parts;
import org.casewright.workbench.pages.parts.Prose;
import org.casewright.workbench.pages.parts.Prose.ParagraphStyle;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;

/** Builds a rule from lists, and shows how it reads and what it would gain. */
@NonNullByDefault({})
final class NewRuleDialog extends BackgroundDialog {
  private static final int PAUSE_MILLIS = 300;

  private final DomainSession session;
  private final Domain domain;
  private final List<ClauseRow<ConditionForm>> conditions = new ArrayList<>();
  private final List<ClauseRow<ChangeForm>> changes = new ArrayList<>();
  private final Runnable previewer = this::preview;
  private Map<String, List<String>> symbols = Map.of();
  private Composite when;
  private Composite then;
  private Text name;
  private Text explanation;
  private StyledText reading;

  NewRuleDialog(DomainSession session, Domain domain) {
    super("Add a Rule", "Add Rule", 860, 560);
    this.session = session;
    this.domain = domain;
  }

  @Override
  protected void createBody(Composite parent) {
    Composite texts = Widgets.row(parent, 4);
    name = Widgets.field(texts, "&Name", "");
    explanation = Widgets.field(texts, "&Because", "why it holds, for whoever signs it");
    name.addListener(SWT.Modify, event -> changed());
    when = section(parent, "When", "Add Condition", this::addCondition);
    then = section(parent, "Then", "Add Change", this::addChange);
    reading = Widgets.prose(parent);
  }

  @Override
  protected void start() {
    allow(false);
    runner()
        .run(
            "Listing the values",
            progress ->
                new Form(domain, domain.cases())
                    .fields(Side.PROBLEM, Side.SOLUTION).stream()
                        .collect(Collectors.toMap(Field::name, Field::choices)),
            found -> {
              symbols = found;
              addCondition();
              addChange();
            });
  }

  @Override
  protected void proceed() {
    RuleOutline outline = outline();
    finish(
        progress -> {
          session.editNow(text -> withRule(text, outline), progress);
          return "Added " + outline.name() + ".";
        },
        session::tell);
  }

  private static String withRule(EditedText text, RuleOutline outline) {
    return text.appended(
        (text.domain().knowledge().needsRetrievalForRules()
                ? Printer.retrieval(Retrieval.NEAREST) + "\n"
                : "")
            + outline.printed());
  }

  private Composite section(Composite parent, String title, String adding, Runnable add) {
    Composite head = Widgets.row(parent, 3);
    Widgets.heading(head, title);
    Parts.gap(head);
    Widgets.tool(new ToolBar(head, SWT.FLAT | SWT.RIGHT), Icon.ADD, adding, add).setText(adding);
    return Widgets.row(parent, 1);
  }

  private void addCondition() {

    conditions.add(
        new ClauseRow<>(
            when,
            Stream.of(Side.PROBLEM, Side.SOLUTION)
                .flatMap(side -> domain.vocabulary().attributes(side).stream())
                .toList(),
            new ClauseRow.Forms<>(
                ConditionForm::suiting,
                ConditionForm::label,
                (attribute, form) -> Collections.nCopies(form.blanks(), valuesOf(attribute))),
            this::changed));
    grown();
  }

  private void addChange() {
    changes.add(
        new ClauseRow<>(
            then,
            domain.vocabulary().attributes(Side.SOLUTION),
            new ClauseRow.Forms<>(
                ChangeForm::suiting,
                ChangeForm::label,
                (attribute, form) ->
                    form.blanks().stream().map(blank -> offers(attribute, blank)).toList()),
            this::changed));
    grown();
  }

  private List<String> offers(Attribute attribute, Blank blank) {
    return switch (blank) {
      case VALUE -> valuesOf(attribute);
      case NUMBER -> List.of();
      case PROBLEM_ATTRIBUTE ->
          domain.vocabulary().attributes(Side.PROBLEM).stream()
              .filter(one -> one.kind().isRanged())
              .map(Attribute::name)
              .toList();
    };
  }

  private List<String> valuesOf(Attribute attribute) {
    return symbols.getOrDefault(attribute.name(), List.of());
  }

  private void grown() {
    getShell().layout(true, true);
    changed();
  }

  private void changed() {
    allow(false);
    runner().abandon();
    getShell().getDisplay().timerExec(PAUSE_MILLIS, previewer);
  }

  private RuleOutline outline() {
    return new RuleOutline(
        name.getText().strip(),
        conditions.stream()
            .filter(row -> !row.isRemoved())
            .map(row -> new ConditionEntry(row.attribute(), row.form(), row.texts()))
            .toList(),
        changes.stream()
            .filter(row -> !row.isRemoved())
            .map(row -> new ChangeEntry(row.attribute(), row.form(), row.texts()))
            .toList(),
        explanation.getText().strip());
  }

  private void preview() {
    if (reading.isDisposed()) {
      return;
    }
    RuleOutline outline = outline();
    banner().clear();
    new Prose()
        .add(
            ParagraphStyle.MUTED,
            outline.isComplete()
                ? ""
                : "Give the rule a name, and fill in each line. For a number, write 40, < 40 or [40, 60). A change may be 500 or 10%.")
        .showIn(reading);
    if (outline.isComplete()) {
      runner()
          .run(
              "Trying the rule",
              progress -> trial(outline, progress),
              prose -> {
                prose.showIn(reading);
                allow(true);
              });
    }
  }

  private Prose trial(RuleOutline outline, Progress progress) {
    Domain with = session.meaningOf(text -> withRule(text, outline), progress);
    Rule rule =
        with.knowledge().rules().stream()
            .filter(one -> one.name().equals(outline.name()))
            .findFirst()
            .orElseThrow();
    return new Prose()
        .add(ParagraphStyle.PLAIN, new RuleWords(with.vocabulary()).rule(rule))
        .add(
            ParagraphStyle.HEADING,
            "Gain: " + HeldOutAnswers.of(with, progress).gainOfOwn(rule, progress).describe());
  }
}
