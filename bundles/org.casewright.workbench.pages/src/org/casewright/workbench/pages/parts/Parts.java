package org.casewright.workbench.pages.parts;

import org.casewright.workbench.kit.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Spinner;

/** Controls that several pages make. Parents have grid layouts. */
public final class Parts {
  private Parts() {}

  /** Two panes that the user can resize. Give it its weights once it has them. */
  public static SashForm sash(Composite parent, int orientation) {
    SashForm sash = Widgets.fill(new SashForm(parent, orientation));
    sash.setSashWidth(4);
    return sash;
  }

  /** Source text to read and copy. */
  public static StyledText code(Composite parent) {
    StyledText text =
        Widgets.fill(
            new StyledText(parent, SWT.READ_ONLY | SWT.BORDER | SWT.V_SCROLL | SWT.H_SCROLL));
    text.setAlwaysShowScrollBars(false);
    text.setMargins(8, 6, 8, 6);
    text.setFont(JFaceResources.getTextFont());
    return text;
  }

  /** A whole number, after its label. */
  public static Spinner count(Composite parent, String label, int value, int least, int most) {
    Widgets.label(parent, label);
    Spinner spinner = new Spinner(parent, SWT.BORDER);
    spinner.setValues(value, least, most, 0, 1, 10);
    return spinner;
  }

  /** A strip of controls across its parent, which wraps where the parent is narrow. */
  public static Composite flow(Composite parent) {
    Composite strip = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(strip);
    RowLayoutFactory.fillDefaults().margins(8, 4).spacing(8).center(true).applyTo(strip);
    return strip;
  }

  /** Pushes the rest of a row to its far end. */
  public static void gap(Composite row) {
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(0, 0)
        .applyTo(new Composite(row, SWT.NO_FOCUS));
  }
}
