package org.casewright.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.casewright.runtime.InputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @Test
  void aFailedWriteLeavesTheOldFileAndNoDraft(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("rules.cw"), "old");
    InputException failure =
        assertThrows(
            InputException.class,
            () ->
                AtomicFile.write(
                    file,
                    out -> {
                      out.write(new byte[100_000]);
                      throw new IOException("No space left on device");
                    }));
    assertTrue(failure.getMessage().contains("No space left on device"));
    assertEquals("old", Files.readString(file));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Test
  void writesThroughALinkAndCreatesFolders(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("new/folder/rules.cw");
    AtomicFile.writeString(file, "first");
    Path link = Files.createSymbolicLink(folder.resolve("link.cw"), file);
    AtomicFile.writeString(link, "zwölf");
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("zwölf", Files.readString(file));
  }
}
