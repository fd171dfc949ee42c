package org.casewright.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.casewright.core.AtomicFile;
import org.casewright.workbench.kit.Task;
import org.casewright.workbench.kit.Widgets;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.PartInitException;

/**
 * Finds and works widgets as a user would. Tests run on the UI thread, so waiting runs its events.
 */
public final class Ui {
  private static final long PATIENCE_MILLIS = 1000 * Long.getLong("casewright.patience", 120);

  /** Ends the wait under way, since what it waits for will hardly come. */
  static final AtomicBoolean HAS_FAULT = new AtomicBoolean();

  private Ui() {}

  public static void await(String what, BooleanSupplier condition) {
    long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
    Display display = Display.getCurrent();
    while (!condition.getAsBoolean()) {
      if (HAS_FAULT.getAndSet(false)) {
        throw new AssertionError("A fault was logged while waiting for " + what);
      }
      if (System.currentTimeMillis() > deadline) {
        screenshot("timeout");
        throw new AssertionError("Waited in vain for " + what);
      }
      if (!display.readAndDispatch()) {
        display.timerExec(10, () -> {});
        display.sleep();
      }
    }
  }

  /** Waits until no task runs and no event is left. */
  public static void settle() {
    int[] calm = {0};
    await(
        "the workbench to settle",
        () -> {
          // The timer that ends each wait is an event too, so events alone are no sign of work.
          boolean busy = false;
          do {
            busy |= Job.getJobManager().find(Task.FAMILY).length > 0;
          } while (Display.getCurrent().readAndDispatch() && !busy);
          calm[0] = busy ? 0 : calm[0] + 1;
          return calm[0] > 3;
        });
  }

  /** The visible controls of a type, in reading order. */
  public static <C extends Control> List<C> all(Control root, Class<C> type) {
    List<C> found = new ArrayList<>();
    if (root.isVisible()) {
      if (type.isInstance(root)) {
        found.add(type.cast(root));
      }
      if (root instanceof Composite parent) {
        for (Control child : parent.getChildren()) {
          found.addAll(all(child, type));
        }
      }
    }
    return found;
  }

  /** Waits for such a control to show. */
  public static <C extends Control> C find(Control root, Class<C> type, Predicate<C> wanted) {
    await("a " + type.getSimpleName(), () -> all(root, type).stream().anyMatch(wanted));
    return all(root, type).stream().filter(wanted).findFirst().orElseThrow();
  }

  public static <C extends Control> C find(Control root, Class<C> type) {
    return find(root, type, any -> true);
  }

  /** The control that follows a label. */
  public static <C extends Control> C after(Control root, String label, Class<C> type) {
    Label found = find(root, Label.class, one -> plain(one.getText()).equals(label));
    List<Control> siblings = List.of(found.getParent().getChildren());
    return type.cast(siblings.get(siblings.indexOf(found) + 1));
  }

  public static Shell shell(String title) {
    Supplier<Optional<Shell>> open =
        () ->
            Arrays.stream(Display.getCurrent().getShells())
                .filter(shell -> shell.isVisible() && shell.getText().equals(title))
                .findFirst();
    await("the window " + title, () -> open.get().isPresent());
    return open.get().orElseThrow();
  }

  /** All that a view or editor shows. */
  public static Composite controlOf(IWorkbenchPart part) {
    return (Composite) part.getSite().getService(MPart.class).getWidget();
  }

  public static IViewPart showView(String id) {
    try {
      return Widgets.page().showView(id);
    } catch (PartInitException e) {
      throw new AssertionError(e);
    }
  }

  /** Waits for the button to be enabled. */
  public static void click(Control root, String text) {
    Button button =
        find(root, Button.class, one -> one.isEnabled() && plain(one.getText()).equals(text));
    if ((button.getStyle() & (SWT.CHECK | SWT.RADIO | SWT.TOGGLE)) != 0) {
      button.setSelection(!button.getSelection());
    }
    button.notifyListeners(SWT.Selection, new Event());
  }

