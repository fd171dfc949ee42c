package org.casewright.workbench.pages.overview;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.casewright.checking.CheckOptions;
import org.casewright.checking.CheckResult;
import org.casewright.checking.Checker;
import org.casewright.domain.Domain;
import org.casewright.dsl.Domains;
import org.casewright.dsl.edit.AttributeEdits;
import org.casewright.engine.consult.AuditReport;
import org.casewright.engine.consult.Purpose;
import org.casewright.engine.evaluate.KeptEvaluation;
import org.casewright.engine.overview.Glance;
import org.casewright.engine.overview.NextStep;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Icon;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.cases.CasesPage;
import org.casewright.workbench.pages.evaluate.EvaluatePage;
import org.casewright.workbench.pages.export.ExportWizard;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.frame.KeptRuns;
import org.casewright.workbench.pages.rules.RulesPage;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.forms.widgets.FormToolkit;

/** The state of a domain at a glance, and the next sensible step. */
@NonNullByDefault({})
public final class OverviewPage extends DomainPage {
  private final Checker checker = new Checker();
  private Label reason;
  private Composite buttons;
  private GlanceCard cases;
  private GlanceCard findings;
  private GlanceCard knowledge;
  private GlanceCard error;
  private Runner working;
  private Runner advising;
  private Optional<Examined> examined = Optional.empty();

  private record Examined(Domain domain, AuditReport audit, CheckResult check) {}

  private record DueStep(NextStep step, Optional<Glance> evaluation) {}

  public OverviewPage(DomainSession session) {
    super(session, "Overview");
  }

  @Override
  protected void createBody(Composite parent) {
    working = new Runner(banner());
    advising = Runner.quiet(parent);
    Composite next = Widgets.row(parent, 3);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(16, 12).spacing(12, 0).applyTo(next);
    Widgets.heading(next, "Next");
    reason = Widgets.paragraph(next, "");
    ((GridData) reason.getLayoutData()).verticalAlignment = SWT.CENTER;
    buttons = new Composite(next, SWT.NONE);
    RowLayoutFactory.fillDefaults().spacing(8).applyTo(buttons);
    GridDataFactory.swtDefaults().hint(SWT.DEFAULT, 36).applyTo(buttons);
    Composite cards = Widgets.column(parent);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .equalWidth(true)
        .margins(12, 4)
        .spacing(16, 12)
        .applyTo(cards);
    FormToolkit toolkit = getManagedForm().getToolkit();
    cases = new GlanceCard(toolkit, cards);
    findings = new GlanceCard(toolkit, cards);
    knowledge = new GlanceCard(toolkit, cards);
    error = new GlanceCard(toolkit, cards);
    cases.entitle("Cases", "Show the attributes", () -> session().turnTo("Attributes"));
    findings.entitle("Suspect Cases", "Show the findings", this::showFindings);
    error.entitle("Answers", "Evaluate", () -> session().turnTo("Evaluate"));
    banner().moveBelow(cards);
  }

  @Override
  protected void show(Domain opened) {
    boolean diagnoses = Purpose.suiting(opened) == Purpose.DIAGNOSE;
    String page = diagnoses ? "Partitions" : "Rules";
    knowledge.entitle(
        page, "Show the " + page.toLowerCase(Locale.ROOT), () -> session().turnTo(page));
    examined = Optional.empty();
    offer("", Optional.empty());
    List.of(cases, findings, knowledge, error).forEach(GlanceCard::showPending);
    // Each card is filled as soon as it is known, the quickest first.
    working.run(
        "Looking over the domain",
        progress -> {
          fill(opened, cases, Glance.ofCases(opened));
          CheckResult check = checker.check(opened, CheckOptions.USUAL, progress);
          fill(opened, knowledge, Glance.ofKnowledge(opened, check));
          if (!diagnoses) {
            fill(opened, error, Glance.ofHeldOut(opened, progress));
          }
          return new Examined(opened, AuditReport.of(opened, progress), check);
        },
        found -> {
          examined = Optional.of(found);
          findings.show(Glance.ofAudit(found.audit()));
          advise(found);
        });
  }

  /** An evaluation changes the advice, though not the domain. */
  @Override
  protected void showAgain(Domain same) {
    if (examined.isPresent()) {
      advise(examined.get());
    } else if (!working.isBusy() && banner().message().equals("Cancelled.")) {
      banner().show(Icon.INFO, "The overview is not complete.", "Complete It", () -> show(same));
    }
  }

  private void fill(Domain of, GlanceCard card, Glance glance) {
    Widgets.later(
        () -> {
          if (!reason.isDisposed() && domain().orElseThrow() == of) {
            card.show(glance);
          }
        });
  }

  private void advise(Examined found) {
    Domain domain = found.domain();
    KeptRuns runs = session().runs();
    advising.run(
        "Choosing the next step",
        progress -> {
          Optional<KeptEvaluation> latest = runs.all().stream().findFirst();
          boolean isCurrent =
              latest.filter(run -> run.version().equals(runs.versionOf(domain))).isPresent();
          return new DueStep(
              NextStep.of(domain, found.audit().findings(), found.check(), isCurrent),
              Optional.of(Glance.ofEvaluation(latest, isCurrent))
                  .filter(glance -> Purpose.suiting(domain) == Purpose.DIAGNOSE));
        },
        advice -> {
          if (domain().orElseThrow() == domain) {
            advice.evaluation().ifPresent(error::show);
            offer(advice.step().reason(), Optional.of(action(advice.step())));
          }
        });
  }

  private Map.Entry<String, Runnable> action(NextStep step) {
    DomainSession session = session();
    return switch (step) {
      case ADD_CASES -> Map.entry("Show the Cases", () -> session.turnTo("Cases"));
      case CHOOSE_SOLUTION -> Map.entry("Confirm the Solution", this::confirmSolution);
      case MEND_CASES -> Map.entry("Show the Findings", this::showFindings);
      case MEND_RULES -> Map.entry("Show the Rules", () -> session.turnTo("Rules"));
      case GROUP_DIAGNOSES -> Map.entry("Set Up Partitions", () -> session.turnTo("Partitions"));
      case FIND_RULES -> Map.entry("Learn Rules…", () -> session.turnTo(RulesPage.class).learn());
      case EVALUATE -> Map.entry("Evaluate", () -> session.turnTo(EvaluatePage.class).evaluate());
      case TRY_QUERIES -> Map.entry("Consult", () -> session.turnTo("Consult"));
      case EXPORT -> Map.entry("Export…", () -> ExportWizard.open(session));
    };
  }

  private void showFindings() {
    session().turnTo(CasesPage.class).showFindings();
  }

  private void confirmSolution() {
    session()
        .edit(
            "Naming the solution",
            text -> {
              AttributeEdits edits =
                  new AttributeEdits(
                      text.parsed(),
                      other -> Domains.open(text.file(), other, Progress.NONE),
                      Progress.NONE);
              edits.confirmSolution();
              return edits.text();
            },
            made -> {});
  }

  private void offer(String why, Optional<Map.Entry<String, Runnable>> action) {
    if (!reason.getText().equals(why)) {
      reason.setText(why);
      Arrays.stream(buttons.getChildren()).forEach(Control::dispose);
      action.ifPresent(one -> Widgets.button(buttons, Icon.NEXT, one.getKey(), one.getValue()));
      buttons.getParent().getParent().layout(true, true);
    }
  }
}
