package org.casewright.workbench.views.rules;

import org.casewright.domain.CaseSource;
import org.casewright.workbench.views.parts.DomainHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Learns a rule set for the current cases. */
@NonNullByDefault({})
public final class LearnHandler extends DomainHandler {
  @Override
  protected void run(CaseSource source) {
    new LearnDialog(source).open();
  }
}
