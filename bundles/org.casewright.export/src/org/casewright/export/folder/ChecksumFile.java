package org.casewright.export.folder;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.casewright.core.ContentHash;
import org.casewright.core.FileBatch;
import org.casewright.core.FilePaths;
import org.casewright.core.PlainText;
import org.casewright.export.ExportVersion;
import org.casewright.export.GeneratedFile;
import org.casewright.runtime.InputException;

/** The hashes of what one export last wrote to a folder, by which edits are told from it. */
final class ChecksumFile {
  private final Path folder;
  private final Path file;
  private final SortedMap<String, String> hashes = new TreeMap<>();

  /**
   * @param owner tells this export from others that share the folder
   */
  ChecksumFile(Path folder, String owner) {
    this.folder = folder;
    this.file = pathIn(folder, owner);
    read(file)
        .ifPresent(
            bytes ->
                PlainText.of(new String(bytes, StandardCharsets.UTF_8))
                    .lines()
                    .map(line -> line.split("  ", 2))
                    .filter(parts -> parts.length == 2 && isInside(parts[1]))
                    .forEach(parts -> hashes.put(parts[1], parts[0])));
  }

  static Path pathIn(Path folder, String owner) {
    return folder.resolve(".casewright-" + owner + ".sha256");
  }

  /** Each generated file, then each recorded one that is still there but no longer generated. */
  List<PlannedFile> compare(List<GeneratedFile> generated) {
    List<PlannedFile> planned = new ArrayList<>();
    Set<String> stale = new TreeSet<>(hashes.keySet());
    for (GeneratedFile one : generated) {
      stale.remove(one.path());
      planned.add(plan(one));
    }
    // Where letter case does not count, an old name may still lead to a generated file.
    stale.removeIf(
        path ->
            generated.stream()
                .anyMatch(
                    one ->
                        one.path().equalsIgnoreCase(path)
                            && FilePaths.isSame(folder.resolve(path), folder.resolve(one.path()))));
    for (String path : stale) {
      read(folder.resolve(path))
          .map(
              bytes ->
                  isRecorded(path, bytes)
                      ? PlannedFile.Status.STALE
                      : PlannedFile.Status.STALE_EDITED)
          .ifPresent(status -> planned.add(new PlannedFile(path, new byte[0], status)));
    }
    return planned;
  }

  void save(List<GeneratedFile> generated, FileBatch batch) {
    String text =
        generated.stream()
            .sorted(Comparator.comparing(GeneratedFile::path))
            .map(
                one ->
                    ContentHash.ofText(ExportVersion.unstamped(one).content())
                        + "  "
                        + one.path()
                        + "\n")
            .collect(Collectors.joining());
    batch.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  /**
   * A build file is often edited, and every export has a new version for it. So it gets just that.
   */
  private PlannedFile plan(GeneratedFile one) {
    PlannedFile.Status status = status(one);
    if (status == PlannedFile.Status.KEPT) {
      byte[] edited = read(folder.resolve(one.path())).orElse(one.content());
      byte[] renewed =
          ExportVersion.following(new GeneratedFile(one.path(), edited), one).content();
      if (!Arrays.equals(edited, renewed)) {
        return new PlannedFile(one.path(), renewed, PlannedFile.Status.KEPT_WITH_VERSION);
      }
    }
    return new PlannedFile(one.path(), one.content(), status);
  }

  private PlannedFile.Status status(GeneratedFile one) {
    Optional<byte[]> present = read(folder.resolve(one.path()));
    if (present.isEmpty()) {
      return PlannedFile.Status.NEW;
    }
    if (ContentHash.ofText(present.get()).equals(ContentHash.ofText(one.content()))) {
      return PlannedFile.Status.UNCHANGED;
    }
    if (isRecorded(one.path(), present.get())) {
      return PlannedFile.Status.UPDATED;
    }
    return isRecorded(one.path(), one.content())
        ? PlannedFile.Status.KEPT
        : PlannedFile.Status.EDITED;
  }

  /** Release 0.1 recorded the hash of the very bytes. */
  private boolean isRecorded(String path, byte[] content) {
    String recorded = hashes.get(path);
    byte[] unstamped = ExportVersion.unstamped(new GeneratedFile(path, content)).content();
    return ContentHash.ofText(unstamped).equals(recorded)
        || ContentHash.of(content).equals(recorded);
  }

  /** A ledger may come from someone else, and must not make an export delete files elsewhere. */
  private boolean isInside(String path) {
    return path.matches("\\w[\\w.-]*(/\\w[\\w.-]*)*")
        && FilePaths.real(folder.resolve(path)).startsWith(FilePaths.real(folder));
  }

  private static Optional<byte[]> read(Path file) {
    try {
      return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
