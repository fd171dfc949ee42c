package org.casewright.workbench.review;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.runtime.Place;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.kit.WorkspaceFiles;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.e4.ui.model.application.ui.MUIElement;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.e4.ui.model.application.ui.basic.MPartStack;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;

/** Shows a rule in its editor below the review, so that neither hides the other. */
final class RuleDisplay {
  private RuleDisplay() {}

  static void show(Place place, boolean focus) {
    IWorkbenchPage page = Widgets.page();
    Optional<IEditorPart> review = Optional.ofNullable(page.getActiveEditor());
    WorkspaceFiles.open(Path.of(place.file()), false)
        .ifPresent(
            editor -> {
              review.filter(other -> other != editor).ifPresent(other -> moveBelow(editor, other));
              page.bringToTop(editor);
              review.ifPresent(page::activate);
              if (focus) {
                page.activate(editor);
              }
              WorkspaceFiles.reveal(editor, place.line());
              if (Adapters.adapt(editor, ITextOperationTarget.class)
                  instanceof ITextViewer viewer) {
                viewer.setTopIndex(place.line() - 1);
              }
              Widgets.later(Widgets.shell(), (focus ? editor : review.orElse(editor))::setFocus);
            });
  }

  private static void moveBelow(IEditorPart editor, IEditorPart review) {
    MPart part = editor.getSite().getService(MPart.class);
    EModelService model = editor.getSite().getService(EModelService.class);
    MUIElement below = model.find(Widgets.LOWER_STACK, editor.getSite().getService(MWindow.class));
    if (part.getParent() == review.getSite().getService(MPart.class).getParent()
        && below instanceof MPartStack stack) {
      stack.setToBeRendered(true);
      stack.getChildren().add(part);
      stack.setSelectedElement(part);
    }
  }
}
