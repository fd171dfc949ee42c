package org.casewright.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBatchTest {
  private static void write(FileBatch batch, Path file, String text) {
    batch.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.skip(1).map(file -> folder.relativize(file).toString()).sorted().toList();
    }
  }

  @Test
  void aFailedCommitUndoesEveryStepBeforeIt(@TempDir Path folder) throws IOException {
    Path replaced = Files.writeString(folder.resolve("replaced"), "old");
    Path linked = Files.writeString(folder.resolve("linked"), "old and long");
    Path twin = Files.createLink(folder.resolve("twin"), linked);
    Path deleted = Files.writeString(folder.resolve("deleted"), "old");
    try (FileBatch batch = new FileBatch()) {
      write(batch, replaced, "new");
      write(batch, linked, "new");
      write(batch, folder.resolve("deep/down/added"), "new");
      batch.delete(deleted);
      write(batch, folder.resolve("blocked"), "new");
      Files.createDirectory(folder.resolve("blocked"));
      assertThrows(InputException.class, batch::commit);
    }
    assertEquals(List.of("blocked", "deleted", "linked", "replaced", "twin"), names(folder));
    assertEquals("old", Files.readString(replaced));
    assertEquals("old", Files.readString(deleted));
    assertEquals("old and long", Files.readString(twin));
  }

  @Test
  void keepsHardLinksAndALinkToAFileYetToCome(@TempDir Path folder) throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("file"));
    AtomicFile.writeString(link, "a long first text");
    Path twin = Files.createLink(folder.resolve("twin"), folder.resolve("file"));
    AtomicFile.writeString(link, "short");
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("short", Files.readString(twin));
    assertEquals(List.of("file", "link", "twin"), names(folder));
  }

  @Test
  void keepsOwnerGroupAndMode(@TempDir Path folder) throws IOException {
    assumeTrue(FilePaths.isUnix(folder));
    Path file = Files.writeString(folder.resolve("file"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
    if (Files.getAttribute(file, "unix:uid").equals(0)) {
      Files.setAttribute(file, "unix:uid", 1234);
      Files.setAttribute(file, "unix:gid", 2345);
    }
    Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
    AtomicFile.writeString(file, "new");
    assertEquals(before, Files.readAttributes(file, "unix:uid,gid,mode"));
  }

  @Test
  void waitsForAHeldFileAndThenNamesTheCause(@TempDir Path folder) throws IOException {
    Deque<String> holders = new ArrayDeque<>(List.of("scanner", "indexer"));
    assertEquals(
        "written",
        BusyFiles.retry(
            () -> {
              if (!holders.isEmpty()) {
                throw new AccessDeniedException(holders.pop());
              }
              return "written";
            }));
    IOException failure =
        assertThrows(
            IOException.class,
            () ->
                BusyFiles.retry(
                    () -> {
                      throw new FileSystemException("cases.csv", null, "in use");
                    }));
    Path file = Files.createFile(folder.resolve("cases.csv"));
    assertEquals("file-in-use", BusyFiles.unwritable(file, failure).diagnostics().get(0).code());
  }
}
