package org.casewright.tables.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.input.BoundedReader;
import org.casewright.core.InputException;
import org.mozilla.universalchardet.ReaderFactory;

/** Opens any text file of a user's, in the encoding that juniversalchardet finds. */
public final class TextFiles {
  /** The longest text that is held whole. */
  public static final int MOST_CHARACTERS = 32 << 20;

  private TextFiles() {}

  public static BufferedReader open(Path file, Optional<Charset> encoding) throws IOException {
    if (encoding.isPresent()) {
      return Files.newBufferedReader(file, encoding.get());
    }
    if (Files.isRegularFile(file)) {
      return ReaderFactory.createBufferedReader(file.toFile(), StandardCharsets.UTF_8);
    }
    // A pipe can be read only once.
    try (InputStream pipe = Files.newInputStream(file)) {
      byte[] bytes = pipe.readNBytes(MOST_CHARACTERS + 1);
      checkLength(bytes.length);
      return ReaderFactory.createBufferedReader(bytes, StandardCharsets.UTF_8);
    }
  }

  /** The whole text, without a byte-order mark. */
  public static String read(Path file) {
    try (BufferedReader reader =
        new BufferedReader(new BoundedReader(open(file, Optional.empty()), MOST_CHARACTERS + 1))) {
      StringWriter text = new StringWriter();
      checkLength(reader.transferTo(text));
      return text.toString();
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }

  private static void checkLength(long length) throws IOException {
    if (length > MOST_CHARACTERS) {
      throw new IOException("it is longer than the limit of " + (MOST_CHARACTERS >> 20) + " MiB");
    }
  }
}
