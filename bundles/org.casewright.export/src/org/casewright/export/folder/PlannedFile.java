package org.casewright.export.folder;

import java.nio.charset.StandardCharsets;
import org.casewright.runtime.Numbers;

/**
 * A file that an export would write or delete.
 *
 * @param path relative to the folder, with forward slashes
 * @param content empty for a file that is no longer generated
 */
public record PlannedFile(String path, byte[] content, Status status) {
  /** How the file stands to what is in the folder. */
  public enum Status {
    NEW("new"),
    UNCHANGED("unchanged"),
    UPDATED("updated"),
    /** The user has edited it, and the export has nothing new for it. Only force restores it. */
    KEPT("edited, kept"),
    /** The user has edited it, and the export changes only the version in it. */
    KEPT_WITH_VERSION("edited, kept with the new version"),
    /** The user has edited or made it, and the export would replace it. */
    EDITED("edited"),
    STALE("removed"),
    STALE_EDITED("edited, no longer generated");

    private final String word;

    Status(String word) {
      this.word = word;
    }

    public String word() {
      return word;
    }

    public boolean isKept() {
      return this == KEPT || this == KEPT_WITH_VERSION;
    }

    boolean isStale() {
      return this == STALE || this == STALE_EDITED;
    }
  }

  /** Its text, or a sentence if it has none. */
  public String preview() {
    if (status.isStale()) {
      return "This file is no longer generated, and will be deleted.";
    }
    return path.endsWith(".prj") || path.endsWith(".bin")
        ? "A binary file of " + Numbers.count(content.length, "byte") + "."
        : new String(content, StandardCharsets.UTF_8)
            .replaceAll("(?<=data:image/png;base64,)[^\"]+", "…");
  }
}
