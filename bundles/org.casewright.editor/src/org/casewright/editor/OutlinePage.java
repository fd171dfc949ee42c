package org.casewright.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.casewright.dsl.assist.Outline;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;

/** The declarations of the edited file; choosing one shows it in the text. */
@NonNullByDefault({})
final class OutlinePage extends ContentOutlinePage {
  private final BiConsumer<Integer, Integer> reveal;
  private List<Outline> entries = List.of();

  OutlinePage(BiConsumer<Integer, Integer> reveal) {
    this.reveal = reveal;
  }

  void show(List<Outline> latest) {
    entries = latest;
    if (getControl() != null && !getControl().isDisposed()) {
      getTreeViewer().getTree().clearAll(true);
      getTreeViewer().getTree().setItemCount(entries.size());
    }
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.V_SCROLL | SWT.VIRTUAL;
  }

  /**
   * Rows are filled as they are shown, so that an edit among a thousand rules costs a screenful.
   */
  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    Tree tree = getTreeViewer().getTree();
    tree.addListener(
        SWT.SetData,
        event -> {
          TreeItem item = (TreeItem) event.item;
          entryOf(item)
              .ifPresent(
                  entry -> {
                    item.setText(entry.keyword() + " " + entry.name());
                    item.setItemCount(entry.children().size());
                  });
        });
    tree.addListener(
        SWT.Selection,
        event ->
            Optional.ofNullable((TreeItem) event.item)
                .flatMap(this::entryOf)
                .ifPresent(entry -> reveal.accept(entry.title().offset(), entry.title().length())));
    show(entries);
  }

  private Optional<Outline> entryOf(TreeItem item) {
    TreeItem above = item.getParentItem();
    List<Outline> siblings =
        above == null ? entries : entryOf(above).map(Outline::children).orElse(List.of());
    int index = above == null ? item.getParent().indexOf(item) : above.indexOf(item);
    return index >= 0 && index < siblings.size()
        ? Optional.of(siblings.get(index))
        : Optional.empty();
  }
}