  /** Presses the tool whose text or tip starts so. */
  public static void clickTool(Control root, String start) {
    Predicate<ToolItem> wanted =
        item ->
            item.isEnabled()
                && (item.getText().startsWith(start)
                    || String.valueOf(item.getToolTipText()).startsWith(start));
    ToolBar bar = find(root, ToolBar.class, one -> Arrays.stream(one.getItems()).anyMatch(wanted));
    Arrays.stream(bar.getItems())
        .filter(wanted)
        .findFirst()
        .orElseThrow()
        .notifyListeners(SWT.Selection, new Event());
  }

  /** The entries of a menu as it would open. */
  public static List<MenuItem> entries(Menu menu) {
    menu.notifyListeners(SWT.Show, new Event());
    return Arrays.stream(menu.getItems())
        .filter(item -> (item.getStyle() & SWT.SEPARATOR) == 0)
        .toList();
  }

  /** Follows a path from the menu bar, such as "File", "Save". */
  public static void menu(String... path) {
    Menu menu = Widgets.shell().getMenuBar();
    for (String title : path) {
      MenuItem item =
          entries(menu).stream()
              .filter(one -> plain(one.getText()).equals(title))
              .findFirst()
              .orElseThrow(() -> new AssertionError("No menu entry " + title));
      assertTrue(item.isEnabled(), title + " is enabled");
      if (item.getMenu() == null) {
        item.notifyListeners(SWT.Selection, new Event());
      } else {
        menu = item.getMenu();
      }
    }
  }

  public static void choose(Combo combo, String item) {
    assertTrue(combo.indexOf(item) >= 0, item + " is among " + List.of(combo.getItems()));
    combo.select(combo.indexOf(item));
    combo.notifyListeners(SWT.Selection, new Event());
  }

  public static void tab(Control root, String title) {
    Predicate<CTabItem> wanted = item -> item.getText().strip().startsWith(title);
    CTabFolder folder =
        find(root, CTabFolder.class, one -> Arrays.stream(one.getItems()).anyMatch(wanted));
    Event event = new Event();
    event.item = Arrays.stream(folder.getItems()).filter(wanted).findFirst().orElseThrow();
    folder.setSelection((CTabItem) event.item);
    folder.notifyListeners(SWT.Selection, event);
  }

  public static void select(Table table, int... indices) {
    await(
        "the rows to select", () -> table.getItemCount() > Arrays.stream(indices).max().orElse(-1));
    table.setSelection(indices);
    table.notifyListeners(SWT.Selection, new Event());
  }

  public static void press(Control control, char key) {
    Event event = new Event();
    event.character = key;
    event.keyCode = key;
    control.notifyListeners(SWT.KeyDown, event);
  }

  /** Without mnemonic and shortcut. */
  public static String plain(String text) {
    return text.replace("&", "").replaceFirst("\t.*", "");
  }

  /**
   * Saves the screen into the folder that the property {@code casewright.screenshots} names, if
   * any.
   */
  public static void screenshot(String name) {
    screenshot(name, Widgets.shell());
  }

  /** The same for what one window or dialog covers. */
  public static void screenshot(String name, Shell window) {
    String folder = System.getProperty("casewright.screenshots");
    if (folder == null) {
      return;
    }
    for (int round = 0; round < 2; round++) {
      long painted = System.currentTimeMillis() + 350;
      await("painting", () -> System.currentTimeMillis() > painted);
      if (!name.equals("timeout")) {
        settle();
      }
    }
    Display display = Display.getCurrent();
    // Without a window manager, a window's bounds end with a frame that nobody draws.
    Rectangle inside = display.map(window, null, window.getClientArea());
    Rectangle area = inside.union(new Rectangle(inside.x, window.getLocation().y, 0, 0));
    area.intersect(display.getBounds());
    Image image = new Image(display, area.width, area.height);
    GC screen = new GC(display);
    screen.copyArea(image, area.x, area.y);
    screen.dispose();
    ImageData picture = image.getImageData();
    image.dispose();
    AtomicFile.write(Path.of(folder, name + ".png"), out -> PalettePng.write(picture, out));
  }
}
