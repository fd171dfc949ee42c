package org.casewright.workbench.pages;

import java.util.List;
import java.util.function.Consumer;
import org.casewright.editor.SourceEditor;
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
  private static final List<String> CLIPBOARD_ACTIONS =
      List.of(
          ITextEditorActionConstants.CUT,
          ITextEditorActionConstants.COPY,
          ITextEditorActionConstants.PASTE,
          ITextEditorActionConstants.DELETE,
          ITextEditorActionConstants.SELECT_ALL,
          ITextEditorActionConstants.FIND);

  private final TextEditorActionContributor text = new TextEditorActionContributor();
  private final IAction undo = action("&Undo", DomainEditor::undo);
  private final IAction redo = action("&Redo", DomainEditor::redo);

  @Override
  public void init(IActionBars bars, IWorkbenchPage page) {
    super.init(bars, page);
    text.init(bars, page);
  }

  /** The Find bar announces Source itself when it gives the keys back. */
  @Override
  public void setActiveEditor(IEditorPart part) {
    super.setActiveEditor(part instanceof SourceEditor ? getPage().getActiveEditor() : part);
  }

  @Override
  public void setActivePage(IEditorPart page) {
    text.setActiveEditor(page);
    if (page == null) {
      // The Find bar puts these back unasked, and Paste in a field would then change the hidden
      // text.
      CLIPBOARD_ACTIONS.forEach(id -> getActionBars().setGlobalActionHandler(id, null));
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
        if (getPage().getActiveEditor() instanceof DomainEditor editor) {
          work.accept(editor);
        }
      }
    };
  }
}
