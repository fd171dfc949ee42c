package org.casewright.workbench.pages.rules;

import java.util.List;
import org.casewright.domain.Domain;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.pages.frame.DomainPage;
import org.casewright.workbench.pages.frame.DomainSession;
import org.casewright.workbench.pages.parts.LazyTabs;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.widgets.Composite;

/** A domain's rules, and all that can be found out about them. */
@NonNullByDefault({})
public final class RulesPage extends DomainPage {

  private LazyTabs tabs;
  private Runner learning;

  public RulesPage(DomainSession session) {
    super(session, "Rules");
  }

  @Override
  protected void createBody(Composite parent) {
    learning = new Runner(banner());
    Checks checks = new Checks();
    tabs =
        new LazyTabs(
            parent,
            folder -> {
              return List.of(
                  new RuleList(folder, checks, session()),
                  new FindingList(folder, checks, session()),
                  new TestList(folder, checks),
                  new FamilyList(folder, session()),
                  new GapList(folder, checks),
                  new ProposalList(folder, session()));
            });
  }

  @Override
  protected void show(Domain opened) {
    tabs.show(opened);
  }

  /** Asks for the options, and learns on this page. */
  public void learn() {
    whenShown(domain -> new LearnDialog(session(), learning, banner()).open());
  }
}
