package org.casewright.workbench.app;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.eclipse.jface.preference.IPreferenceNode;
import org.eclipse.jface.preference.PreferenceManager;
import org.eclipse.ui.PlatformUI;

/** Cuts the platform's tree of preferences down to a list of the pages that have an effect here. */
final class PreferencePages {
  private static final Set<String> USEFUL =
      Set.of(
          "org.eclipse.ui.preferencePages.AutoSave",
          "org.eclipse.ui.preferencePages.ColorsAndFonts",
          "org.eclipse.ui.preferencePages.FileStates",
          "org.eclipse.ui.preferencePages.GeneralTextEditor",
          "org.eclipse.ui.preferencePages.Keys");

  private PreferencePages() {}

  static void keepUseful() {
    PreferenceManager pages = PlatformUI.getWorkbench().getPreferenceManager();
    List<IPreferenceNode> all = pages.getElements(PreferenceManager.PRE_ORDER);
    pages.removeAll();
    for (IPreferenceNode page : all) {
      if (USEFUL.contains(page.getId())) {
        Arrays.stream(page.getSubNodes()).forEach(page::remove);
        pages.addToRoot(page);
      }
    }
  }
}
