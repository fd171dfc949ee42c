package org.casewright.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/** The folders that were made for a file, which go again if they stay empty. */
final class NewFolders {
  private final Deque<Path> innermostFirst = new ArrayDeque<>();

  void makeFor(Path file) throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      makeFor(folder);
      Files.createDirectories(folder);
      innermostFirst.push(folder);
    }
  }

  void removeEmpty() {
    innermostFirst.forEach(folder -> folder.toFile().delete());
  }
}
