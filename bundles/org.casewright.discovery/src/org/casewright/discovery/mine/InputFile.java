package org.casewright.discovery.mine;

import java.nio.file.Path;
import java.util.Optional;
import org.casewright.core.ContentHash;
import org.casewright.core.FileSnapshot;

/**
 * A file that a run was made from.
 *
 * @param sha256 of its content at that time; empty if it is not known
 */
public record InputFile(Path path, String sha256) {

  /** A file that was written to after the snapshot gets no hash, and so counts as changed. */
  static InputFile of(FileSnapshot opened) {
    String hash = ContentHash.of(opened.file()).orElse("");
    return new InputFile(opened.file(), opened.hasChanged() ? "" : hash);
  }

  /** Whether it is gone, or holds something else by now. Reads the file. */
  public boolean hasChanged() {
    return !ContentHash.of(path).equals(Optional.of(sha256));
  }
}
