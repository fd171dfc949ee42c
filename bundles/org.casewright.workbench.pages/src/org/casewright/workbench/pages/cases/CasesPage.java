package org.casewright.workbench.pages.cases;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTabs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** A domain's cases, and what its ontology makes of them. */
@NonNullByDefault({})
public final class CasesPage extends DomainPage {

  private LazyTabs tabs;

  public CasesPage(DomainSession session) {
    super(session, "Cases");
  }

  @Override
  protected void createBody(Composite parent) {
    tabs = new LazyTabs(parent, folder -> List.of(new CaseList(folder, session())));
  }

  @Override
  protected void show(Domain opened) {
    banner().show(opened.diagnostics());
    tabs.show(opened);
  }
}
