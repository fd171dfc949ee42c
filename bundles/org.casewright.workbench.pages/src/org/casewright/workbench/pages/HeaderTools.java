package org.casewright.workbench.pages;

import org.casewright.workbench.kit.Icon;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.services.IServiceLocator;

/** The commands beside the tabs of a domain's editor, which are those of the menus. */
final class HeaderTools {
  private static final int LONGEST_TITLE = 14;

  private HeaderTools() {}

  static void addTo(CTabFolder folder, IServiceLocator site) {
    ToolBarManager bar = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
    add(bar, site, "org.casewright.workbench.mine", Icon.RUN, "Mine");
    add(bar, site, "org.casewright.pages.learn", Icon.LEARN, "Learn…");
    add(bar, site, "org.casewright.pages.export", Icon.EXPORT, "Export…");
    add(bar, site, "org.casewright.workbench.guide", Icon.HELP, "Help");
    ToolBar tools = bar.createControl(folder);
    tools.addListener(SWT.Dispose, event -> bar.dispose());
    Point size = tools.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    folder.setTabHeight(size.y);
    folder.addListener(
        SWT.Resize,
        event -> {
          // In a narrow editor the tools give way, and tabs go into a list rather than lose their
          // titles. A theme resets the latter, so once is not enough.
          boolean hasRoom = folder.getSize().x > 3 * size.x;
          tools.setVisible(hasRoom);
          folder.setTopRight(hasRoom ? tools : null, SWT.RIGHT);
          folder.setMinimumCharacters(LONGEST_TITLE);
        });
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
