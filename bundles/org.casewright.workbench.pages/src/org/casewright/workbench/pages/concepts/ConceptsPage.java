package org.casewright.workbench.pages.concepts;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTabs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** A domain's concepts. */
@NonNullByDefault({})
public final class ConceptsPage extends DomainPage {
  private LazyTabs tabs;

  public ConceptsPage(DomainSession session) {
    super(session, "Concepts");
  }

  @Override
  protected void createBody(Composite parent) {
    tabs = new LazyTabs(parent, folder -> List.of(new ConceptList(folder)));
  }

  @Override
  protected void show(Domain opened) {
    tabs.show(opened);
  }
}
