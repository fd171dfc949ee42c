package org.casewright.workbench.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.FilePaths;
import org.casewright.model.VerdictFile;
import org.casewright.runtime.InputException;
import org.casewright.workbench.kit.Task;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.FrameworkUtil;

/** A copy of a run's unsaved verdicts in the workspace's own folder, which outlives a crash. */
public final class Journal {
  private final Path run;
  private final Path folder;
  private int edition;

  public Journal(Path run) {
    this.run = FilePaths.real(run);
    folder =
        root()
            .resolve(
                UUID.nameUUIDFromBytes(this.run.toString().getBytes(StandardCharsets.UTF_8))
                    .toString());
  }

  /** The runs whose verdicts were left unsaved. */
  public static List<Path> unsavedRuns() {
    if (!Files.isDirectory(root())) {
      return List.of();
    }
    try (Stream<Path> folders = Files.list(root())) {
      List<Path> runs = new ArrayList<>();
      for (Path one :
          folders.filter(each -> Files.exists(each.resolve("unsaved"))).sorted().toList()) {
        runs.add(Path.of(Files.readString(one.resolve("run"))));
      }
      return runs.stream().filter(Files::exists).toList();
    } catch (IOException e) {
      throw InputException.unreadable(root(), e);
    }
  }

  private static Path root() {
    return Platform.getStateLocation(FrameworkUtil.getBundle(Journal.class))
        .toPath()
        .resolve("verdicts");
  }

  /** Writes in the background. A later call wins, whichever is run first. */
  synchronized void record(SortedSet<String> saved, SortedSet<String> unsaved) {
    int mine = ++edition;
    Task.start("Keeping unsaved verdicts", progress -> write(mine, saved, unsaved), written -> {});
  }

  private boolean write(int mine, SortedSet<String> saved, SortedSet<String> unsaved) {
    synchronized (folder) {
      if (!isLatest(mine)) {
        return false;
      }
      AtomicFile.writeString(folder.resolve("run"), run.toString());
      VerdictFile.writeLines(folder.resolve("saved"), saved);
      VerdictFile.writeLines(folder.resolve("unsaved"), unsaved);
      return true;
    }
  }

  private synchronized boolean isLatest(int mine) {
    return mine == edition;
  }

  void clear() {
    synchronized (this) {
      edition++;
    }
    synchronized (folder) {
      try {
        for (String name : List.of("unsaved", "saved", "run")) {
          Files.deleteIfExists(folder.resolve(name));
        }
      } catch (IOException e) {
        ILog.of(Journal.class).warn("Cannot delete " + folder, e);
      }
    }
  }

  /** The current verdicts with the unsaved changes, so that a colleague's later ones stay. */
  public Optional<SortedSet<String>> recover(SortedSet<String> current) {
    return Optional.of(folder.resolve("unsaved"))
        .filter(Files::exists)
        .map(
            unsaved ->
                VerdictFile.merge(
                    VerdictFile.readLines(folder.resolve("saved")),
                    VerdictFile.readLines(unsaved),
                    current));
  }
}
