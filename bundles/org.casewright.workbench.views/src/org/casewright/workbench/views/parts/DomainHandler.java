package org.casewright.workbench.views.parts;

import org.casewright.domain.CaseSource;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * A command about the current cases. The operations read files, so it first offers to save them.
 */
@NonNullByDefault({})
public abstract class DomainHandler extends AbstractHandler {
  protected abstract void run(CaseSource source);

  /** As if chosen from the menu. */
  public final void start() {
    CurrentDomain.source()
        .filter(source -> Widgets.page().saveAllEditors(true))
        .ifPresent(this::run);
  }

  @Override
  public final Object execute(ExecutionEvent event) {
    start();
    return null;
  }

  @Override
  public final boolean isEnabled() {
    return CurrentDomain.source().isPresent();
  }
}
