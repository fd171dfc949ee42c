package org.casewright.workbench.pages.concepts;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.casewright.domain.ontology.ConceptIndex;
import org.casewright.domain.ontology.ConceptIndex.ConceptSelection;
import org.casewright.runtime.Numbers;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.TreeColumnLayout;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnPixelData;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreePath;
import org.eclipse.jface.viewers.TreeSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.TreeColumn;

/** The tree of the concepts that a search has found. Rows are made only for what is opened. */
@NonNullByDefault({})
final class ConceptOutline {
  private static final int SIBLINGS_AT_ONCE = 60;
  private static final int MOST_OPENED_ROWS = 120;
  private static final int FEW_ROOTS = 12;

  private final TreeViewer viewer;
  private ConceptIndex index;
  private ConceptSelection found;
  private boolean isSearch;

  ConceptOutline(Composite parent, Consumer<Optional<String>> onSelection) {
    Composite frame = Widgets.fill(new Composite(parent, SWT.NONE));
    TreeColumnLayout layout = new TreeColumnLayout();
    frame.setLayout(layout);
    viewer = new TreeViewer(frame, SWT.SINGLE | SWT.FULL_SELECTION);
    viewer.setUseHashlookup(true);
    viewer.setDisplayIncrementally(SIBLINGS_AT_ONCE);
    viewer.setContentProvider(new ConceptChildren());
    viewer.getTree().setHeaderVisible(true);
    layout.setColumnData(column("Concept", SWT.LEFT, this::name), new ColumnWeightData(1));
    layout.setColumnData(column("Cases", SWT.RIGHT, this::count), new ColumnPixelData(70));
    viewer.addSelectionChangedListener(event -> onSelection.accept(selected()));
    viewer.addDoubleClickListener(
        event ->
            Stream.of(viewer.getStructuredSelection().getPaths())
                .forEach(path -> viewer.setExpandedState(path, !viewer.getExpandedState(path))));
  }

  Optional<String> selected() {
    return viewer.getStructuredSelection().getFirstElement() instanceof String concept
        ? Optional.of(concept)
        : Optional.empty();
  }

  void setFocus() {
    viewer.getTree().setFocus();
  }

  /**
   * @param isNewSearch opens the way to the matches; otherwise what is open stays so
   */
  void show(ConceptIndex concepts, ConceptSelection next, boolean isNewSearch) {
    Optional<String> before = selected().filter(next.matches()::contains);
    index = concepts;
    found = next;
    isSearch = next.best().isPresent();
    if (!isNewSearch && viewer.getInput() != null) {
      viewer.refresh();
      viewer.setSelection(viewer.getSelection());
      return;
    }
    viewer.getTree().setRedraw(false);
    viewer.setSelection(StructuredSelection.EMPTY);
    viewer.setInput(null);
    viewer.setInput(this);
    open();
    next.best()
        .or(() -> before)
        .or(() -> next.roots().stream().findFirst())
        .ifPresent(this::reveal);
    viewer.getTree().setRedraw(true);
  }

  /** Level by level, for as long as the rows stay few. Without a search only the roots open. */
  private void open() {
    Deque<TreePath> closed = new ArrayDeque<>();
    if (isSearch || found.roots().size() <= FEW_ROOTS) {
      found.roots().stream()
          .limit(SIBLINGS_AT_ONCE)
          .forEach(root -> closed.add(TreePath.EMPTY.createChildPath(root)));
    }
    int rows = closed.size();
    while (!closed.isEmpty()) {
      TreePath path = closed.remove();
      List<String> children = found.below((String) path.getLastSegment());
      int more = Math.min(children.size(), SIBLINGS_AT_ONCE);
      if (more > 0 && rows + more <= MOST_OPENED_ROWS) {
        rows += more;
        viewer.setExpandedState(path, true);
        children.stream()
            .limit(isSearch ? more : 0)
            .filter(found.aboveMatches()::contains)
            .forEach(child -> closed.add(path.createChildPath(child)));
      }
    }
  }

  private void reveal(String concept) {
    Deque<String> path = new ArrayDeque<>(List.of(concept));
    while (!index.parents(path.getFirst()).isEmpty()) {
      path.addFirst(index.parents(path.getFirst()).get(0));
    }
    viewer.setSelection(new TreeSelection(new TreePath(path.toArray())), true);
  }

  private String name(String concept) {
    return String.join(" = ", index.tree().equivalents(concept))
        + (index.entry(concept).obsolete() ? "  (obsolete)" : "");
  }

  private String count(String concept) {
    int count = index.tree().count(concept);
    return count == 0 ? "" : Numbers.grouped(count);
  }

  private TreeColumn column(String title, int alignment, UnaryOperator<String> text) {
    TreeViewerColumn column = new TreeViewerColumn(viewer, alignment);
    column.getColumn().setText(title);
    column.setLabelProvider(
        new ColumnLabelProvider() {
          @Override
          public String getText(Object concept) {
            return text.apply((String) concept);
          }

          @Override
          public Font getFont(Object concept) {
            return isSearch && found.matches().contains(concept)
                ? JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT)
                : null;
          }
        });
    return column.getColumn();
  }

  private final class ConceptChildren implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return found.roots().toArray();
    }

    @Override
    public Object[] getChildren(Object concept) {
      return found.below(concept.toString()).toArray();
    }

    @Override
    public Object getParent(Object concept) {
      return null;
    }

    @Override
    public boolean hasChildren(Object concept) {
      return !found.below(concept.toString()).isEmpty();
    }
  }
}
