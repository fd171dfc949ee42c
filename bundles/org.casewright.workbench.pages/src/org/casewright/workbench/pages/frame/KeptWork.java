package org.casewright.workbench.pages.frame;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.casewright.core.AtomicFile;
import org.casewright.runtime.InputException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.IDialogSettings;
import org.osgi.framework.FrameworkUtil;

/**
 * What a domain's pages keep until it is next opened, such as a filled form. It lies in the
 * workspace's own folder, not among the user's files.
 */
public final class KeptWork {
  private static final String SETTINGS = "pages.xml";

  private final DialogSettings settings = new DialogSettings("pages");
  private volatile Path folder;

  public KeptWork(Path domainFile) {
    folder = folderOf(domainFile);
    try {
      if (Files.exists(folder.resolve(SETTINGS))) {
        settings.load(folder.resolve(SETTINGS).toString());
      }
    } catch (IOException e) {
      ILog.of(KeptWork.class).warn("The pages of " + domainFile + " start afresh", e);
    }
  }

  /** Lets the work follow a file that was renamed or moved, unless the new name has some. */
  public static void move(Path from, Path to) {
    try {
      if (Files.exists(folderOf(from)) && !Files.exists(folderOf(to))) {
        Files.move(folderOf(from), folderOf(to));
      }
    } catch (IOException e) {
      ILog.of(KeptWork.class).warn("The pages of " + to + " start afresh", e);
    }
  }

  /** Small values of one page. For the UI thread. */
  public IDialogSettings settings(String page) {
    return DialogSettings.getOrCreateSection(settings, page);
  }

  /** For larger things. It need not exist yet. Any thread may ask. */
  public Path folder() {
    return folder;
  }

  /** The editor's file has a new name. */
  public void follow(Path from, Path to) {
    move(from, to);
    folder = folderOf(to);
  }

  public void save() {
    StringWriter text = new StringWriter();
    try {
      settings.save(text);
      AtomicFile.writeString(folder.resolve(SETTINGS), text.toString());
    } catch (IOException | InputException e) {
      ILog.of(KeptWork.class).warn("The work on a domain's pages cannot be kept", e);
    }
  }

  private static Path folderOf(Path domainFile) {
    return Platform.getStateLocation(FrameworkUtil.getBundle(KeptWork.class))
        .toPath()
        .resolve(
            UUID.nameUUIDFromBytes(domainFile.toString().getBytes(StandardCharsets.UTF_8))
                .toString());
  }
}
