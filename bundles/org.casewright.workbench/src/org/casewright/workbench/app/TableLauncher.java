package org.casewright.workbench.app;

import org.casewright.domain.CaseSource;
import org.casewright.workbench.domain.CurrentDomain;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.ui.IEditorLauncher;

/** Opens a table in the Cases view, which reads any encoding and cannot damage it. */
@NonNullByDefault({})
public final class TableLauncher implements IEditorLauncher {
  private static final String CASES_VIEW = "org.casewright.views.cases";

  @Override
  public void open(IPath file) {
    CurrentDomain.choose(CaseSource.of(file.toPath()));
    Widgets.showView(CASES_VIEW, true);
  }
}
