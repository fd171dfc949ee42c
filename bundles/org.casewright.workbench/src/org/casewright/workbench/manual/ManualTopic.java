package org.casewright.workbench.manual;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.workbench.kit.Projects;
import org.casewright.workbench.kit.Widgets;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/**
 * A place in the manual. An editor gives its own as an adapter.
 *
 * @param page the path of a file within {@code docs}
 * @param section a heading or its anchor; empty for the top
 */
public record ManualTopic(String page, String section) {
  public static final ManualTopic START = new ManualTopic("README.md", "");

  /** That of the dialog or the editor in which the user works. */
  public static ManualTopic inFront() {
    Shell shell = Display.getCurrent().getActiveShell();
    if (shell != null && shell.getData(ManualTopic.class.getName()) instanceof ManualTopic topic) {
      return topic;
    }
    return Optional.ofNullable(Adapters.adapt(Widgets.page().getActiveEditor(), ManualTopic.class))
        .orElse(START);
  }

  static String anchorOf(String heading) {
    return IdGenerator.builder().build().generateId(heading);
  }

  /** Makes this the topic of a dialog. */
  public void attachTo(Shell dialog) {
    dialog.setData(ManualTopic.class.getName(), this);
  }

  Path file() {
    return Projects.manualFolder().resolve(page);
  }

  /** Empty for a link that leads out of the manual. */
  Optional<ManualTopic> follow(String link) {
    String[] parts = link.split("#", 2);
    return Optional.of(parts[0])
        .filter(file -> file.matches("([\\w./-]+\\.md)?"))
        .map(
            file -> file.isEmpty() ? Path.of(page) : Path.of(page).resolveSibling(file).normalize())
        .filter(file -> !file.startsWith(".."))
        .map(file -> new ManualTopic(file.toString(), parts.length > 1 ? parts[1] : ""));
  }
}
