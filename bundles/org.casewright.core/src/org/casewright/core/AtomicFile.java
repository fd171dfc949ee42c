package org.casewright.core;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.casewright.runtime.InputException;

/** Replaces a file in one step, so that readers and crashes only ever meet a whole file. */
public final class AtomicFile {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> UNFINISHED.forEach(AtomicFile::discard)));
  }

  /** Writes a file's content, and leaves the sink open. */
  @FunctionalInterface
  public interface Content<S> {
    void writeTo(S sink) throws IOException;
  }

  private AtomicFile() {}

  public static void writeString(Path file, String text) {
    write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }

  public static void writeText(Path file, Content<Writer> content) {
    write(
        file,
        out -> {
          Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
          content.writeTo(text);
          text.flush();
        });
  }

  /** Creates missing folders, writes through a link, and keeps the old file's permissions. */
  public static void write(Path file, Content<OutputStream> content) {
    try {
      if (!Files.exists(file)) {
        Files.createDirectories(
            file.toAbsolutePath().getParent().toFile().getCanonicalFile().toPath());
        replace(file.toAbsolutePath(), content);
      } else if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else {
        // A pipe or a device cannot be replaced, only written to.
        try (OutputStream out =
            new BufferedOutputStream(Files.newOutputStream(file), BUFFER_BYTES)) {
          content.writeTo(out);
        }
      }
    } catch (IOException e) {
      throw InputException.unwritable(file, e);
    } catch (UncheckedIOException e) {
      throw InputException.unwritable(file, e.getCause());
    }
  }

  private static void replace(Path file, Content<OutputStream> content) throws IOException {
    Path draft =
        file.resolveSibling(".casewright-" + Long.toHexString(new Random().nextLong()) + ".tmp");
    UNFINISHED.add(draft);
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        keepPermissions(file, draft);
        OutputStream out =
            new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER_BYTES);
        content.writeTo(out);
        out.flush();
        channel.force(false);
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      discard(draft);
      UNFINISHED.remove(draft);
    }
  }

  private static void keepPermissions(Path file, Path draft) throws IOException {
    if (!Files.exists(file)) {
      return;
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
    }
  }

  private static void discard(Path draft) {
    draft.toFile().delete();
  }
}
