package org.casewright.dsl.assist;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.core.FilePaths;
import org.casewright.core.FileSnapshot;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** The parsed files: those in editors, and those last read from disk. Safe for any thread. */
final class Texts {
  private record Stored(FileSnapshot snapshot, Parsed parsed) {}

  private final Map<Path, Parsed> open = new ConcurrentHashMap<>();
  private final Map<Path, Stored> stored = new ConcurrentHashMap<>();

  void edit(Path file, String text) {
    Path real = FilePaths.real(file);
    open.compute(
        real, (key, earlier) -> earlier == null ? Parsed.of(file, text) : earlier.edited(text));
    stored.remove(real);
  }

  void close(Path file) {
    open.remove(FilePaths.real(file));
  }

  List<Path> open() {
    return open.values().stream().map(Parsed::file).sorted().toList();
  }

  Parsed get(Path file) {
    Path real = FilePaths.real(file);
    return Optional.ofNullable(open.get(real))
        .orElseGet(
            () ->
                stored.compute(
                        real,
                        (key, earlier) ->
                            earlier != null && !earlier.snapshot.hasChanged()
                                ? earlier
                                : new Stored(FileSnapshot.of(real), Parsed.read(file)))
                    .parsed);
  }

  /** The readable files that are open, in the folders, or beside one of the given files. */
  List<Path> near(List<Parsed> files, Set<Path> folders, Progress progress) {
    Set<Path> found = new TreeSet<>(open());
    folders.forEach(folder -> search(folder, Integer.MAX_VALUE, found, progress));
    files.forEach(
        file ->
            search(
                FilePaths.real(file.file()).resolveSibling(".").normalize(), 1, found, progress));
    Set<Path> seen = new HashSet<>();
    return found.stream()
        .filter(file -> seen.add(FilePaths.real(file)) && isReadable(file))
        .toList();
  }

  private boolean isReadable(Path file) {
    try {
      get(file);
      return true;
    } catch (InputException e) {
      return false;
    }
  }

  private static void search(Path start, int depth, Set<Path> found, Progress progress) {
    try {
      Files.walkFileTree(start, Set.of(), depth, new FolderSearch(start, found, progress));
    } catch (IOException e) {
      throw InputException.unreadable(start, e);
    }
  }

  /** Passes over hidden folders, and those that it may not read. */
  @NonNullByDefault({})
  private static final class FolderSearch extends SimpleFileVisitor<Path> {
    private final Path start;
    private final Set<Path> found;
    private final Progress progress;

    FolderSearch(Path start, Set<Path> found, Progress progress) {
      this.start = start;
      this.found = found;
      this.progress = progress;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      progress.checkCancelled();
      return !folder.equals(start) && folder.getFileName().toString().startsWith(".")
          ? FileVisitResult.SKIP_SUBTREE
          : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (DomainText.isDomainFile(file)) {
        found.add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      return FileVisitResult.CONTINUE;
    }
  }
}
