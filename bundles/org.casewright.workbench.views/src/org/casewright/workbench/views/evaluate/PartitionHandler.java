package org.casewright.workbench.views.evaluate;

import org.casewright.domain.CaseSource;
import org.casewright.workbench.views.parts.DomainHandler;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Learns partitions for the current cases. */
@NonNullByDefault({})
public final class PartitionHandler extends DomainHandler {
  @Override
  protected void run(CaseSource source) {
    new PartitionDialog(source).open();
  }
}
