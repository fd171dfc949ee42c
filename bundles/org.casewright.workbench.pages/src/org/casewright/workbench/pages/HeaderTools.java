package org.casewright.workbench.pages;

import org.casewright.workbench.kit.Icon;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.ui.menus.CommandContributionItem;
import org.eclipse.ui.menus.CommandContributionItemParameter;
import org.eclipse.ui.services.IServiceLocator;

/** The commands in the head of a domain's editor, which are those of the menus. */
final class HeaderTools {
  private HeaderTools() {}

  static void fill(IToolBarManager bar, IServiceLocator site) {
    add(bar, site, "org.casewright.workbench.mine", Icon.RUN, "Mine");
    add(bar, site, "org.casewright.pages.learn", Icon.LEARN, "Learn…");
    add(bar, site, "org.casewright.pages.export", Icon.EXPORT, "Export…");
    add(bar, site, "org.casewright.workbench.guide", Icon.HELP, "Help");
    bar.update(true);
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
