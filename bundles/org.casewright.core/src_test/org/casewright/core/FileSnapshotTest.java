package org.casewright.core;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSnapshotTest {
  @Test
  void contentDecidesAndNotTimeOrSize(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("cases.csv"), "a,1");
    FileTime time = FileTime.fromMillis(1_000_000);
    Files.setLastModifiedTime(file, time);
    FileSnapshot snapshot = FileSnapshot.of(file);
    Files.writeString(file, "a,1");
    assertFalse(snapshot.hasChanged());
    Files.setLastModifiedTime(Files.writeString(file, "a,2"), time);
    assertTrue(snapshot.hasChanged());
  }

  @Test
  void aNewFileChangesItselfAndItsFolder(@TempDir Path folder) throws IOException {
    List<FileSnapshot> snapshots =
        List.of(FileSnapshot.of(folder), FileSnapshot.of(folder.resolve("new")));
    assertTrue(snapshots.stream().noneMatch(FileSnapshot::hasChanged));
    Files.createFile(folder.resolve("new"));
    assertTrue(snapshots.stream().allMatch(FileSnapshot::hasChanged));
  }

  @Test
  void aFileThatIsWrittenWhileItsReaderWorksCountsAsChanged(@TempDir Path place) throws Exception {
    Path calm = Files.writeString(place.resolve("calm.cw"), "concept A");
    Path edited = Files.writeString(place.resolve("edited.cw"), "concept A");
    FileSnapshots inputs = new FileSnapshots();
    // The file system's clock ticks more slowly than Java's.
    Thread.sleep(50);
    Files.writeString(edited, "concept B");
    inputs.addAlreadyRead(List.of(calm));
    assertFalse(inputs.haveChanged());
    inputs.addAlreadyRead(List.of(calm, edited));
    assertTrue(inputs.haveChanged());
  }
}
