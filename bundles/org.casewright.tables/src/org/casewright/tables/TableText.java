package org.casewright.tables;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.casewright.core.AtomicFile;
import org.casewright.tables.grid.Grid;
import org.casewright.tables.grid.ReadingContext;
import org.casewright.tables.text.EncodedText;

/** A table's exact text, which is replaced only by one that reads back as it should. */
final class TableText {
  private final ReadingContext reading;
  private final Charset encoding;
  private final String text;

  TableText(ReadingContext reading) throws IOException {
    EncodedText content = EncodedText.of(reading.file(), reading.options().encoding());
    this.reading = reading;
    // Plain ASCII is UTF-8 too, which has room for any new value.
    this.encoding =
        content.charset().equals(StandardCharsets.US_ASCII)
            ? StandardCharsets.UTF_8
            : content.charset();
    this.text = content.exactText();
  }

  String text() {
    return text;
  }

  /** Each with its line end. */
  List<String> lines() {
    return List.of(text.split("(?<=\n)|(?<=\r)(?!\n)"));
  }

  /**
   * @param isAsMeant is asked about what the new text reads as
   * @return false, with the file as it was, if it says no
   * @throws CharacterCodingException if the file's encoding lacks a letter
   */
  boolean replace(String changed, Predicate<Grid> isAsMeant) throws IOException {
    ByteBuffer encoded = encoding.newEncoder().encode(CharBuffer.wrap(changed));
    byte[] bytes = Arrays.copyOf(encoded.array(), encoded.limit());
    Path draft = Files.createTempFile("casewright", "." + reading.extension());
    try {
      Files.write(draft, bytes);
      if (!isAsMeant.test(Formats.readAsItIs(reading.in(draft)))) {
        return false;
      }
    } finally {
      Files.deleteIfExists(draft);
    }
    AtomicFile.write(reading.file(), out -> out.write(bytes));
    return true;
  }
}
