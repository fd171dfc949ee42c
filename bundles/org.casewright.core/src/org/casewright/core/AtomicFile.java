package org.casewright.core;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.casewright.runtime.InputException;

/** Replaces a file in one step, so that readers and crashes only ever meet a whole file. */
public final class AtomicFile {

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

  /** Creates missing folders, and keeps the old file's links, owner and permissions. */
  public static void write(Path file, Content<OutputStream> content) {
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      writeToDevice(file, content);
      return;
    }
    try (FileBatch batch = new FileBatch()) {
      batch.write(file, content);
      batch.commit();
    }
  }

  /** A pipe or a device cannot be replaced, only written to. */
  private static void writeToDevice(Path file, Content<OutputStream> content) {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      content.writeTo(out);
    } catch (IOException e) {
      throw InputException.unwritable(file, e);
    } catch (UncheckedIOException e) {
      throw InputException.unwritable(file, e.getCause());
    }
  }
}
