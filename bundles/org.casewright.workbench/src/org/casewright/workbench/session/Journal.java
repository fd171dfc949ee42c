package org.casewright.workbench.session;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.FilePaths;
import org.casewright.model.VerdictFile;
import org.casewright.model.run.Verdict;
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
  synchronized void record(List<Verdict> saved, List<Verdict> unsaved) {
    int mine = ++edition;
    Task.start("Keeping unsaved verdicts", progress -> write(mine, saved, unsaved), written -> {});
  }

  private boolean write(int mine, List<Verdict> saved, List<Verdict> unsaved) {
    synchronized (folder) {
      if (!isLatest(mine)) {
        return false;
      }
      AtomicFile.writeString(folder.resolve("run"), run.toString());
      VerdictFile.write(folder.resolve("saved"), saved);
      VerdictFile.write(folder.resolve("unsaved"), unsaved);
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
  public Optional<List<Verdict>> recover(List<Verdict> current) {
    if (!Files.exists(folder.resolve("unsaved"))) {
      return Optional.empty();
    }
    Map<List<Object>, Verdict> saved = byContent(VerdictFile.read(folder.resolve("saved")));
    Map<List<Object>, Verdict> unsaved = byContent(VerdictFile.read(folder.resolve("unsaved")));
    Map<List<Object>, Verdict> merged = byContent(current);
    merged
        .keySet()
        .removeIf(content -> saved.containsKey(content) && !unsaved.containsKey(content));
    unsaved.keySet().removeAll(saved.keySet());
    merged.putAll(unsaved);
    return Optional.of(List.copyOf(merged.values()));
  }

  private static Map<List<Object>, Verdict> byContent(List<Verdict> verdicts) {
    Map<List<Object>, Verdict> byContent = new LinkedHashMap<>();
    verdicts.forEach(
        one -> byContent.put(List.of(one.getKey(), one.getDecision(), one.getReason()), one));
    return byContent;
  }
}
