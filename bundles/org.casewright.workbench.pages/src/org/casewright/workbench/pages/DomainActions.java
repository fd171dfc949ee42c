package org.casewright.workbench.pages;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.ui.IActionBars;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.editors.text.TextEditorActionContributor;
import org.eclipse.ui.part.MultiPageEditorActionBarContributor;
import org.eclipse.ui.texteditor.ITextEditorActionConstants;

/** Gives Source the text editor's actions, and every other page its Undo and Redo. */
@NonNullByDefault({})
public final class DomainActions extends MultiPageEditorActionBarContributor {
  private final TextEditorActionContributor text = new TextEditorActionContributor();
  private final IAction undo = action("&Undo", DomainEditor::undo);
  private final IAction redo = action("&Redo", DomainEditor::redo);

  @Override
  public void init(IActionBars bars, IWorkbenchPage page) {
    super.init(bars, page);
    text.init(bars, page);
  }

  @Override
  public void setActivePage(IEditorPart page) {
    text.setActiveEditor(page);
    if (page == null) {
      getActionBars().setGlobalActionHandler(ITextEditorActionConstants.UNDO, undo);
      getActionBars().setGlobalActionHandler(ITextEditorActionConstants.REDO, redo);
      getActionBars().getStatusLineManager().setErrorMessage(null);
    }
    getActionBars().updateActionBars();
  }

  @Override
  public void dispose() {
    text.dispose();
    super.dispose();
  }

  private IAction action(String label, Consumer<DomainEditor> work) {
    return new Action(label) {
      @Override
      public void run() {
        // The Find bar of Source announces that page as the active editor, so the window is asked.
        if (getPage().getActiveEditor() instanceof DomainEditor editor) {
          work.accept(editor);
        }
      }
    };
  }
}
