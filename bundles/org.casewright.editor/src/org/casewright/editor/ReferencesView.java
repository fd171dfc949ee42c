package org.casewright.editor;

import java.util.List;
import java.util.function.Function;
import org.casewright.dsl.assist.Occurrence;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.syntax.Span;
import org.casewright.runtime.Numbers;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;

/** Lists where a name is declared and used. It opens only when it has something to show. */
@NonNullByDefault({})
public final class ReferencesView extends ViewPart {
  public static final String ID = "org.casewright.editor.referencesView";

  private TableViewer table;

  /** One place, with the line that it stands on. */
  record ReferenceRow(Span span, String place, String line) {
    static ReferenceRow of(Occurrence occurrence) {
      Span span = occurrence.span();
      Parsed text = Language.SERVICES.parsed(span.file());
      int line = text.place(span.offset()).line();
      int end = text.text().indexOf('\n', span.offset());
      return new ReferenceRow(
          span,
          span.file().getFileName() + ":" + line + (occurrence.declares() ? " (declared)" : ""),
          text.text()
              .substring(text.offset(line, 1), end < 0 ? text.text().length() : end)
              .strip());
    }
  }

  static void show(IWorkbenchPage page, List<ReferenceRow> rows) {
    try {
      ReferencesView view = (ReferencesView) page.showView(ID);
      view.table.setInput(rows);
      view.setContentDescription(Numbers.count(rows.size(), "place"));
    } catch (PartInitException e) {
      ILog.get().log(e.getStatus());
    }
  }

  @Override
  public void createPartControl(Composite parent) {
    table = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.VIRTUAL);
    table.getTable().setHeaderVisible(true);
    table.setContentProvider(ArrayContentProvider.getInstance());
    column("Place", 260, ReferenceRow::place);
    column("Line", 600, ReferenceRow::line);
    table.addOpenListener(
        event -> {
          if (table.getStructuredSelection().getFirstElement() instanceof ReferenceRow row) {
            Navigation.show(getSite().getPage(), row.span());
          }
        });
    setContentDescription("Put the cursor on a name in a .cw file, and choose Find References.");
  }

  private void column(String title, int width, Function<ReferenceRow, String> text) {
    TableViewerColumn column = new TableViewerColumn(table, SWT.LEFT);
    column.getColumn().setText(title);
    column.getColumn().setWidth(width);
    column.setLabelProvider(
        ColumnLabelProvider.createTextProvider(row -> text.apply((ReferenceRow) row)));
  }

  @Override
  public void setFocus() {
    table.getControl().setFocus();
  }
}
