package org.casewright.diagnosis.preparation;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.casewright.core.AtomicFile;
import org.casewright.core.ContentHash;
import org.casewright.core.FilePaths;
import org.casewright.core.Version;
import org.casewright.runtime.InputException;
import org.casewright.runtime.diagnosis.prepared.PreparedKnowledge;
import org.casewright.runtime.diagnosis.prepared.RecordCodec;

/**
 * Keeps prepared knowledge between runs, in a folder that only its owner can enter. An entry is
 * named by the hash of all that it depends on, so none goes stale. Whatever fails here only costs
 * time.
 */
public final class KnowledgeCache {
  public static final KnowledgeCache NONE = new KnowledgeCache(Optional.empty(), 0);

  private static final long MOST_BYTES = 256L << 20;
  private static final int MOST_ENTRIES = 32;
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  /** Nothing else in the folder is ever deleted. */
  private static final Pattern ENTRY = Pattern.compile("[0-9a-f]{64}\\.prepared");

  /** With its own name, so that a file that was copied or renamed is told from the right one. */
  public record CacheEntry(String name, PreparedKnowledge knowledge) {}

  private final Optional<Path> folder;
  private final long mostBytes;

  KnowledgeCache(Optional<Path> folder, long mostBytes) {
    this.folder = folder;
    this.mostBytes = mostBytes;
  }

  /** Below the product's cache folder. */
  public static KnowledgeCache in(Path caches) {
    return new KnowledgeCache(Optional.of(caches.resolve("prepared-diagnoses")), MOST_BYTES);
  }

  /** In the folder that the start script names. Whatever starts without the script has none. */
  public static KnowledgeCache ofUser() {
    String named = System.getenv("CASEWRIGHT_CACHE");
    try {
      return named == null || named.isEmpty() ? NONE : in(Path.of(named));
    } catch (InvalidPathException e) {
      return NONE;
    }
  }

  /** The knowledge that is kept under the key, or else what the supplier prepares. */
  public PreparedKnowledge get(KnowledgeKey key, Supplier<PreparedKnowledge> prepare) {
    Optional<Path> file = folder.flatMap(place -> fileOf(key, place));
    Optional<PreparedKnowledge> kept = file.flatMap(KnowledgeCache::read);
    if (kept.isPresent()) {
      return kept.get();
    }
    PreparedKnowledge knowledge = prepare.get();
    file.ifPresent(name -> write(name, knowledge));
    return knowledge;
  }

  private static Optional<Path> fileOf(KnowledgeKey key, Path folder) {
    try {
      if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(folder);
      }
      if (FilePaths.isUnix(folder)) {
        // Fails for a folder that is somebody else's, who could read or plant entries.
        Files.setPosixFilePermissions(folder, OWNER_ONLY);
      }
      String name = ContentHash.of((key.hash() + build()).getBytes(StandardCharsets.UTF_8));
      return Optional.of(folder.resolve(name + ".prepared"));
    } catch (IOException | UncheckedIOException | URISyntaxException | IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /**
   * The place, size and time of the product's code, which may be one archive or several folders.
   */
  private static String build() throws IOException, URISyntaxException {
    Set<Path> places = new TreeSet<>();
    for (Class<?> type :
        List.of(KnowledgeCache.class, ContentHash.class, PreparedKnowledge.class)) {
      CodeSource source = type.getProtectionDomain().getCodeSource();
      if (source == null) {
        throw new IOException("The build is unknown");
      }
      URL location = source.getLocation();
      // OSGi leaves the blanks in such an address as they are.
      places.add(new File(new URI(location.toString().replace(" ", "%20"))).toPath());
    }
    StringBuilder build = new StringBuilder(Version.NUMBER);
    for (Path place : places) {
      try (Stream<Path> files = Files.walk(place)) {
        for (Path path : files.sorted().toList()) {
          File file = path.toFile();
          build
              .append(file)
              .append(' ')
              .append(file.length())
              .append(' ')
              .append(file.lastModified());
        }
      }
    }
    return build.toString();
  }

  private static Optional<PreparedKnowledge> read(Path file) {
    try {
      CacheEntry entry = RecordCodec.decode(CacheEntry.class, Files.readAllBytes(file));
      Files.setLastModifiedTime(file, FileTime.fromMillis(System.currentTimeMillis()));
      return file.endsWith(entry.name()) ? Optional.of(entry.knowledge()) : Optional.empty();
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return Optional.empty();
    }
  }

  private void write(Path file, PreparedKnowledge knowledge) {
    byte[] bytes =
        RecordCodec.encode(new CacheEntry(String.valueOf(file.getFileName()), knowledge));
    if (bytes.length > mostBytes) {
      return;
    }
    try {
      AtomicFile.write(file, out -> out.write(bytes));
      if (FilePaths.isUnix(file)) {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
      }
      removeOldest(file);
    } catch (IOException | UncheckedIOException | InputException fullOrReadOnly) {
      // The next run prepares again.
    }
  }

  private void removeOldest(Path newest) throws IOException {
    SortedMap<Long, List<Path>> byAge = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder.orElseThrow())) {
      files
          .filter(file -> !file.equals(newest) && ENTRY.matcher(file.toFile().getName()).matches())
          .forEach(
              file ->
                  byAge
                      .computeIfAbsent(-file.toFile().lastModified(), age -> new ArrayList<>())
                      .add(file));
    }
    long bytes = Files.size(newest);
    int entries = 1;
    for (Path file : byAge.values().stream().flatMap(List::stream).toList()) {
      bytes += file.toFile().length();
      if (++entries > MOST_ENTRIES || bytes > mostBytes) {
        Files.deleteIfExists(file);
      }
    }
  }
}
