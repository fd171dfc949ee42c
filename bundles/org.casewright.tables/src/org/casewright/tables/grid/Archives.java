package org.casewright.tables.grid;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.casewright.runtime.InputException;

/** Guards the readers of zipped formats against an archive that unpacks without end. */
public final class Archives {
  private static final long ALWAYS_ALLOWED = 16 << 20;

  private Archives() {}

  /**
   * Counts what each entry really unpacks to, since the sizes that an archive states may be false.
   */
  public static void check(ReadingContext reading) throws IOException {
    long allowed =
        Math.min(
            Limits.UNPACKED_BYTES,
            Math.max(ALWAYS_ALLOWED, Limits.UNPACKING_RATIO * Files.size(reading.file())));
    long unpacked = 0;
    byte[] buffer = new byte[1 << 16];
    try (ZipFile zip = open(reading)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        try (InputStream in = zip.getInputStream(entry)) {
          for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            reading.progress().checkCancelled();
            unpacked += count;
            if (unpacked > allowed) {
              throw reading.pastLimit(
                  0, allowed >> 20, "MiB that a file of this size may unpack to");
            }
          }
        }
      }
    } catch (ZipException | IllegalArgumentException e) {
      throw damaged(reading);
    }
  }

  public static ZipFile open(ReadingContext reading) throws IOException {
    // Old programs do not write their entries' names in UTF-8.
    return new ZipFile(reading.file().toFile(), StandardCharsets.ISO_8859_1);
  }

  public static InputException damaged(ReadingContext reading) {
    return reading.error(
        "damaged-file",
        0,
        "The file is damaged, protected by a password, or not what its name says.",
        "Open it in the program that made it, and save it again.");
  }
}
