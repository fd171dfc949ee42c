package org.casewright.workbench.app;

import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.team.ui.history.IHistoryView;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;
import org.eclipse.ui.IPlaceholderFolderLayout;

/**
 * Files on the left, and editors beside them. A view takes room only once it has something to show.
 */
@NonNullByDefault({})
public final class Perspective implements IPerspectiveFactory {
  public static final String ID = "org.casewright.workbench.perspective";

  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    IFolderLayout files = layout.createFolder("files", IPageLayout.LEFT, 0.16f, editors);
    if (ResourcesPlugin.getWorkspace().getRoot().getProjects().length > 0) {
      files.addView(IPageLayout.ID_PROJECT_EXPLORER);
    } else {
      files.addPlaceholder(IPageLayout.ID_PROJECT_EXPLORER);
    }
    IPlaceholderFolderLayout details =
        layout.createPlaceholderFolder("details", IPageLayout.BOTTOM, 0.4f, "files");
    details.addPlaceholder(IPageLayout.ID_PROP_SHEET);
    details.addPlaceholder(IPageLayout.ID_OUTLINE);
    IPlaceholderFolderLayout lower =
        layout.createPlaceholderFolder("lower", IPageLayout.BOTTOM, 0.78f, editors);
    lower.addPlaceholder(IPageLayout.ID_PROBLEM_VIEW);
    lower.addPlaceholder(IPageLayout.ID_PROGRESS_VIEW);
    lower.addPlaceholder(NewSearchUI.SEARCH_VIEW_ID);
    lower.addPlaceholder(IHistoryView.VIEW_ID);
  }
}
