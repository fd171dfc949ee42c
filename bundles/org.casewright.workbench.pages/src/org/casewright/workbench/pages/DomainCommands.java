package org.casewright.workbench.pages;

import java.util.Optional;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.export.ExportWizard;
import org.casewright.workbench.pages.partitions.PartitionsPage;
import org.casewright.workbench.pages.rules.RulesPage;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.HandlerEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Carries out the commands about the current cases, in their editor. */
@NonNullByDefault({})
public final class DomainCommands extends AbstractHandler {
  private static final String PREFIX = "org.casewright.pages.";

  /** A menu asks anew each time it opens, but a tool stays greyed until it is told. */
  public DomainCommands() {
    CurrentDomain.follow(
        Widgets.shell(), () -> fireHandlerChanged(new HandlerEvent(this, true, false)));
  }

  @Override
  public Object execute(ExecutionEvent event) throws ExecutionException {
    Optional<DomainEditor> current =
        CurrentDomain.source().flatMap(source -> DomainEditor.open(source.file()));
    if (current.isPresent()) {
      DomainEditor editor = current.get();
      switch (event.getCommand().getId().substring(PREFIX.length())) {
        case "learn" -> editor.turnTo(RulesPage.class).learn();
        case "partitions" -> editor.turnTo(PartitionsPage.class).learn();
        case "export" -> ExportWizard.open(editor.session());
        case "turn" -> editor.turnTo(event.getParameter(PREFIX + "title"));
        default -> throw new ExecutionException("Unknown command " + event.getCommand().getId());
      }
    }
    return null;
  }

  @Override
  public boolean isEnabled() {
    return CurrentDomain.source().isPresent();
  }
}
