package org.casewright.workbench.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/** Files on the left with details below them, editors in the middle, and views under those. */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
  public static final String ID = "org.casewright.workbench.perspective";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout
        .createFolder("files", IPageLayout.LEFT, 0.18f, editors)
        .addView(IPageLayout.ID_PROJECT_EXPLORER);
    IFolderLayout details = layout.createFolder("details", IPageLayout.BOTTOM, 0.5f, "files");
    details.addView(IPageLayout.ID_PROP_SHEET);
    details.addView(IPageLayout.ID_OUTLINE);
    IFolderLayout views = layout.createFolder("views", IPageLayout.BOTTOM, 0.72f, editors);
    views.addView(IPageLayout.ID_PROBLEM_VIEW);
    views.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
  }
}
