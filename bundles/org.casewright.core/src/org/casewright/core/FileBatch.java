package org.casewright.core;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.casewright.runtime.Diagnostic;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/**
 * Changes to several files, of which all happen or none. New content is first written in full
 * beside each file. Links, owners and permissions are kept. For one thread.
 */
public final class FileBatch implements AutoCloseable {
  /** Also the monitor of commits, so that Ctrl-C waits for one that has begun. */
  private static final Set<FileBatch> UNFINISHED = new HashSet<>();

  private static boolean isEnding;

  private final List<StagedFile> staged = new ArrayList<>();
  private final NewFolders folders = new NewFolders();

  public FileBatch() {
    ExitCleanup.install();
    synchronized (UNFINISHED) {
      UNFINISHED.add(this);
    }
  }

  /** Makes the content ready, and any folders that are missing. */
  public void write(Path file, AtomicFile.Content<OutputStream> content) {
    try {
      StagedFile next = new StagedFile(file, false);
      synchronized (UNFINISHED) {
        requireOpen();
        staged.add(next);
        folders.makeFor(FilePaths.real(file));
      }
      next.write(content);
    } catch (IOException e) {
      throw InputException.unwritable(file, e);
    } catch (UncheckedIOException e) {
      throw InputException.unwritable(file, e.getCause());
    }
  }

  public void delete(Path file) {
    synchronized (UNFINISHED) {
      staged.add(new StagedFile(file, true));
    }
  }

  /**
   * @throws InputException with every file as it was before
   */
  public void commit() {
    synchronized (UNFINISHED) {
      for (int index = 0; index < staged.size(); index++) {
        StagedFile next = staged.get(index);
        try {
          requireOpen();
          next.commit(index == staged.size() - 1);
        } catch (IOException e) {
          List<Diagnostic> faults =
              new ArrayList<>(BusyFiles.unwritable(next.name(), e).diagnostics());
          rollBack(faults);
          throw new InputException(faults);
        }
      }
    }
  }

  /** Removes all drafts, and so gives up what was not committed. */
  @Override
  public void close() {
    synchronized (UNFINISHED) {
      staged.forEach(StagedFile::discard);
      folders.removeEmpty();
      UNFINISHED.remove(this);
    }
  }

  private void rollBack(List<Diagnostic> faults) {
    for (StagedFile one : List.copyOf(staged)) {
      try {
        one.rollBack();
      } catch (IOException e) {
        staged.remove(one);
        faults.add(
            Diagnostic.error(
                "unrestored-file",
                Place.of(one.name()),
                "This file could not be put back as it was.",
                "If it existed before, its old content is in " + one.backup() + "."));
      }
    }
  }

  private void requireOpen() throws IOException {
    if (isEnding) {
      throw new IOException("the program is ending");
    }
  }

  /** Gives up every batch, since the program is ending. */
  static void closeAll() {
    synchronized (UNFINISHED) {
      isEnding = true;
      List.copyOf(UNFINISHED).forEach(FileBatch::close);
    }
  }
}
