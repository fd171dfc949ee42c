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
 * @param page the name of a file in {@code docs}
 * @param section a heading or its anchor; empty for the top
 */
public record ManualTopic(String page, String section) {
  public static final ManualTopic START = new ManualTopic("workbench.md", "");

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
    return Optional.of(
            new ManualTopic(parts[0].isEmpty() ? page : parts[0], parts.length > 1 ? parts[1] : ""))
        .filter(target -> target.page.matches("[\\w-]+\\.md"));
  }
}
