package org.casewright.core;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The files that some result was made from, each as it was first seen. Safe for any thread. */
public final class FileSnapshots {
  private final Map<Path, FileSnapshot> byFile = new ConcurrentHashMap<>();

  public void add(Collection<Path> files) {
    files.forEach(file -> byFile.computeIfAbsent(file, FileSnapshot::of));
  }

  public boolean haveChanged() {
    return byFile.values().stream().anyMatch(FileSnapshot::hasChanged);
  }
}
