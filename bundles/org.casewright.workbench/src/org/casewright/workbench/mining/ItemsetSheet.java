package org.casewright.workbench.mining;

import org.casewright.workbench.kit.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IStatusLineManager;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.views.properties.PropertySheetPage;

/** The Properties view's page for itemsets, whose names are long and whose values are short. */
@NonNullByDefault({})
final class ItemsetSheet extends PropertySheetPage {
  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    Tree tree = (Tree) getControl();
    tree.addListener(
        SWT.Resize,
        event ->
            Widgets.later(
                tree,
                () -> {
                  tree.getColumn(0).setWidth(tree.getClientArea().width * 7 / 10);
                  tree.getColumn(1).setWidth(tree.getClientArea().width * 3 / 10);
                }));
  }

  @Override
  public void selectionChanged(IWorkbenchPart part, ISelection selection) {
    super.selectionChanged(part, selection);
    for (TreeItem category : ((Tree) getControl()).getItems()) {
      Event expansion = new Event();
      expansion.item = category;
      getControl().notifyListeners(SWT.Expand, expansion);
      category.setExpanded(true);
    }
  }

  @Override
  public void makeContributions(
      IMenuManager menu, IToolBarManager tools, IStatusLineManager status) {
    // The usual tools are for properties that can be edited.
  }
}
