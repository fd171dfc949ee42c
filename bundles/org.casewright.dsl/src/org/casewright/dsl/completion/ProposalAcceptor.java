package org.casewright.dsl.completion;

import org.casewright.runtime.Progress;
import org.eclipse.xtext.ide.editor.contentassist.IdeContentProposalAcceptor;

/** Xtext's acceptor, which also lets the reading of a table be cancelled. */
public class ProposalAcceptor extends IdeContentProposalAcceptor {
  private static final int MOST = 200;

  private boolean isComplete = true;

  Progress progress() {
    return cancelIndicator == null
        ? Progress.NONE
        : Progress.cancelledWhen(cancelIndicator::isCanceled);
  }

  @Override
  public boolean canAcceptMoreProposals() {
    isComplete = entries.size() < MOST;
    return isComplete;
  }

  @Override
  public boolean didAcceptAllProposals() {
    return isComplete;
  }
}
