package org.casewright.workbench.views.evaluate;

import org.casewright.engine.CaseSource;
import org.casewright.workbench.views.parts.DomainCommand;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Learns partitions for the current cases. */
@NonNullByDefault({})
public final class PartitionCommand extends DomainCommand {
  @Override
  protected void run(CaseSource source) {
    new PartitionDialog(source).open();
  }
}
