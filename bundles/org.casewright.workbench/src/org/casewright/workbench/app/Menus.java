package org.casewright.workbench.app;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;

/** The menu bar's frame and the platform's own actions. Ours are added in {@code plugin.xml}. */
@NonNullByDefault({})
final class Menus extends ActionBarAdvisor {
  private final IWorkbenchWindow window;

  Menus(IActionBarConfigurer configurer) {
    super(configurer);
    window = configurer.getWindowConfigurer().getWindow();
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    MenuManager file = menu(bar, "&File", "file");
    group(file, "start");
    group(file, "closing", ActionFactory.CLOSE, ActionFactory.CLOSE_ALL);
    group(file, "saving", ActionFactory.SAVE, ActionFactory.SAVE_ALL);
    group(file, "export");
    group(file, "settings", ActionFactory.PREFERENCES);
    group(file, "quitting", ActionFactory.QUIT);

    // Under the usual ids, the platform would add its entries for programmers to Edit and Help.
    MenuManager edit = menu(bar, "&Edit", "editing");
    group(edit, "undoing", ActionFactory.UNDO, ActionFactory.REDO);
    group(edit, "clipboard", ActionFactory.CUT, ActionFactory.COPY, ActionFactory.PASTE);
    group(edit, "selecting", ActionFactory.DELETE, ActionFactory.SELECT_ALL);
    group(edit, "finding", ActionFactory.FIND);

    group(edit, IWorkbenchActionConstants.MB_ADDITIONS);

    MenuManager cases = menu(bar, "&Cases", "cases");
    group(cases, "mining");
    group(cases, IWorkbenchActionConstants.MB_ADDITIONS);

    bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));

    MenuManager view = menu(bar, "&View", "view");
    group(view, "views");
    group(view, "platform");
    group(view, "appearance");

    group(menu(bar, "&Help", "guidance"), "help");
  }

  private static MenuManager menu(IMenuManager bar, String title, String id) {
    MenuManager menu = new MenuManager(title, id);
    bar.add(menu);
    return menu;
  }

  private void group(MenuManager menu, String id, ActionFactory... factories) {
    menu.add(new Separator(id));
    for (ActionFactory factory : factories) {
      IAction action = factory.create(window);
      register(action);
      menu.add(action);
    }
  }
}
