package org.casewright.core;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.casewright.runtime.Progress;

/**
 * Lets one thread of one process at a time read, change and write a file. The system's lock lies on
 * a hidden file beside it, since replacing or even reading the file itself would end that lock. The
 * hidden file goes with the lock; one that a crash has left blocks nobody.
 */
public final class EditLock {
  private static final long PAUSE_MILLIS = 20;
  private static final Map<Path, ReentrantLock> THREADS = new ConcurrentHashMap<>();
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path lockFile;
  private final NewFolders folders = new NewFolders();
  private final List<FileChannel> channels = new ArrayList<>();

  private EditLock(Path lockFile) {
    this.lockFile = lockFile;
    ExitCleanup.install();
  }

  /** For a short edit, whose wait cannot be cancelled. */
  public static void run(Path file, Runnable edit) {
    call(
        file,
        Progress.NONE,
        () -> {
          edit.run();
          return file;
        });
  }

  /**
   * Waits for other edits of the file, which need not exist, and then makes this one. The edit may
   * take the same lock again.
   */
  public static <T> T call(Path file, Progress progress, Supplier<T> edit) {
    try {
      Path lockFile = lockFileOf(FilePaths.real(file));
      ReentrantLock threads = THREADS.computeIfAbsent(lockFile, first -> new ReentrantLock());
      if (threads.isHeldByCurrentThread()) {
        return edit.get();
      }
      await(threads::tryLock, file, progress);
      EditLock lock = new EditLock(lockFile);
      try {
        await(() -> BusyFiles.retry(lockFile, lock::tryLock), file, progress);
        return edit.get();
      } finally {
        lock.release();
        threads.unlock();
      }
    } catch (IOException e) {
      throw BusyFiles.unwritable(file, e);
    }
  }

  private static void await(BusyFiles.FileAction<Boolean> attempt, Path file, Progress progress)
      throws IOException {
    for (boolean isFirst = true; !attempt.run(); isFirst = false) {
      if (isFirst) {
        progress.begin("Waiting for another edit of " + file.getFileName(), 0);
      }
      progress.checkCancelled();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_MILLIS));
    }
  }

  /** The names of a hard-linked file may have no folder in common, but they share its key. */
  private static Path lockFileOf(Path file) throws IOException {
    boolean isShared = FilePaths.hasOtherNames(file);
    String key =
        String.valueOf(isShared ? Files.getAttribute(file, "fileKey") : file.getFileName());
    String name =
        ".casewright-" + Integer.toHexString(key.toLowerCase(Locale.ROOT).hashCode()) + ".lock";
    return isShared
        ? Path.of(System.getProperty("java.io.tmpdir"), name)
        : file.resolveSibling(name);
  }

  private boolean tryLock() throws IOException {
    closeChannels();
    folders.makeFor(lockFile);
    try {
      if (open().tryLock() == null || !isStillThere()) {
        return false;
      }
    } catch (NoSuchFileException e) {
      // The last holder may have taken its new folder away.
      if (Files.isDirectory(lockFile.getParent())) {
        throw e;
      }
      return false;
    }
    HELD.add(lockFile);
    // Colleagues who share the folder must be able to wait for it.
    lockFile.toFile().setWritable(true, false);
    return true;
  }

  /** The last holder may have deleted the file that was locked. Java knows its locks by file. */
  private boolean isStillThere() throws IOException {
    try {
      open().tryLock();
      return false;
    } catch (OverlappingFileLockException sameFile) {
      return true;
    }
  }

  /** Each channel stays open to the end, because closing any ends the process's lock. */
  private FileChannel open() throws IOException {
    channels.add(
        FileChannel.open(
            lockFile,
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            LinkOption.NOFOLLOW_LINKS));
    return channels.get(channels.size() - 1);
  }

  private void release() {
    if (HELD.remove(lockFile)) {
      lockFile.toFile().delete();
    }
    closeChannels();
    folders.removeEmpty();
  }

  private void closeChannels() {
    for (FileChannel channel : channels) {
      try {
        channel.close();
      } catch (IOException nothingWasWritten) {
        // The lock ends with the process at the latest.
      }
    }
    channels.clear();
  }

  /** For the end of the program. */
  static void removeAll() {
    HELD.stream().filter(HELD::remove).forEach(file -> file.toFile().delete());
  }
}
