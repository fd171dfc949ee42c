package org.casewright.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/** Waits out the moment for which a virus scanner or an indexer holds a file on Windows. */
final class BusyFiles {
  private static final int TRIES = 20;
  private static final long PAUSE_MILLIS = 75;

  /** Something done to a file. */
  @FunctionalInterface
  interface FileAction<T> {
    T run() throws IOException;
  }

  private BusyFiles() {}

  static <T> T retry(Path file, FileAction<T> action) throws IOException {
    return FilePaths.isUnix(file) ? action.run() : retry(action);
  }

  static <T> T retry(FileAction<T> action) throws IOException {
    for (int tries = 1; ; tries++) {
      try {
        return action.run();
      } catch (FileSystemException e) {
        // Windows tells of a held file by a denial, or by a reason in the user's language.
        if (!(e instanceof AccessDeniedException) && e.getClass() != FileSystemException.class) {
          throw e;
        }
        if (tries == TRIES) {
          throw new FileInUse(e);
        }
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
      }
    }
  }

  /** The message for any failure to write. */
  static InputException unwritable(Path file, IOException failure) {
    return failure instanceof FileInUse && Files.exists(file)
        ? new InputException(
            "file-in-use",
            Place.of(file),
            "Another program has this file open, so it is left as it was.",
            "Close it there, and try again.")
        : InputException.unwritable(
            file,
            failure instanceof FileInUse held && held.getCause() instanceof IOException cause
                ? cause
                : failure);
  }

  private static final class FileInUse extends IOException {
    private static final long serialVersionUID = 1L;

    FileInUse(IOException cause) {
      super(cause);
    }
  }
}
