package org.casewright.workbench.kit;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.Place;
import org.casewright.runtime.Severity;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** A message above a panel, with at most one thing to do about it. It takes no room when empty. */
public final class Banner extends Composite {
  private static final int MOST_SHOWN = 3;

  private final Label icon;
  private final Label message;
  private final Button button;
  private Runnable action = () -> {};

  /**
   * @param parent has a grid layout of one column
   */
  public Banner(Composite parent) {
    super(parent, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(this);
    GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 4).spacing(8, 0).applyTo(this);
    icon = new Label(this, SWT.NONE);
    message = Widgets.paragraph(this, "");
    GridDataFactory.fillDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(200, SWT.DEFAULT)
        .applyTo(message);
    button = Widgets.button(this, "", () -> action.run());
    GridDataFactory.swtDefaults().applyTo(button);
    clear();
  }

  /** One a line, with the file's name in place of its whole path. */
  public static String text(List<Diagnostic> diagnostics) {
    // What the command line settles with an option, the import wizard settles here.
    return diagnostics.stream()
        .map(Banner::line)
        .map(
            line ->
                line.replaceFirst(
                    ", (use|give its type, as in) --.*",
                    ", choose Correct How It Is Read in its context menu."))
        .collect(Collectors.joining("\n"));
  }

  private static String line(Diagnostic diagnostic) {
    Place place = diagnostic.place();
    if (place.file().isEmpty()) {
      return diagnostic.text();
    }
    return Path.of(place.file()).getFileName()
        + (place.line() > 0 ? ", line " + place.line() : "")
        + ": "
        + diagnostic.text();
  }

  /** The gravest first. None clears the banner. */
  public void show(List<Diagnostic> diagnostics) {
    if (diagnostics.isEmpty()) {
      clear();
      return;
    }
    List<Diagnostic> sorted =
        diagnostics.stream()
            .sorted(
                Comparator.comparing(
                    one -> one.isError() ? 0 : one.severity() == Severity.WARNING ? 1 : 2))
            .toList();
    Diagnostic first = sorted.get(0);
    Icon image = Icon.of(first.severity());
    if (sorted.size() > MOST_SHOWN) {
      show(
          image,
          text(sorted.subList(0, MOST_SHOWN)),
          "Show All " + sorted.size(),
          () -> TextDialog.show(getShell(), "Messages", text(sorted)));
    } else if (first.place().line() > 0) {
      show(image, text(sorted), "Open File", () -> WorkspaceFiles.open(first.place()));
    } else {
      show(image, text(sorted), "Dismiss", this::clear);
    }
  }

  public void show(Severity severity, String text) {
    show(Icon.of(severity), text, "Dismiss", this::clear);
  }

  /**
   * @param label of the button; empty for none
   */
  public void show(Icon image, String text, String label, Runnable pressed) {
    action = pressed;
    icon.setImage(image.image());
    message.setText(Widgets.literal(text));
    button.setText(label);
    Widgets.setShown(button, !label.isEmpty());
    Widgets.setShown(this, true);
    icon.requestLayout();
    message.requestLayout();
    button.requestLayout();
  }

  public void clear() {
    message.setText("");
    Widgets.setShown(this, false);
  }

  public String message() {
    return message.getText();
  }
}
