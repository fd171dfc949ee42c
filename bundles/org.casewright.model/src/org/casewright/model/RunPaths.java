package org.casewright.model;

import java.io.File;
import java.nio.file.Path;
import java.util.Objects;

/** Paths as a run's file holds them: relative to its folder, with forward slashes. */
record RunPaths(Path file) {

  String store(Path path) {
    Path folder = file.toAbsolutePath().normalize().getParent();
    Path target = path.toAbsolutePath().normalize();
    // No relative path leads to another drive.
    Path stored =
        Objects.equals(folder.getRoot(), target.getRoot()) ? folder.relativize(target) : target;
    return stored.toString().replace(File.separatorChar, '/');
  }

  Path resolve(String stored) {
    return file.resolveSibling(stored).normalize();
  }
}
