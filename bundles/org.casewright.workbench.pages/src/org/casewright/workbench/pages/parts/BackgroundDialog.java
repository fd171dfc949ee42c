package org.casewright.workbench.pages.parts;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.casewright.runtime.Progress;
import org.casewright.workbench.kit.Banner;
import org.casewright.workbench.kit.Runner;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** A dialog that works in the background, and shows progress and faults in a banner of its own. */
@NonNullByDefault({})
public abstract class BackgroundDialog extends Dialog {
  private final String title;
  private final String verb;
  private final Point size;
  private Banner banner;
  private Runner runner;

  /**
   * @param verb the label of the button that goes ahead
   */
  protected BackgroundDialog(String title, String verb, int width, int height) {
    super(Widgets.shell());
    this.title = title;
    this.verb = verb;
    this.size = new Point(width, height);
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE | SWT.APPLICATION_MODAL);
    setBlockOnOpen(false);
  }

  /**
   * @param parent has a grid layout of one column
   */
  protected abstract void createBody(Composite parent);

  /** The user has chosen to go ahead. The dialog stays until it is closed. */
  protected abstract void proceed();

  /** Called once all controls exist. */
  protected void start() {
    allow(true);
  }

  protected final Banner banner() {
    return banner;
  }

  protected final Runner runner() {
    return runner;
  }

  protected final void allow(boolean allowed) {
    getButton(IDialogConstants.OK_ID).setEnabled(allowed);
  }

  /** Runs the dialog's action, and closes it if that succeeds. */
  protected final void finish(Function<Progress, String> action, Consumer<String> report) {
    runner.run(
        title,
        action,
        sentence -> {
          close();
          report.accept(sentence);
        });
  }

  @Override
  public final void create() {
    super.create();
    getShell().setText(title);
    getButton(IDialogConstants.OK_ID).setText(verb);
    setButtonLayoutData(getButton(IDialogConstants.OK_ID));
    // Otherwise the button has the focus, and what is typed before Enter is lost.
    fieldsOf(getDialogArea()).findFirst().ifPresent(Control::setFocus);
    start();
  }

  private static Stream<Control> fieldsOf(Control control) {
    if (control instanceof Text || control instanceof Spinner) {
      return Stream.of(control);
    }
    return control instanceof Composite parent
        ? Stream.of(parent.getChildren()).flatMap(BackgroundDialog::fieldsOf)
        : Stream.empty();
  }

  @Override
  protected final Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    GridDataFactory.fillDefaults().grab(true, true).hint(size).applyTo(area);
    createBody(area);
    banner = new Banner(area);
    runner = new Runner(banner);
    return area;
  }

  @Override
  protected final void okPressed() {
    if (!runner.isBusy()) {
      proceed();
    }
  }
}
