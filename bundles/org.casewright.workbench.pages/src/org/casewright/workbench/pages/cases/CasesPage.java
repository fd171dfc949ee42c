package org.casewright.workbench.pages.cases;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.Parts;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;

/** A domain's cases in a grid, above the audit's findings or the current case's properties. */
@NonNullByDefault({})
public final class CasesPage extends DomainPage {
  private static final String FINDINGS = "Findings";

  private Placeholder placeholder;
  private GridPanel cases;
  private CTabFolder details;
  private AuditPanel audit;
  private PropertyPanel properties;
  private List<Diagnostic> told = List.of();

  public CasesPage(DomainSession session) {
    super(session, "Cases");
  }

  /** Brings the audit's findings into sight. */
  public void showFindings() {
    whenShown(
        domain -> {
          details.setSelection(0);
          audit.table().setFocus();
        });
  }

  /** Selects the case with this name, if there is one. */
  public void showCase(String name) {
    whenShown(domain -> cases.reveal(name));
  }

  @Override
  protected void createBody(Composite parent) {
    CaseCommands commands = new CaseCommands(session());
    placeholder = new Placeholder(parent, "");
    SashForm sash = Parts.sash(placeholder.content(), SWT.VERTICAL);
    cases =
        new GridPanel(
            Widgets.column(sash), commands, kept(), () -> audit.selected(), this::showProperties);
    details = Widgets.tabs(sash);
    audit = new AuditPanel(Widgets.tab(details, FINDINGS), commands);
    properties = new PropertyPanel(Widgets.tab(details, "Properties"));
    sash.setWeights(3, 2);
    details.addListener(SWT.Selection, event -> showProperties());
    audit.table().table().addListener(SWT.Selection, event -> followFinding());
    audit
        .table()
        .onOpen(
            row -> {
              cases.narrowTo(CaseScope.OF_FINDING);
              followFinding();
            });
  }

  @Override
  protected void show(Domain opened) {
    // What has been dismissed does not come back with each edit.
    if (!opened.diagnostics().equals(told)) {
      told = opened.diagnostics();
      banner().show(told);
    }
    if (opened.vocabulary().attributes().isEmpty()) {
      placeholder.showText(
          "There are no cases yet. In Source, name a table after \"cases from\", or declare attributes and add cases here.");
      return;
    }
    placeholder.showContent();
    cases.show(opened);
    audit.show(
        opened,
        audited -> {
          int count = audited.findings().size();
          Widgets.retitle(
              details.getItem(0),
              FINDINGS + (count == 0 ? "" : " (" + Numbers.grouped(count) + ")"));
          cases.showFindings(audited.bySuspect());
        });
  }

  @Override
  protected void keep(IDialogSettings into) {
    cases.keep(into);
  }

  private void followFinding() {
    audit.selected().stream().findFirst().ifPresent(cases::follow);
  }

  /** They cost nothing until somebody looks. */
  private void showProperties() {
    if (details.getSelectionIndex() == 1) {
      properties.show(
          cases.sheet().domain(), cases.currentRow().flatMap(cases.sheet()::rowInDomain));
    }
  }
}
