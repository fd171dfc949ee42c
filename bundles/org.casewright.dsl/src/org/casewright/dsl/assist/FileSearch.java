package org.casewright.dsl.assist;

import com.google.inject.Singleton;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.casewright.core.FilePaths;
import org.casewright.dsl.names.Symbol;
import org.casewright.dsl.print.DomainText;
import org.casewright.dsl.syntax.CasewrightResource;
import org.casewright.dsl.syntax.Parsed;
import org.casewright.dsl.translate.Analysis;
import org.casewright.dsl.validation.AnalysedFile;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Progress;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Finds the files that may use a name: those that are loaded, in the folders, or beside one. */
@Singleton
public class FileSearch {
  private volatile List<Path> folders = List.of();

  public void setFolders(Collection<Path> searched) {
    folders = List.copyOf(searched);
  }

  public Set<Path> inFolders(Progress progress) {
    Set<Path> found = new TreeSet<>();
    folders.forEach(folder -> search(folder, Integer.MAX_VALUE, found, progress));
    return found;
  }

  /** The analysis, then those of the other files that see where the symbol comes from. */
  List<Analysis> seeing(Symbol symbol, Analysis analysis, Progress progress) {
    CasewrightResource start = analysis.files().roots().get(0).resource();
    Set<Path> candidates = inFolders(progress);
    candidates.addAll(start.loadedFiles());
    for (Parsed file : analysis.files().files()) {
      search(FilePaths.real(file.file()).resolveSibling(".").normalize(), 1, candidates, progress);
    }
    Set<Path> homes = Occurrences.homes(symbol, analysis);
    Set<Path> seen = new HashSet<>(Set.of(FilePaths.real(start.parsed().file())));
    List<Analysis> related = new ArrayList<>(List.of(analysis));
    for (Path candidate : candidates) {
      progress.checkCancelled();
      if (seen.add(FilePaths.real(candidate))) {
        readable(start, candidate)
            .filter(other -> homes.stream().anyMatch(home -> other.files().find(home).isPresent()))
            .ifPresent(other -> related.add(AnalysedFile.of(other).analysis(progress)));
      }
    }
    return related;
  }

  private static Optional<CasewrightResource> readable(CasewrightResource start, Path file) {
    try {
      return Optional.of(start.read(file).resource());
    } catch (InputException e) {
      return Optional.empty();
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
