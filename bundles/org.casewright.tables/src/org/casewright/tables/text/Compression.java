package org.casewright.tables.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;
import org.casewright.runtime.text.CellWords;

/** Unpacks a text file whose name says that it is compressed. */
public final class Compression {
  private static final List<String> SUFFIXES = List.of(".gz", ".bz2", ".zip");
  private static final int BUFFER = 1 << 16;

  private Compression() {}

  public static boolean isCompressed(Path file) {
    return !suffix(file).isEmpty();
  }

  /** The file's name without the suffix of its compression. */
  public static String plainName(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.substring(0, name.length() - suffix(file).length());
  }

  /** The names of the files in a ZIP archive, without those that macOS adds. */
  private static List<String> entries(ZipFile zip) {
    return zip.stream()
        .filter(entry -> !entry.isDirectory())
        .map(ZipEntry::getName)
        .filter(name -> !name.startsWith("__MACOSX/") && !name.endsWith(".DS_Store"))
        .toList();
  }

  /**
   * @param limit the most bytes that a caller takes; one more is unpacked, so that it can tell
   */
  static byte[] unpack(Path file, int limit) throws IOException {
    try (InputStream packed = new BufferedInputStream(Files.newInputStream(file), BUFFER)) {
      try {
        return switch (suffix(file)) {
          case ".gz" -> read(new GZIPInputStream(packed, BUFFER), limit);
          case ".bz2" -> Bzip2.unpack(packed, limit);
          default -> onlyEntry(file, limit);
        };
      } catch (IOException | IllegalArgumentException e) {
        throw new InputException(
            "damaged-file",
            Place.of(file),
            "The file is cut short, protected by a password, or not compressed as its name says.",
            "Copy it again, or unpack it with the program that made it.");
      }
    }
  }

  private static byte[] onlyEntry(Path file, int limit) throws IOException {
    try (ZipFile zip = new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1)) {
      List<String> names = entries(zip);
      if (names.size() != 1) {
        throw new InputException(
            "unknown-format",
            Place.of(file),
            "The archive holds " + Numbers.count(names.size(), "file") + ", not one table.",
            "Unpack it, and name the table.");
      }
      return read(zip.getInputStream(zip.getEntry(names.get(0))), limit);
    }
  }

  private static byte[] read(InputStream unpacked, int limit) throws IOException {
    try (unpacked) {
      return unpacked.readNBytes(limit + 1);
    }
  }

  private static String suffix(Path file) {
    String name = CellWords.lower(String.valueOf(file.getFileName()));
    for (String suffix : SUFFIXES) {
      if (name.endsWith(suffix)) {
        return suffix;
      }
    }
    return "";
  }

  /** A class apart, so that only such a file loads its library. */
  private static final class Bzip2 {
    private Bzip2() {}

    static byte[] unpack(InputStream packed, int limit) throws IOException {
      return read(new BZip2CompressorInputStream(packed, true), limit);
    }
  }
}
