package org.casewright.core;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The files that some result was made from, each as it was first seen. Safe for any thread. */
public final class FileSnapshots {
  private final Map<Path, FileSnapshot> byFile = new ConcurrentHashMap<>();
  private final Instant began = Instant.now();
  private volatile boolean isDoubtful;

  public void add(Collection<Path> files) {
    files.forEach(file -> byFile.computeIfAbsent(file, FileSnapshot::of));
  }

  /**
   * For files that turned out to be needed, and have been read by now. One that was written since
   * these snapshots began counts as changed, for nobody knows which of its contents was read.
   */
  public void addAlreadyRead(Collection<Path> files) {
    List<Path> late = files.stream().filter(file -> !byFile.containsKey(file)).toList();
    add(late);
    if (late.stream().anyMatch(file -> FileSnapshot.wasWrittenSince(file, began))) {
      isDoubtful = true;
    }
  }

  public boolean haveChanged() {
    return isDoubtful || byFile.values().stream().anyMatch(FileSnapshot::hasChanged);
  }
}
