package org.casewright.workbench.pages;

import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorMatchingStrategy;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.PartInitException;

/** A table or an ontology opens in the editor of a domain that reads it, if one is open. */
@NonNullByDefault({})
public final class DomainMatching implements IEditorMatchingStrategy {
  @Override
  public boolean matches(IEditorReference reference, IEditorInput input) {
    try {
      return input.equals(reference.getEditorInput())
          || reference.getEditor(false) instanceof DomainEditor editor
              && WorkspaceFiles.pathOf(input).filter(editor::reads).isPresent();
    } catch (PartInitException unrestorable) {
      return false;
    }
  }
}
