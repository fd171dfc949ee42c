package org.casewright.workbench.pages;

import java.util.List;
import java.util.Optional;
import org.casewright.editor.SourceEditor;
import org.eclipse.jdt.annotation.NonNullByDefault;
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
  private Optional<DomainEditor> editor = Optional.empty();

  @Override
  public void init(IActionBars bars, IWorkbenchPage page) {
    super.init(bars, page);
    text.init(bars, page);
  }

  @Override
  public void setActiveEditor(IEditorPart part) {
    editor =
        Optional.ofNullable(part)
            .filter(DomainEditor.class::isInstance)
            .map(DomainEditor.class::cast);
    super.setActiveEditor(part);
  }

  @Override
  public void setActivePage(IEditorPart page) {
    text.setActiveEditor(page);
    Optional<SourceEditor> source = editor.flatMap(DomainEditor::source);
    for (String id : List.of(ITextEditorActionConstants.UNDO, ITextEditorActionConstants.REDO)) {
      getActionBars().setGlobalActionHandler(id, source.map(one -> one.getAction(id)).orElse(null));
    }
    getActionBars().updateActionBars();
  }

  @Override
  public void dispose() {
    text.dispose();
    super.dispose();
  }
}
