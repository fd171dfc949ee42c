package org.casewright.core;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Files and folders that change their names or places in one step.
 *
 * @param targets by each one's former path, its new one
 */
public record FileMoves(Map<Path, Path> targets) {
  /** Where a file lies afterwards, be it moved itself, with its folder or not at all. */
  public Path after(Path file) {
    Path real = inRealFolder(file);
    for (Map.Entry<Path, Path> move : targets.entrySet()) {
      Path from = move.getKey();
      if (file.startsWith(from)) {
        return move.getValue().resolve(from.relativize(file));
      }
      // A project may be reached through a link, and the paths in its files are resolved.
      Path realFrom = inRealFolder(from);
      if (real.startsWith(realFrom)) {
        return move.getValue().resolve(realFrom.relativize(real));
      }
    }
    return file;
  }

  /**
   * A written path that names the same file afterwards. It stays as it is spelt if it still does.
   *
   * @param holder the former path of the file in which it stands
   */
  public String follow(String written, Path holder) {
    Path named = after(FilePaths.resolve(written, holder).toAbsolutePath());
    return FilePaths.real(FilePaths.resolve(written, after(holder))).equals(FilePaths.real(named))
        ? written
        : FilePaths.relative(named, after(holder));
  }

  public FileMoves with(Path from, Path to) {
    Map<Path, Path> more = new HashMap<>(targets);
    more.put(from, to);
    return new FileMoves(more);
  }

  /** The moves that take these back. */
  public FileMoves inverse() {
    return new FileMoves(
        targets.entrySet().stream()
            .collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey)));
  }

  private static Path inRealFolder(Path file) {
    return file.getParent() == null
        ? file
        : FilePaths.real(file.getParent()).resolve(file.getFileName());
  }
}
