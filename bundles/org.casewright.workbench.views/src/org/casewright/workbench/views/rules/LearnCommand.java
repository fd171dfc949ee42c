package org.casewright.workbench.views.rules;

import org.casewright.engine.CaseSource;
import org.casewright.workbench.views.parts.DomainCommand;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Learns a rule set for the current cases. */
@NonNullByDefault({})
public final class LearnCommand extends DomainCommand {
  @Override
  protected void run(CaseSource source) {
    new LearnDialog(source).open();
  }
}
