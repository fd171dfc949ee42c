package org.casewright.workbench.views.cases;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.workbench.domain.DomainView;
import org.casewright.workbench.views.parts.Pages;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** A domain's cases, and what its ontology makes of them. */
@NonNullByDefault({})
public final class CasesView extends DomainView {
  public static final String ID = "org.casewright.views.cases";

  private Pages pages;

  @Override
  protected void createBody(Composite parent) {
    pages = new Pages(parent, folder -> List.of(new CaseList(folder), new ConceptList(folder)));
  }

  @Override
  protected void show(Domain opened) {
    banner().show(opened.diagnostics());
    pages.show(opened);
  }
}
