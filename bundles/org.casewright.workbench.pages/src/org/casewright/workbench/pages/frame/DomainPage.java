package org.casewright.workbench.pages.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.casewright.domain.Domain;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.casewright.workbench.pages.frame.Opening.Faulty;
import org.casewright.workbench.pages.frame.Opening.Sound;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.forms.IManagedForm;
import org.eclipse.ui.forms.editor.FormPage;

/**
 * A page of a domain's editor. Its controls are made when it is first looked at, and it is shown
 * the domain only while it is in front. Its own work goes on behind other pages.
 */
@NonNullByDefault({})
public abstract class DomainPage extends FormPage {
  private final StackLayout stack = new StackLayout();
  private final DomainSession session;
  private final List<Consumer<Domain>> waiting = new ArrayList<>();
  private Composite content;
  private Composite faults;
  private Banner banner;
  private boolean hasBody;
  private Optional<Domain> domain = Optional.empty();

  /**
   * @param title on its tab; it is also the page's id
   */
  protected DomainPage(DomainSession session, String title) {
    super(title, title);
    this.session = session;
    session.follow(this::follow);
  }

  /**
   * Called once, just before the first {@link #show}.
   *
   * @param parent has a grid layout of one column
   */
  protected abstract void createBody(Composite parent);

  /** Called with each new state of the text and the files. It must not hold the UI thread. */
  protected abstract void show(Domain opened);

  /** Called in place of {@link #show} when the page was looked at anew, and nothing has changed. */
  protected void showAgain(Domain same) {}

  /** Whether the page is of no use for an ontology that was opened alone and gives no cases. */
  protected boolean needsCases() {
    return true;
  }

  /** Notes what the user would miss after a restart. Called only if the controls exist. */
  protected void keep(IDialogSettings into) {}

  /** What {@link #keep} noted when the domain was last open. */
  protected final IDialogSettings kept() {
    return session.kept().settings(getId());
  }

  public final DomainSession session() {
    return session;
  }

  /** For the page's own messages, and its {@link Runner}s. */
  protected final Banner banner() {
    return banner;
  }

  /** The domain last shown. */
  public final Optional<Domain> domain() {
    return domain;
  }

  /** Runs an action once the page shows the domain, as one that another page has turned to must. */
  protected final void whenShown(Consumer<Domain> action) {
    waiting.add(action);
    session.latest().ifPresent(this::follow);
  }

  public final void keepWork() {
    if (hasBody && !content.isDisposed()) {
      keep(kept());
    }
  }

  @Override
  protected final void createFormContent(IManagedForm form) {
    // A page fits the window, and what is long within it scrolls by itself.
    form.getForm().getBody().setLayout(GridLayoutFactory.fillDefaults().create());
    Composite panes = Widgets.column(form.getForm().getBody());
    panes.setLayout(stack);
    content = Widgets.column(panes);
    faults = Widgets.column(panes);
    banner = new Banner(content);
    content.addListener(SWT.Dispose, event -> keepWork());
  }

  /** A window in which nothing has the focus hears no keys. */
  @Override
  public void setFocus() {
    if (content != null && !content.setFocus()) {
      getPartControl().forceFocus();
    }
  }

  @Override
  public final void setActive(boolean active) {
    super.setActive(active);
    if (active) {
      session.refresh();
    }
  }

  private void follow(Opening opening) {
    if (content == null || content.isDisposed() || !isActive()) {
      return;
    }
    if (opening instanceof Faulty faulty) {
      FaultPanel.fill(faults, faulty, session);
      reveal(faults);
    } else if (opening instanceof Sound sound && sound.hasOnlyConcepts() && needsCases()) {
      FaultPanel.fillForConcepts(faults, session);
      reveal(faults);
    } else if (opening instanceof Sound sound) {
      if (!hasBody) {
        createBody(content);
        hasBody = true;
        // Making, placing and filling the controls would together hold the UI thread too long.
        followLater();
        return;
      }
      if (stack.topControl != content) {
        reveal(content);
        followLater();
        return;
      }

      if (domain.orElse(null) != sound.domain()) {
        domain = Optional.of(sound.domain());
        show(sound.domain());
      } else {
        showAgain(sound.domain());
      }
      List<Consumer<Domain>> due = List.copyOf(waiting);
      waiting.clear();
      due.forEach(action -> action.accept(sound.domain()));
    }
  }

  private void followLater() {
    Widgets.later(content, () -> session.latest().ifPresent(this::follow));
  }

  private void reveal(Composite pane) {
    if (stack.topControl != pane) {
      stack.topControl = pane;
      pane.getParent().layout();
      pane.layout();
    }
  }
}
