package org.casewright.workbench.pages.parts;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.casewright.domain.Domain;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Composite;

/** A folder of {@link LazyTab}s, which passes the domain on to the one in front. */
public final class LazyTabs {
  private final CTabFolder folder;
  private final List<LazyTab<?>> tabs;
  private Optional<Domain> domain = Optional.empty();

  /**
   * @param create makes the pages in their order
   */
  public LazyTabs(Composite parent, Function<CTabFolder, List<LazyTab<?>>> create) {
    folder = Widgets.tabs(parent);
    tabs = create.apply(folder);
    folder.addListener(SWT.Selection, event -> domain.ifPresent(front()::show));
  }

  public void show(Domain next) {
    domain = Optional.of(next);
    tabs.stream().filter(page -> page != front()).forEach(LazyTab::forget);
    front().show(next);
  }

  private LazyTab<?> front() {
    return tabs.get(folder.getSelectionIndex());
  }
}
