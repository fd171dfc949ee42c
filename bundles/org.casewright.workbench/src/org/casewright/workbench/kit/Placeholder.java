package org.casewright.workbench.kit;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Shows its content, or in its place a sentence on why there is none yet. */
public final class Placeholder extends Composite {
  private final StackLayout stack = new StackLayout();
  private final Composite empty;
  private final Label sentence;
  private final Composite content;

  public Placeholder(Composite parent, String text) {
    super(parent, SWT.NONE);
    Widgets.fill(this);
    setLayout(stack);
    empty = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(24, 8).applyTo(empty);
    sentence = new Label(empty, SWT.WRAP | SWT.CENTER);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, true)
        .hint(200, SWT.DEFAULT)
        .applyTo(sentence);
    content = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(content);
    showText(text);
  }

  /** The parent of the content, with a grid layout of one column. */
  public Composite content() {
    return content;
  }

  public void showText(String text) {
    sentence.setText(Widgets.literal(text));
    stack.topControl = empty;
    layout();
    empty.layout();
  }

  public void showContent() {
    stack.topControl = content;
    layout();
  }
}
