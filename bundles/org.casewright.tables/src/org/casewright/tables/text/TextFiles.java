package org.casewright.tables.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Optional;
import org.casewright.runtime.InputException;
import org.casewright.runtime.Place;

/** Opens any text file of a user's: UTF-8, UTF-16 with a byte-order mark, or Windows-1252. */
public final class TextFiles {
  /** The longest text that is held whole. */
  public static final int MOST_CHARACTERS = 32 << 20;

  private static final char MARK = '\uFEFF';

  private TextFiles() {}

  /** The text after any byte-order mark. */
  public static Reader open(Path file, Optional<Charset> encoding) throws IOException {
    Reader text = new BufferedReader(EncodedText.of(file, encoding).reader());
    text.mark(1);
    if (text.read() != MARK) {
      text.reset();
    }
    return text;
  }

  /** The whole text, without a byte-order mark. */
  public static String read(Path file) {
    try {
      String text = EncodedText.of(file, Optional.empty(), MOST_CHARACTERS).exactText();
      return text.indexOf(MARK) == 0 ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw new InputException(
          "wrong-encoding",
          Place.of(file),
          "The file holds bytes that are not text.",
          "Save it as UTF-8.");
    } catch (IOException e) {
      throw InputException.unreadable(file, e);
    }
  }
}
