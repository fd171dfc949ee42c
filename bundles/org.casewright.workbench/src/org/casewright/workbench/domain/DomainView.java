package org.casewright.workbench.domain;

import java.util.Optional;
import org.casewright.domain.CaseSource;
import org.casewright.domain.Domain;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Placeholder;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;

/** A view of the current domain. It opens the domain in the background, and only while in sight. */
@NonNullByDefault({})
public abstract class DomainView extends ViewPart {
  private static final String INVITATION = "Select a table or a .cw file in the Project Explorer.";

  private Banner banner;
  private Runner opener;
  private Placeholder placeholder;
  private boolean isOpened;
  private Optional<Domain> domain = Optional.empty();

  /**
   * @param parent has a grid layout of one column
   */
  protected abstract void createBody(Composite parent);

  /** Called with each new domain, and each new state of its files. */
  protected abstract void show(Domain opened);

  @Override
  public final void createPartControl(Composite parent) {
    Composite column = Widgets.column(parent);
    Banner opening = new Banner(column);
    opener = new Runner(opening);
    opener.onEnd(this::hideUnlessOpened);
    placeholder = new Placeholder(column, INVITATION);
    banner = new Banner(placeholder.content());
    createBody(placeholder.content());
    CurrentDomain.follow(column, this::update);
    IPartListener2 sight =
        new IPartListener2() {
          @Override
          public void partVisible(IWorkbenchPartReference part) {
            if (part.getPart(false) == DomainView.this) {
              update();
            }
          }
        };
    IWorkbenchPage page = getSite().getPage();
    page.addPartListener(sight);
    column.addListener(SWT.Dispose, event -> page.removePartListener(sight));
    Widgets.later(this::update);
  }

  /** For the view's own messages, and its {@link Runner}s. */
  protected final Banner banner() {
    return banner;
  }

  /** The domain last shown. */
  public final Optional<Domain> domain() {
    return domain;
  }

  @Override
  public void setFocus() {
    placeholder.setFocus();
  }

  /** Hiding the content at once, and showing it again with the result, would cost it the focus. */
  private void hideUnlessOpened() {
    isOpened = false;
    Widgets.later(
        () -> {
          if (!isOpened && !placeholder.isDisposed()) {
            setContentDescription("");
            placeholder.showText("");
          }
        });
  }

  private void update() {
    if (placeholder.isDisposed() || !getSite().getPage().isPartVisible(this)) {
      return;
    }
    Optional<CaseSource> source = CurrentDomain.source();
    if (source.isEmpty()) {
      domain = Optional.empty();
      setContentDescription("");
      placeholder.showText(INVITATION);
      return;
    }
    String name = source.get().file().getFileName().toString();
    opener.run(
        "Opening " + name,
        progress -> DomainCache.open(source.get(), progress),
        opened -> {
          isOpened = true;
          setContentDescription(name);
          placeholder.showContent();
          if (domain.orElse(null) != opened) {
            domain = Optional.of(opened);
            show(opened);
          }
        });
  }
}
