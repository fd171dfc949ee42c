package org.casewright.tables.text;

import com.glaforge.i18n.io.CharsetToolkit;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Numbers;
import org.casewright.runtime.Place;

/**
 * A file's bytes, with the encoding that the user names or that the guessencoding library finds.
 */
public final class EncodedText {
  private static final long MOST_BYTES = 1L << 30;
  private static final int STEP = 1 << 20;
  // The library does not look at the last few bytes of its buffer.
  private static final int PADDING = 8;

  private final byte[] bytes;
  private final int length;
  private final Charset charset;

  private EncodedText(byte[] bytes, int length, Optional<Charset> named) {
    this.bytes = bytes;
    this.length = length;
    this.charset = named.isPresent() ? named.get() : guess(bytes);
  }

  /** Reads the file once, so it may be a pipe. */
  public static EncodedText of(Path file, Optional<Charset> named) throws IOException {
    return of(file, named, MOST_BYTES);
  }

  static EncodedText of(Path file, Optional<Charset> named, long limit) throws IOException {
    if (Compression.isCompressed(file)) {
      byte[] unpacked = Compression.unpack(file, (int) limit);
      int length = within(limit, unpacked.length, file);
      return new EncodedText(Arrays.copyOf(unpacked, length + PADDING), length, named);
    }
    byte[] bytes = new byte[within(limit, Files.size(file), file) + PADDING + 1];
    int length = 0;
    try (InputStream in = new FileInputStream(file.toFile())) {
      for (int count = 0;
          count >= 0;
          count = in.read(bytes, length, Math.min(STEP, bytes.length - PADDING - length))) {
        length = within(limit, (long) length + count, file);
        if (length + PADDING == bytes.length) {
          bytes = Arrays.copyOf(bytes, (int) Math.min(limit + PADDING + 1, 2L * length + STEP));
        }
      }
    }
    return new EncodedText(bytes, length, named);
  }

  public Charset charset() {
    return charset;
  }

  /**
   * Fails on bytes that the encoding has no letter for. A byte-order mark comes as its first
   * character.
   */
  public Reader reader() {
    return new InputStreamReader(new ByteArrayInputStream(bytes, 0, length), charset.newDecoder());
  }

  /** The text that encodes to exactly these bytes. */
  public String exactText() throws CharacterCodingException {
    return charset.newDecoder().decode(ByteBuffer.wrap(bytes, 0, length)).toString();
  }

  private static Charset guess(byte[] bytes) {
    return new CharsetToolkit(bytes, Charset.forName("windows-1252")).guessEncoding();
  }

  private static int within(long limit, long length, Path file) {
    if (length > limit) {
      throw new InputException(
          "too-large",
          Place.of(file),
          "The file passes the limit of " + Numbers.grouped(limit >> 20) + " MiB.",
          "Check that it is the right file, or split it.");
    }
    return (int) length;
  }
}
