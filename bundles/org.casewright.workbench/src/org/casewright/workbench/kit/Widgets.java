package org.casewright.workbench.kit;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;

/** Makes the common controls, with the workbench's spacing. Parents have grid layouts. */
public final class Widgets {
  private static final String STYLE_CLASS = "org.eclipse.e4.ui.css.CssClassName";

  private Widgets() {}

  /** Runs on the UI thread soon, unless the workbench has closed. */
  public static void later(Runnable action) {
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(action);
    }
  }

  /**
   * Runs in a later turn of the UI thread, after painting and input, if the control is still there.
   */
  public static void later(Control control, Runnable action) {
    control
        .getDisplay()
        .timerExec(
            1,
            () -> {
              if (!control.isDisposed()) {
                action.run();
              }
            });
  }

  /** Waits for the UI thread to answer. */
  public static <T> T ask(Supplier<T> question) {
    return PlatformUI.getWorkbench().getDisplay().syncCall(question::get);
  }

  public static IWorkbenchPage page() {
    IWorkbench workbench = PlatformUI.getWorkbench();
    IWorkbenchWindow active = workbench.getActiveWorkbenchWindow();
    return (active == null ? workbench.getWorkbenchWindows()[0] : active).getActivePage();
  }

  public static void showView(String id, boolean activate) {
    try {
      page()
          .showView(
              id, null, activate ? IWorkbenchPage.VIEW_ACTIVATE : IWorkbenchPage.VIEW_VISIBLE);
    } catch (PartInitException e) {
      ILog.of(Widgets.class).log(e.getStatus());
    }
  }

  /** Shows a sentence at the foot of the window, while the editor in front is active. */
  public static void setStatus(String sentence) {
    Optional.ofNullable(page().getActiveEditor())
        .map(editor -> editor.getEditorSite().getActionBars().getStatusLineManager())
        .ifPresent(line -> line.setMessage(sentence));
  }

  public static Shell shell() {
    return page().getWorkbenchWindow().getShell();
  }

  public static boolean isDark(Control control) {
    return control.getBackground().getRGB().getHSB()[2] < 0.5;
  }

  public static Color warningColour(Control on) {
    return isDark(on) ? new Color(0xFF, 0x8A, 0x80) : new Color(0xC6, 0x28, 0x28);
  }

  /** Keeps a label from taking the user's ampersand for a mnemonic. */
  public static String literal(String text) {
    return text.replace("&", "&&");
  }

  /** Gives the control all the room that is left, and lets it shrink. */
  public static <C extends Control> C fill(C control) {
    if (control.getParent().getLayout() instanceof GridLayout) {
      GridDataFactory.fillDefaults().grab(true, true).hint(50, 50).applyTo(control);
    }
    return control;
  }

  /** Fills its parent, and stacks its children without margins. */
  public static Composite column(Composite parent) {
    Composite column = fill(new Composite(parent, SWT.NONE));
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(column);
    column.setData(STYLE_CLASS, "panel");
    return column;
  }

  /** A strip across its parent, with so many columns and a margin. */
  public static Composite row(Composite parent, int columns) {
    Composite row = new Composite(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    GridLayoutFactory.fillDefaults().numColumns(columns).margins(8, 4).spacing(8, 6).applyTo(row);
    return row;
  }

  public static Label label(Composite parent, String text) {
    Label label = new Label(parent, SWT.NONE);
    label.setText(text);
    return label;
  }

  public static Label heading(Composite parent, String text) {
    Label label = label(parent, text);
    label.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DIALOG_FONT));
    return label;
  }

  /** A label that wraps. */
  public static Label paragraph(Composite parent, String text) {
    Label label = new Label(parent, SWT.WRAP);
    label.setText(text);
    GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(label);
    return label;
  }

  /** Text to read and copy, which wraps and scrolls. */
  public static StyledText prose(Composite parent) {
    StyledText text = fill(new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL));
    text.setAlwaysShowScrollBars(false);
    text.setMargins(10, 8, 10, 8);
    text.setLineSpacing(3);
    text.setCaret(null);
    text.setData(STYLE_CLASS, "prose");
    return text;
  }

  /** A label and, in the next column, a line to type in. */
  public static Text field(Composite parent, String label, String hint) {
    label(parent, label);
    Text text = new Text(parent, SWT.BORDER);
    text.setMessage(hint);
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(80, SWT.DEFAULT)
        .applyTo(text);
    return text;
  }

  /** A drop-down list with its first item chosen. */
  public static Combo choice(Composite parent, List<String> items, Runnable changed) {
    Combo combo = new Combo(parent, SWT.READ_ONLY);
    combo.setItems(items.toArray(String[]::new));
    combo.select(0);
    combo.addListener(SWT.Selection, event -> changed.run());
    return combo;
  }

  public static Button button(Composite parent, String text, Runnable pressed) {
    return button(parent, SWT.PUSH, text, pressed);
  }

  public static Button button(Composite parent, Icon icon, String text, Runnable pressed) {
    Button button = button(parent, text, pressed);
    button.setImage(icon.image());
    return button;
  }

  public static Button checkbox(Composite parent, String text, Runnable changed) {
    return button(parent, SWT.CHECK, text, changed);
  }

  private static Button button(Composite parent, int style, String text, Runnable pressed) {
    Button button = new Button(parent, style);
    button.setText(text);
    button.addListener(SWT.Selection, event -> pressed.run());
    return button;
  }

  /** An icon in a tool bar, which its tip names. */
  public static ToolItem tool(ToolBar bar, Icon icon, String tip, Runnable pressed) {
    ToolItem item = new ToolItem(bar, SWT.PUSH);
    item.setImage(icon.image());
    item.setToolTipText(tip);
    item.addListener(SWT.Selection, event -> pressed.run());
    return item;
  }

  public static CTabFolder tabs(Composite parent) {
    CTabFolder folder = fill(new CTabFolder(parent, SWT.TOP | SWT.FLAT));
    folder.setTabHeight(folder.getTabHeight() + 8);
    return folder;
  }

  /** Adds a tab, and gives the column that it shows. */
  public static Composite tab(CTabFolder folder, String title) {
    CTabItem item = new CTabItem(folder, SWT.NONE);
    retitle(item, title);
    Composite content = column(folder);
    item.setControl(content);
    if (folder.getSelectionIndex() < 0) {
      folder.setSelection(0);
    }
    return content;
  }

  public static void retitle(CTabItem tab, String title) {
    tab.setText("  " + title + "  ");
  }

  /**
   * Resizes a virtual table. When GTK removes the row with the cursor it asks for the next one, and
   * SWT then keeps an item of a row that is gone, which crashes. So the cursor first moves to a row
   * that stays, or that goes last.
   */
  public static void setRowCount(Table table, int count) {
    if (count < table.getItemCount()) {
      table.setSelection(count == 0 ? table.getItemCount() - 1 : 0);
      table.deselectAll();
    }
    table.setItemCount(count);
  }

  /** Hides a control of a grid together with its room, or brings it back. */
  public static void setShown(Control control, boolean shown) {
    if (control.getLayoutData() == null) {
      control.setLayoutData(new GridData());
    }
    GridData data = (GridData) control.getLayoutData();
    if (data.exclude == shown) {
      data.exclude = !shown;
      control.setVisible(shown);
      control.requestLayout();
    }
  }
}
