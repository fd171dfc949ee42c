package org.casewright.workbench.kit;

import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/** A text too long for a message, to be read and copied. */
@NonNullByDefault({})
public final class TextDialog extends Dialog {
  private final String title;
  private final String text;

  private TextDialog(Shell parent, String title, String text) {
    super(parent);
    this.title = title;
    this.text = text;
    setShellStyle(SWT.DIALOG_TRIM | SWT.RESIZE);
    setBlockOnOpen(false);
  }

  public static void show(Shell parent, String title, String text) {
    new TextDialog(parent, title, text).open();
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    getShell().setText(title);
    Composite area = (Composite) super.createDialogArea(parent);
    StyledText body = Widgets.prose(area);
    body.setTabStops(new int[] {convertWidthInCharsToPixels(14)});
    body.setText(text);
    GridDataFactory.fillDefaults().grab(true, true).hint(720, 520).applyTo(body);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.OK_ID, IDialogConstants.CLOSE_LABEL, true);
  }
}
