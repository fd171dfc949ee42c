package org.casewright.workbench.pages;

import org.casewright.workbench.kit.Icon;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.services.IServiceLocator;

/** The commands beside the tabs of a domain's editor, which are those of the menus. */
final class HeaderTools {
  private HeaderTools() {}

  static void addTo(CTabFolder folder, IServiceLocator site) {
    ToolBarManager bar = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    add(bar, site, "org.casewright.workbench.mine", Icon.RUN, "Mine");
    add(bar, site, "org.casewright.pages.learn", Icon.LEARN, "Learn…");
    add(bar, site, "org.casewright.pages.export", Icon.EXPORT, "Export…");
    add(bar, site, "org.casewright.workbench.guide", Icon.HELP, "Help");
    ToolBar tools = bar.createControl(folder);
    tools.addListener(SWT.Dispose, event -> bar.dispose());
    folder.setTopRight(tools, SWT.RIGHT);
    folder.setTabHeight(tools.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
  }

  private static void add(
      IToolBarManager bar, IServiceLocator site, String command, Icon icon, String label) {
    CommandContributionItemParameter item =
        new CommandContributionItemParameter(
            site, command, command, CommandContributionItem.STYLE_PUSH);
    item.icon = icon.descriptor();
    item.label = label;
    item.mode = CommandContributionItem.MODE_FORCE_TEXT;
    bar.add(new CommandContributionItem(item));
  }
}
