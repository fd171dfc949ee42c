package org.casewright.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Predicate;
import org.casewright.runtime.InputException;

/** How one file names another. Both ways go by the folder that the file really lies in. */
public final class FilePaths {
  private static final int MOST_LINKS = 40;

  private FilePaths() {}

  /** The path to write in {@code file}, with forward slashes on every system. */
  public static String relative(Path named, Path file) {
    Path folder = real(file).resolveSibling(".").normalize();
    Path target =
        named.getFileName() == null
            ? named
            : real(named.resolveSibling(".")).resolve(named.getFileName());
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

  /** Whether both name one file, be it through symbolic or hard links. It need not exist. */
  public static boolean isSame(Path first, Path second) {
    try {
      return real(first).equals(real(second))
          || Files.exists(first) && Files.exists(second) && Files.isSameFile(first, second);
    } catch (IOException e) {
      throw InputException.unreadable(first, e);
    }
  }

  /** The one absolute name of a file, which need not exist. */
  public static Path real(Path file) {
    try {
      Path real = file.toFile().getCanonicalFile().toPath();
      // What is still a link leads to a file that does not exist yet.
      for (int step = 0; step < MOST_LINKS && Files.isSymbolicLink(real); step++) {
        real =
            real.resolveSibling(Files.readSymbolicLink(real)).toFile().getCanonicalFile().toPath();
      }
      return real;
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  public static boolean isUnix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("unix");
  }

  /** Whether hard links give the file further names, as far as the system tells. */
  static boolean hasOtherNames(Path file) throws IOException {
    return isUnix(file)
        && Files.isRegularFile(file)
        && (int) Files.getAttribute(file, "unix:nlink") > 1;
  }

  /** The file's name without its ending. */
  public static String stem(Path file) {
    return file.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** The file beside this one whose name ends otherwise. */
  public static Path sibling(Path file, String ending) {
    return file.resolveSibling(stem(file) + ending);
  }

  /** The first of {@code cars.cw}, {@code cars-2.cw} and so on that belongs or does not exist. */
  public static Path firstSibling(Path beside, String ending, Predicate<Path> belongs) {
    Path file = sibling(beside, ending);
    for (int number = 2; Files.exists(file) && !belongs.test(file); number++) {
      file = sibling(beside, "-" + number + ending);
    }
    return file;
  }
}
