package org.casewright.core;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.casewright.runtime.InputException;

/** How one file names another. Both ways go by the folder that the file really lies in. */
public final class FilePaths {
  private FilePaths() {}

  /** The path to write in {@code file}, with forward slashes on every system. */
  public static String relative(Path named, Path file) {
    Path folder = real(file).resolveSibling(".").normalize();
    Path target = real(named.resolveSibling(".")).resolve(named.getFileName());
    Path path =
        Objects.equals(folder.getRoot(), target.getRoot()) ? folder.relativize(target) : target;
    return path.toString().replace(path.getFileSystem().getSeparator(), "/");
  }

  /** The file that a written path means, spelt as briefly as {@code file} is where that is safe. */
  public static Path resolve(String written, Path file) {
    Path exact = real(file).resolveSibling(written);
    Path brief = file.resolveSibling(written).normalize();
    return isSame(brief, exact) ? brief : exact;
  }

  public static boolean isSame(Path first, Path second) {
    return real(first).equals(real(second));
  }

  /** The one absolute name of a file, which need not exist. */
  public static Path real(Path file) {
    try {
      return file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
