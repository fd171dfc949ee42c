package org.casewright.core;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/**
 * What a file held at one moment, to tell later whether it has changed. Content decides. The file's
 * size and times only save reading it again. Of a folder, the names in it count. Safe for any
 * thread.
 */
public final class FileSnapshot {
  /** File systems round times, so a file this young can change again and keep them. */
  private static final long COARSEST_CLOCK_MILLIS = 2500;

  private static final long ABSENT = -1;

  private final Path file;
  private final long checksum;
  private volatile Optional<Map<String, Object>> settled;

  private FileSnapshot(Path file) {
    this.file = file;
    settled = settledAttributes(file);
    checksum = checksum(file);
  }

  /** Take it before the file is read, so that a change meanwhile is not missed. */
  public static FileSnapshot of(Path file) {
    return new FileSnapshot(file);
  }

  public Path file() {
    return file;
  }

  /** Whether the file holds something else by now, or has come or gone. */
  public boolean hasChanged() {
    Optional<Map<String, Object>> now = settledAttributes(file);
    if (now.isPresent() && now.equals(settled)) {
      return false;
    }
    if (checksum(file) != checksum) {
      return true;
    }
    settled = now;
    return false;
  }

  static boolean wasWrittenSince(Path file, Instant moment) {
    try {
      String name = FilePaths.isUnix(file) ? "unix:ctime" : "lastModifiedTime";
      Instant written = ((FileTime) Files.getAttribute(file, name)).toInstant();
      // A time in whole seconds may have been rounded down.
      return written.plusMillis(written.getNano() == 0 ? COARSEST_CLOCK_MILLIS : 0).isAfter(moment);
    } catch (IOException absent) {
      return false;
    }
  }

  /** Empty unless any further change to the file is sure to show in them. */
  private static Optional<Map<String, Object>> settledAttributes(Path file) {
    // Programs can set the time of modification back, but not Unix's time of the last change.
    String names = "size,fileKey,lastModifiedTime";
    try {
      Map<String, Object> attributes =
          Files.readAttributes(file, FilePaths.isUnix(file) ? "unix:ctime," + names : names);
      for (Object value : attributes.values()) {
        if (value instanceof FileTime time
            && System.currentTimeMillis() - time.toMillis() < COARSEST_CLOCK_MILLIS) {
          return Optional.empty();
        }
      }
      return Optional.of(attributes);
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  private static long checksum(Path file) {
    if (!Files.isRegularFile(file)) {
      String[] names = file.toFile().list();
      return names == null ? ABSENT : Set.of(names).hashCode();
    }
    CRC32C sum = new CRC32C();
    try (OutputStream sink = new CheckedOutputStream(OutputStream.nullOutputStream(), sum)) {
      return Files.copy(file, sink) << Integer.SIZE | sum.getValue();
    } catch (IOException e) {
      return ABSENT;
    }
  }
}
