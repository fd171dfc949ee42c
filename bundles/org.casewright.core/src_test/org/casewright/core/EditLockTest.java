package org.casewright.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.casewright.runtime.Progress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditLockTest {
  private static final int EDITS = 40;

  private static void count(Path file) {
    for (int edit = 0; edit < EDITS; edit++) {
      EditLock.run(file, () -> EditLock.run(file, () -> increment(file)));
    }
  }

  private static void increment(Path file) {
    try {
      AtomicFile.writeString(file, String.valueOf(Integer.parseInt(Files.readString(file)) + 1));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void threadsLoseNoEditThroughAnyName(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("count"), "0");
    List<Thread> threads =
        Stream.of(
                file,
                Files.createSymbolicLink(folder.resolve("link"), file),
                Files.createLink(folder.resolve("twin"), file))
            .map(name -> new Thread(() -> count(name)))
            .toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    assertEquals(String.valueOf(3 * EDITS), Files.readString(file));
    assertEquals(List.of("count", "link", "twin"), FileBatchTest.names(folder));
  }

  @Test
  void anEditThatWritesNothingLeavesNoFolder(@TempDir Path folder) throws IOException {
    assertEquals("done", EditLock.call(folder.resolve("new/file"), Progress.NONE, () -> "done"));
    assertEquals(List.of(), FileBatchTest.names(folder));
  }

  @Test
  void waitingCanBeCancelled(@TempDir Path folder) {
    Path file = folder.resolve("file");
    Progress cancelled =
        new Progress() {
          @Override
          public boolean isCancelled() {
            return true;
          }
        };
    Supplier<CancellationException> rival =
        () ->
            assertThrows(
                CancellationException.class, () -> EditLock.call(file, cancelled, () -> 0));
    EditLock.run(file, () -> CompletableFuture.supplyAsync(rival).join());
  }
}
