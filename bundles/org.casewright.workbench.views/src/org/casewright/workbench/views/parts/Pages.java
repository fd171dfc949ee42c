package org.casewright.workbench.views.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;

/** A folder of {@link Page}s, which passes the domain on to the one in front. */
public final class Pages {
  private final CTabFolder folder;
  private final List<Page<?>> pages;
  private Optional<Domain> domain = Optional.empty();

  /**
   * @param create makes the pages in their order
   */
  public Pages(Composite parent, Function<CTabFolder, List<Page<?>>> create) {
    folder = Widgets.tabs(parent);
    pages = create.apply(folder);
    folder.addListener(SWT.Selection, event -> domain.ifPresent(front()::show));
  }

  public void show(Domain next) {
    domain = Optional.of(next);
    pages.stream().filter(page -> page != front()).forEach(Page::forget);
    front().show(next);
  }

  private Page<?> front() {
    return pages.get(folder.getSelectionIndex());
  }
}
